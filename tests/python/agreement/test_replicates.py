"""Bias and interval coverage over replicate suites, each drawn from traffic whose true figures are known."""

import os

import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score

from support.populations import Population, label_draws

REPLICATES = 500
PLAN = os.environ.get("SAMPLING_PLAN", "neyman")
RECALL, SPECIFICITY = 0.88, 0.75
# Calls fail far more often on unsupported items, so dropping failures would flatter the system.
FAILURE = {True: 0.08, False: 0.35}


def true_kappa(support_rate, recall, specificity, failure):
    good, bad = support_rate * (1 - failure[True]), (1 - support_rate) * (1 - failure[False])
    weights = [good * recall, good * (1 - recall), bad * (1 - specificity), bad * specificity]
    return cohen_kappa_score([1, 1, 0, 0], [1, 0, 1, 0], sample_weight=weights)


def judged(rng, population, recall=RECALL, specificity=SPECIFICITY):
    failed = rng.random(len(population.truth)) < np.where(population.truth, FAILURE[True], FAILURE[False])
    return population.verdicts("judge", population.opinions(rng, recall, specificity), failed)


@pytest.fixture(scope="module")
def gauge(new_gauge):
    rng = np.random.default_rng(20270102)
    gauge = new_gauge()
    scenarios = ["plain", "late_runs", "rerun", "half_filled"]
    early = {name: [Population.draw(rng, f"{name}-{i}", 250) for i in range(REPLICATES)] for name in scenarios}
    late = [Population.draw(rng, population.suite, 250, 0.4, first=250) for population in early["late_runs"]]
    everyone = [population for group in early.values() for population in group]

    gauge.insert("verdicts", [row for population in everyone for row in judged(rng, population)])
    gauge.run("sample", 60, "--judge", "judge", "--plan", PLAN)
    gauge.insert("verdicts", [row for population in late for row in judged(rng, population)])
    gauge.run("sample", 100, "--judge", "judge", "--plan", PLAN)
    # The re-run never fails and errs afresh, so the frozen strata no longer match its verdicts.
    reruns = [population.verdicts("judge", population.opinions(rng, 0.95, 0.85)) for population in early["rerun"]]
    gauge.insert("verdicts", [row for rows in reruns for row in rows])

    gold = {key: label for population in everyone + late for key, label in population.gold().items()}
    label_draws(gauge, gold, lambda draw: not draw["suite"].startswith("half_filled") or rng.random() < 0.5)
    gauge.run("build", "--select", "+v_citation_judge_eval", "+v_citation_support_estimate")
    return gauge


TRUTH = {
    "plain": (0.7, true_kappa(0.7, RECALL, SPECIFICITY, FAILURE)),
    "late_runs": (0.55, true_kappa(0.55, RECALL, SPECIFICITY, FAILURE)),
    "rerun": (0.7, true_kappa(0.7, 0.95, 0.85, {True: 0, False: 0})),
    "half_filled": (0.7, true_kappa(0.7, RECALL, SPECIFICITY, FAILURE)),
}


@pytest.mark.parametrize("scenario", TRUTH)
@pytest.mark.parametrize(
    ("relation", "figure", "index"),
    [("v_citation_support_estimate", "support_rate", 0), ("v_citation_judge_eval", "kappa", 1)],
)
def test_estimate_is_unbiased_and_its_interval_covers(gauge, scenario, relation, figure, index):
    rows = gauge.rows(
        f"select {figure} as x, {figure}_low as low, {figure}_high as high, basis from {relation}"
        f" where slice_by = 'all' and suite like '{scenario}-%' and {figure} is not null"
    )
    truth = TRUTH[scenario][index]
    bias = np.mean([row["x"] for row in rows]) - truth
    coverage = np.mean([row["low"] <= truth <= row["high"] for row in rows])
    # Against the width that the estimates' own spread calls for, so that coverage cannot be bought with width.
    excess = np.mean([row["high"] - row["low"] for row in rows]) / (2 * 1.96 * np.std([row["x"] for row in rows]))
    print(f"{scenario} {figure}: {len(rows)} suites, bias {bias:+.4f}, coverage {coverage:.3f}, width {excess:.2f}x")

    assert len(rows) >= 0.97 * REPLICATES
    assert {row["basis"] for row in rows} == {"weighted"}
    assert abs(bias) <= 0.02
    assert coverage >= 0.93
    assert excess <= 1.5
