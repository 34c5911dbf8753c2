"""How often each kind of candidate is promoted, over replicate suites with known truth and a stratified sample.

The environment's REPLICATE_FACTOR, LABELS and PLAN give the larger runs in docs/decisions.md.
"""

import os

import numpy as np
import pytest
from scipy.stats import binom

from citegauge.database import connect

FACTOR = int(os.environ.get("REPLICATE_FACTOR", 1))
LABELS = int(os.environ.get("LABELS", 500))
SIZE, SUPPORT_RATE, ERROR_RATE = 1200, 0.7, 0.17
SUITES = {"equal": 100, "equal_alike": 50, "better": 50, "fails_on_hard": 20, "fails_on_a_few_errors": 50}


def true_kappa(error_rate):
    says_yes = SUPPORT_RATE * (1 - error_rate) + (1 - SUPPORT_RATE) * error_rate
    chance = says_yes * SUPPORT_RATE + (1 - says_yes) * (1 - SUPPORT_RATE)
    return 1 - error_rate / (1 - chance)


BETTER_ERROR_RATE = 0.1006
TRUE_GAIN = true_kappa(BETTER_ERROR_RATE) - true_kappa(ERROR_RATE)


def candidate(rng, scenario, baseline_errs):
    """Where the candidate errs, and where its call fails."""
    difficulty, never = rng.random(SIZE), np.zeros(SIZE, bool)
    errs = difficulty < ERROR_RATE
    return {
        "equal": (errs, never),
        "equal_alike": (np.where(rng.random(SIZE) < 0.85, baseline_errs, errs), never),
        "better": (difficulty < BETTER_ERROR_RATE, never),
        "fails_on_hard": (errs, difficulty < 0.3),
        # Few enough to keep its coverage above 0.95.
        "fails_on_a_few_errors": (errs, difficulty < 0.035),
    }[scenario]


@pytest.fixture(scope="module")
def comparisons(new_gauge):
    rng = np.random.default_rng(5)
    suites = [scenario for scenario, count in SUITES.items() for _ in range(count * FACTOR)]
    truth = rng.random((len(suites), SIZE)) < SUPPORT_RATE
    baseline_errs = rng.random(truth.shape) < ERROR_RATE
    errs, fails = np.stack([candidate(rng, *suite) for suite in zip(suites, baseline_errs, strict=True)], axis=1)
    columns = {"truth": truth, "old": truth ^ baseline_errs, "new": truth ^ errs, "fails": fails}

    gauge = new_gauge()
    with connect(gauge.db, create=True) as database:
        database.init()
        database.connection.register("drawn", {"i": np.arange(truth.size)} | {k: v.ravel() for k, v in columns.items()})
        database.execute(f"create table world as select *, 's' || i // {SIZE} as suite, 'r' || i as run_id from drawn")
        database.execute(
            "insert into verdicts (suite, run_id, judge, supported, ok) select suite, run_id, 'old', old, true"
            " from world union all select suite, run_id, 'new', new, not fails from world"
        )
    gauge.run("sample", LABELS, "--judge", "old", "--plan", os.environ.get("PLAN", "neyman"))
    gauge.execute(
        "insert into citation_gold (suite, run_id, gold_label)"
        " select suite, run_id, truth from citation_draws inner join world using (suite, run_id)"
    )
    gauge.run("build", "--select", "+v_citation_judge_comparison")

    found = {scenario: [] for scenario in SUITES}
    for row in gauge.select("v_citation_judge_comparison", baseline="old", candidate="new", slice_by="all"):
        assert row["basis"] == "weighted"
        found[suites[int(row["suite"][1:])]].append(row)
    assert {scenario: len(rows) // FACTOR for scenario, rows in found.items()} == SUITES
    return found


def promoted(rows):
    share = np.mean([row["decision"] == "promote" for row in rows])
    print(f"promoted in {share:.1%} of {len(rows)} suites")
    return share


def chance_limit(rows):
    """The share that a test at the 2.5% level stays within, in 99 of 100 runs of this size."""
    return binom.ppf(0.99, len(rows), 0.025) / len(rows)


@pytest.mark.parametrize("scenario", ["equal", "equal_alike"])
def test_equal_candidate_is_seldom_promoted(comparisons, scenario):
    assert promoted(comparisons[scenario]) <= chance_limit(comparisons[scenario])


def test_candidate_better_by_015_is_mostly_promoted(comparisons):
    assert pytest.approx(0.15, abs=0.001) == TRUE_GAIN
    assert promoted(comparisons["better"]) >= 0.75


def test_failing_on_the_hard_items_is_never_promoted(comparisons):
    rows = comparisons["fails_on_hard"]
    assert all(row["kappa_delta_low"] > 0 for row in rows)
    assert promoted(rows) == 0


def test_failing_within_the_coverage_limit_does_not_pay(comparisons):
    rows = comparisons["fails_on_a_few_errors"]
    tempting = np.mean([row["kappa_delta_low"] > 0 and row["candidate_coverage"] >= 0.95 for row in rows])
    print(f"kappa_delta_low and coverage alone would promote {tempting:.1%}")
    assert tempting > 0.1
    assert promoted(rows) <= chance_limit(rows)


def test_interval_covers_the_true_difference(comparisons):
    gains = {"equal": 0, "equal_alike": 0, "better": TRUE_GAIN}
    rows = [(row, gain) for scenario, gain in gains.items() for row in comparisons[scenario]]
    coverage = np.mean([row["kappa_delta_low"] <= gain <= row["kappa_delta_high"] for row, gain in rows])
    print(f"coverage {coverage:.1%} of {len(rows)} suites")
    assert 0.93 <= coverage <= 0.99
    assert abs(np.mean([row["kappa_delta"] - gain for row, gain in rows])) < 0.01
