"""Squared error and coverage at equal labels: citegauge's plans beside a simple random sample, judgy and PPI++.

Each replicate is a fresh suite from known traffic, and citegauge's side is its real SQL, all suites in one build.
Error is against what labelling the whole suite gives. Coverage is of the traffic's value, which is what every
interval here is for. Needs the `bench` extra.
"""

import argparse
import csv
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from judgy import estimate_success_rate
from ppi_py import ppi_mean_ci
from statsmodels.stats.inter_rater import cohens_kappa
from statsmodels.stats.proportion import proportion_confint

from citegauge.database import connect

PLANS = ["neyman", "round-robin"]
LABELS = ["unsupported", "partial", "supported"]
SUMMHAY_JUDGE = "prompted_gemini-1.5-pro"
# The peers cost little, so each draws several samples from a suite, and a ratio's noise is mostly citegauge's.
PEER_DRAWS = 10
BOOTSTRAP_ITERATIONS = 300
NO_ESTIMATE = (np.nan, np.nan, np.nan)

Estimate = tuple[float, float, float]


@dataclass
class Suite:
    """`scores` has a column per judge, from 0 to 1, with the measured judge first. Three grades are 0, 0.5 and 1."""

    truth: np.ndarray
    scores: np.ndarray
    answers: np.ndarray
    is_graded: bool

    @property
    def says(self) -> np.ndarray:
        return self.scores[:, 0] == 1 if self.is_graded else self.scores[:, 0] >= 0.5

    def figures(self) -> dict[str, float]:
        return {"rate": self.truth.mean(), "kappa": kappa(self.says, self.truth)[0]}


@dataclass
class Traffic:
    whole: Suite
    draw: Callable[[], Suite]


def summhay(rng: np.random.Generator, folder: Path, whole_panel: bool) -> Traffic:
    """A suite is 200 of its answers, drawn with replacement, with all their claims."""
    gold, verdicts = (
        list(csv.DictReader((folder / f"{n}.csv").read_text().splitlines())) for n in ("gold", "verdicts")
    )
    grades = {(row["run_id"], row["claim_id"], row["judge"]): LABELS.index(row["label"]) / 2 for row in verdicts}
    judges = [SUMMHAY_JUDGE, *sorted({row["judge"] for row in verdicts if whole_panel} - {SUMMHAY_JUDGE})]
    truth = np.array([row["gold_label"] == "supported" for row in gold])
    scores = np.array([[grades[row["run_id"], row["claim_id"], judge] for judge in judges] for row in gold])
    answers = np.unique([row["run_id"] for row in gold], return_inverse=True)[1]
    claims = [np.flatnonzero(answers == answer) for answer in range(answers.max() + 1)]

    def draw() -> Suite:
        chosen = [claims[answer] for answer in rng.integers(len(claims), size=len(claims))]
        rows = np.concatenate(chosen)
        return Suite(truth[rows], scores[rows], np.repeat(range(len(chosen)), [len(c) for c in chosen]), True)

    return Traffic(Suite(truth, scores, answers, True), draw)


def lopsided(rng: np.random.Generator, skill: float) -> Traffic:
    """Synthetic answers, 93% supported. As in the demo, the judge parts good from bad by `skill` deviations."""

    def draw(size: int = 2000) -> Suite:
        truth = rng.random(size) < 0.93
        evidence = skill * (truth - 0.45) + rng.normal(size=size)
        return Suite(truth, (1 / (1 + 3**-evidence)).round(3)[:, None], np.arange(size), False)

    return Traffic(draw(4_000_000), draw)


def kappa(says: np.ndarray, truth: np.ndarray) -> Estimate:
    result = cohens_kappa(np.bincount(2 * says + truth, minlength=4).reshape(2, 2))
    return result.kappa, result.kappa_low, result.kappa_upp


def peer_estimates(rng: np.random.Generator, suite: Suite, n_labels: int, bootstrap: bool) -> dict[str, dict]:
    """By figure and method, from one simple random sample."""
    labeled, rest = np.split(rng.permutation(len(suite.truth)), [n_labels])
    truth, says, score = suite.truth[labeled], suite.says, suite.scores.mean(axis=1)
    low, high = (end.item() for end in ppi_mean_ci(truth * 1.0, score[labeled], score[rest], alpha=0.05))
    try:
        judgy = estimate_success_rate(truth, says[labeled], says[rest], BOOTSTRAP_ITERATIONS if bootstrap else 3)
    except ValueError, RuntimeError:
        judgy = NO_ESTIMATE
    return {
        "rate": {
            "random sample": (truth.mean(), *proportion_confint(truth.sum(), n_labels, method="wilson")),
            "judgy": judgy if bootstrap else (judgy[0], np.nan, np.nan),
            "PPI++": ((low + high) / 2, low, high),
        },
        "kappa": {"random sample": kappa(says[labeled], truth)},
    }


def citegauge_estimates(suites: list[Suite], n_labels: int, plan: str) -> dict[str, list[Estimate]]:
    """By figure, an estimate for each suite."""
    world = {
        "number": np.repeat(range(len(suites)), [len(suite.truth) for suite in suites]),
        "answer": np.concatenate([suite.answers for suite in suites]),
        "truth": np.concatenate([suite.truth for suite in suites]),
    }
    scores = np.concatenate([suite.scores for suite in suites])
    world |= {"item": np.arange(len(scores))} | {f"j{n}": column.copy() for n, column in enumerate(scores.T)}
    is_graded = suites[0].is_graded
    item = f"number::text as suite, answer::text as run_id, {'item' if is_graded else 'null'}::text as claim_id"

    with tempfile.TemporaryDirectory() as folder:
        db = f"{folder}/citegauge.duckdb"
        with connect(db, create=True) as database:
            database.init()
            database.connection.register("arrays", world)
            database.execute(f"create table world as select {item}, * from arrays")
            for judge in (f"j{n}" for n in range(scores.shape[1])):
                column, value = ("label", f"{LABELS}[1 + (2 * {judge})::int]") if is_graded else ("score", judge)
                database.execute(
                    f"insert into verdicts (suite, run_id, claim_id, judge, {column})"
                    f" select suite, run_id, claim_id, '{judge}', {value} from world"
                )
        run(db, "sample", str(n_labels), "--judge", "j0", "--plan", plan)
        with connect(db) as database:
            database.execute(
                "insert into citation_gold (suite, run_id, claim_id, gold_label)"
                " select suite, run_id, world.claim_id, truth from citation_draws join world using (suite, run_id)"
                " where world.claim_id is not distinct from citation_draws.claim_id"
            )
        run(db, "build", "--select", "+v_citation_judge_eval", "+v_citation_support_estimate")
        level = "claim" if is_graded else "answer"
        with connect(db) as database:
            return {
                figure: [
                    tuple(np.nan if value is None else value for value in row.values())
                    for row in database.rows(
                        f"select {name}, {name}_low, {name}_high from {rows} and level = '{level}' and slice_by = 'all'"
                        f" and n_labeled = {n_labels} order by suite::int"
                    )
                ]
                for figure, name, rows in [
                    ("rate", "support_rate", "v_citation_support_estimate where true"),
                    ("kappa", "kappa", "v_citation_judge_eval where judge = 'j0'"),
                ]
            }


def run(db: str, *arguments: str) -> None:
    done = subprocess.run([sys.executable, "-m", "citegauge", "--db", db, *arguments], capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stdout + done.stderr)


def measure(rng: np.random.Generator, name: str, traffic: Traffic, n_suites: int, n_labels: int) -> None:
    suites = [traffic.draw() for _ in range(n_suites)]
    # By figure and method: rows of the suite's own value, the estimate and its interval.
    results: dict[str, dict[str, list]] = {"rate": {}, "kappa": {}}
    own = [suite.figures() for suite in suites]
    for plan in PLANS:
        for figure, estimates in citegauge_estimates(suites, n_labels, plan).items():
            results[figure][plan] = [(value[figure], *row) for value, row in zip(own, estimates, strict=True)]
    for suite, value in zip(suites, own, strict=True):
        for draw in range(PEER_DRAWS):
            for figure, methods in peer_estimates(rng, suite, n_labels, bootstrap=draw == 0).items():
                for method, row in methods.items():
                    results[figure].setdefault(method, []).append((value[figure], *row))

    for figure, truth in traffic.whole.figures().items():
        print(f"\n{name}: {figure} {truth:.3f}, {n_labels} labels, {n_suites} suites")
        print(f"{'':14}{'RMSE':>8}{'MSE / neyman':>16}{'bias':>9}{'coverage':>10}{'width':>7}{'no estimate':>13}")
        for method, rows in results[figure].items():
            value, estimate, low, high = np.array(rows).T
            errors = (estimate - value)[~np.isnan(estimate)]
            mse, noise = np.mean(errors**2), np.var(errors**2) / len(errors) / np.mean(errors**2) ** 2
            if method == PLANS[0]:
                our_mse, our_noise = mse, noise
            ratio = mse / our_mse
            margin = 0 if method == PLANS[0] else 1.96 * ratio * np.sqrt(noise + our_noise)
            coverage = np.mean(((low <= truth) & (truth <= high))[~np.isnan(low)])
            print(
                f"{method:14}{np.sqrt(mse):8.4f}{ratio:9.2f} ±{margin:5.2f}{errors.mean():+9.4f}{coverage:10.1%}"
                f"{np.nanmean(high - low):7.3f}{np.isnan(estimate).mean():13.1%}",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--suites", type=int, default=1000)
    parser.add_argument("--labels", type=int, default=200)
    parser.add_argument("--summhay", type=Path, default=Path(__file__).resolve().parents[2] / "shared/data/summhay")
    populations: dict[str, Callable[[np.random.Generator], Traffic]] = {
        "summhay": lambda rng: summhay(rng, options.summhay, whole_panel=False),
        "summhay-panel": lambda rng: summhay(rng, options.summhay, whole_panel=True),
        "93-weak": lambda rng: lopsided(rng, skill=2.2),
        "93-strong": lambda rng: lopsided(rng, skill=3.4),
    }
    parser.add_argument("--only", nargs="+", choices=populations, default=list(populations))
    options = parser.parse_args()
    for name in options.only:
        if name.startswith("summhay") and not options.summhay.is_dir():
            print(f"\n{name}: skipped, since {options.summhay} is absent")
            continue
        # judgy's bootstrap uses numpy's global generator.
        np.random.seed(0)
        rng = np.random.default_rng(0)
        measure(rng, name, populations[name](rng), options.suites, options.labels)


if __name__ == "__main__":
    main()
