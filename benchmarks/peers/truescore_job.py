"""The timed job with truescore's defaults and pandas: VERDICTS GOLD OUT."""

import sys

import numpy as np
import pandas as pd
import truescore


def figures(verdicts: pd.DataFrame) -> dict[str, float]:
    verified = verdicts[verdicts.is_verified]
    says = verified.says_supported.to_numpy()
    labeled = np.flatnonzero(verified.gold.notna())
    gold = verified.gold.to_numpy()[labeled].astype(bool)
    agreement = truescore.judge_agreement(says[labeled], gold)
    corrected = truescore.ppi_estimate(says, gold, labeled)
    return {
        "n_failed": len(verdicts) - len(verified),
        "naive_support_rate": verdicts.says_supported.mean(),
        "verified_support_rate": says.mean(),
        "tp": agreement.true_positives,
        "fp": agreement.false_positives,
        "fn": agreement.false_negatives,
        "tn": agreement.true_negatives,
        "kappa": agreement.cohen_kappa.point,
        "kappa_low": agreement.cohen_kappa.low,
        "kappa_high": agreement.cohen_kappa.high,
        "support_rate": corrected.point,
    }


def main(verdicts_path: str, gold_path: str, out_path: str) -> None:
    categories = dict.fromkeys(["config", "judge", "label", "error"], "category")
    calls = pd.read_csv(verdicts_path, dtype=categories, engine="pyarrow")
    gold = pd.read_csv(gold_path, index_col="run_id").gold_label == "supported"
    verdicts = calls[["judge", "config"]].assign(
        is_verified=calls.error.isna(),
        says_supported=calls.label == "supported",
        gold=calls.run_id[calls.run_id.isin(gold.index)].map(gold).astype(float),
    )
    rows = []
    for judge, own in verdicts.groupby("judge", observed=True):
        for name, part in [("all", own), *own.groupby("config", observed=True)]:
            rows.append({"judge": judge, "slice": name, **figures(part)})
    pd.DataFrame(rows).to_csv(out_path, index=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
