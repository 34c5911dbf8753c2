"""The timed job in pandas, written for this one table, with no checks and no storage: VERDICTS GOLD OUT."""

import sys

import pandas as pd


def main(verdicts_path: str, gold_path: str, out_path: str) -> None:
    categories = dict.fromkeys(["config", "judge", "label", "error"], "category")
    calls = pd.read_csv(verdicts_path, dtype=categories, engine="pyarrow")
    gold = pd.read_csv(gold_path, index_col="run_id").gold_label == "supported"
    calls["n"], calls["n_failed"], calls["n_yes"] = 1, calls.error.notna(), calls.label == "supported"
    calls["n_verified_yes"] = calls.n_yes & ~calls.n_failed
    key = ["judge", "config"]
    counts = calls.groupby(key, observed=True)[["n", "n_failed", "n_yes", "n_verified_yes"]].sum()

    graded = calls[calls.run_id.isin(gold.index) & ~calls.n_failed]
    says, truth = graded.n_yes, graded.run_id.map(gold).astype(bool)
    cells = graded[key].assign(tp=says & truth, fp=says & ~truth, fn=~says & truth, tn=~says & ~truth)
    counts = counts.join(cells.groupby(key, observed=True).sum()).reset_index().rename(columns={"config": "slice"})
    overall = counts.groupby("judge", observed=True).sum(numeric_only=True).reset_index().assign(slice="all")

    table = pd.concat([overall, counts], ignore_index=True).eval("""
        naive_support_rate = n_yes / n
        verified_support_rate = n_verified_yes / (n - n_failed)
        total = tp + fp + fn + tn
        observed = (tp + tn) / total
        chance = ((tp + fp) * (tp + fn) + (fn + tn) * (fp + tn)) / total ** 2
        kappa = (observed - chance) / (1 - chance)
        margin = 1.96 * (observed * (1 - observed) / total) ** 0.5 / (1 - chance)
        kappa_low = kappa - margin
        kappa_high = kappa + margin
        support_rate = verified_support_rate + (fn - fp) / total
    """)
    table.to_csv(out_path, index=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
