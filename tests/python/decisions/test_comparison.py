"""Paired comparisons and the ladder."""

import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score, matthews_corrcoef
from statsmodels.stats.inter_rater import cohens_kappa


def comparison(gauge, suite, baseline="old", candidate="new"):
    return gauge.one("v_citation_judge_comparison", suite=suite, baseline=baseline, candidate=candidate, slice_by="all")


def jackknife_se(statistic, *columns):
    size = len(columns[0])
    left_out = [statistic(*(np.delete(column, i) for column in columns)) for i in range(size)]
    return np.std(left_out) * np.sqrt(size - 1)


def kappa_delta(truth, old, new):
    tables = [np.bincount(2 * says + truth, minlength=4).reshape(2, 2) for says in (old, new)]
    return cohens_kappa(tables[1], return_results=False) - cohens_kappa(tables[0], return_results=False)


@pytest.mark.parametrize("suite", ["clear", "near_tie"])
def test_difference_matches_statsmodels_and_its_error_the_jackknife(gauge, world, suite):
    population, old, new = world[suite]
    row = comparison(gauge, suite)
    assert row["kappa_delta"] == pytest.approx(kappa_delta(population.truth, old, new))
    # The pseudo-counts add a little.
    assert 0.99 <= row["kappa_delta_se"] / jackknife_se(kappa_delta, population.truth, old, new) <= 1.07


def test_error_correlation_matches_scikit_learn_and_its_interval_the_jackknife(gauge, world):
    population, old, new = world["near_tie"]
    errors = old != population.truth, new != population.truth
    row = comparison(gauge, "near_tie")
    assert row["error_correlation"] == pytest.approx(matthews_corrcoef(*errors))
    margin = 1.96 * jackknife_se(lambda x, y: np.corrcoef(x, y)[0, 1], *errors)
    assert row["error_correlation_high"] - row["error_correlation"] == pytest.approx(margin, rel=0.05)


def test_weighted_figures_match_scikit_learn(gauge, world):
    population, old, new = world["drawn"]
    sample = gauge.select("v_citation_gold_sample", suite="drawn")
    drawn, weights = [int(row["run_id"][1:]) for row in sample], [row["weight"] for row in sample]
    truth, old, new = population.truth[drawn], old[drawn], new[drawn]
    row = comparison(gauge, "drawn", "first", "second")
    assert row["basis"] == "weighted"
    assert row["baseline_kappa"] == pytest.approx(cohen_kappa_score(old, truth, sample_weight=weights))
    assert row["candidate_kappa"] == pytest.approx(cohen_kappa_score(new, truth, sample_weight=weights))
    assert row["error_correlation"] == pytest.approx(
        matthews_corrcoef(old != truth, new != truth, sample_weight=weights)
    )


@pytest.mark.parametrize(
    ("suite", "decision", "reversed_decision", "caveat"),
    [
        ("clear", "promote", "reject", None),
        ("near_tie", "undecided", "undecided", None),
        ("hides", "undecided", "undecided", "partial_coverage"),
        ("own_labels", "undecided", "undecided", None),
        ("unlabeled", "undecided", "undecided", "no_labels"),
    ],
)
def test_decision(gauge, suite, decision, reversed_decision, caveat):
    row = comparison(gauge, suite)
    assert (row["decision"], row["caveat"] and row["caveat"].split(",")[0]) == (decision, caveat)
    assert comparison(gauge, suite, "new", "old")["decision"] == reversed_decision


def test_config_that_the_candidate_never_scored_is_not_covered(gauge):
    assert gauge.one("v_citation_judge_eval", suite="skips", judge="new", slice_by="all")["coverage"] == 1
    rows = gauge.select("v_citation_judge_comparison", suite="skips", baseline="old")
    found = {row["slice"]: (row["candidate_coverage"], row["decision"]) for row in rows}
    assert (found["all"], found["a"], found["b"]) == ((0.5, "undecided"), (1, "promote"), (0, "undecided"))


def test_stratifying_judge_is_not_beaten_within_its_own_stratum(gauge):
    row = gauge.one("v_citation_judge_comparison", suite="drawn", baseline="first", slice="entail_low")
    assert row["kappa_delta_low"] > 0
    assert (row["decision"], row["caveat"]) == ("undecided", "judge_constant")


def test_finer_bands_do_not_widen_an_interval(gauge):
    whole, banded = (gauge.one("v_citation_support_estimate", suite=f"bands_{n}", slice_by="all") for n in (1, 5))
    assert whole["support_rate_se"] > 0
    assert banded["support_rate_se"] == pytest.approx(whole["support_rate_se"], rel=0.05)


def test_fixed_and_broken_items_are_listed(gauge):
    rows = gauge.select("v_citation_judge_changes", suite="near_tie", baseline="old")
    assert {(row["run_id"], row["change"]) for row in rows} == {(f"r{i}", "fixed") for i in range(10)} | {
        (f"r{i}", "broken") for i in range(30, 39)
    }
    assert {(row["baseline_rationale"], row["candidate_rationale"]) for row in rows} == {
        ("old's reason", "new's reason")
    }
    row = comparison(gauge, "near_tie")
    assert (row["n_fixed"], row["n_broken"], row["n_both_wrong"]) == (10, 9, 20)
    assert row["cost_delta"] == pytest.approx(3)


def test_ladder_tests_each_stage(gauge):
    def stage(suite, level, name):
        row = gauge.one("v_citation_promotion_ladder", suite=suite, level=level, stage=name)
        return row["judge"], row["baseline"], row["status"]

    assert stage("ladder", "answer", "judge_measured") == ("nli", None, "not_met")
    assert stage("ladder", "answer", "claimwise") == ("nli+claimwise", "nli", "met")
    assert stage("ladder", "claim", "prefilter") == ("prefilter", None, "met")
    assert stage("sample_only", "answer", "quorum") == ("quorum", "cheap", "met")


def test_ladder_tells_met_from_no_data(gauge):
    rows = gauge.select("v_citation_promotion_ladder", stage="judge_measured")
    found = {row["suite"]: (row["judge"], row["status"]) for row in rows}
    assert (found["clear"], found["drawn"]) == (("old", "met"), ("first", "met"))
    assert found["own_labels"] == found["unlabeled"] == ("old", "no_data")
    assert gauge.one("v_citation_promotion_ladder", suite="clear", stage="quorum")["status"] == "no_data"


def test_ladder_sets_the_newest_config_against_the_one_before(gauge):
    rows = gauge.select("v_citation_promotion_ladder", stage="recency", level="answer")
    found = {row["suite"]: (row["judge"], row["baseline"], row["figure"], row["status"]) for row in rows}
    assert found["fresher"] == ("a", "m", pytest.approx(-23 / 30), "met")
    assert found["staler"] == ("m", "a", pytest.approx(23 / 30), "not_met")
    assert found["clear"] == (None, None, None, "no_data")
