"""What keeps a judge from looking better than it is: failures that go with the gold, cross-fitting and drift."""

from hashlib import md5

import numpy as np
import pytest
from sklearn.metrics import cohen_kappa_score
from sklearn.model_selection import LeaveOneGroupOut
from statsmodels.stats.inter_rater import cohens_kappa
from statsmodels.stats.proportion import confint_proportions_2indep


def labeled_verdicts(gauge, judge):
    rows = gauge.rows(
        "select run_id, ok, score, gold_label = 'supported' as truth"
        " from verdicts inner join citation_gold using (suite, run_id) where suite = 'signs' and judge = $1",
        judge,
    )
    return {name: np.array([row[name] for row in rows]) for name in rows[0]}


@pytest.mark.parametrize(("judge", "differs"), [("choosy", True), ("unlucky", False)])
def test_failure_gap_says_whether_the_failed_items_gold_differs(gauge, judge, differs):
    columns = labeled_verdicts(gauge, judge)
    failed, verified = columns["truth"][~columns["ok"]], columns["truth"][columns["ok"]]
    row = gauge.one("v_citation_judge_eval", suite="signs", judge=judge, slice_by="all")
    low, high = row["failure_gap_low"], row["failure_gap_high"]
    assert row["failure_gap"] == pytest.approx(failed.mean() - verified.mean())
    expected = confint_proportions_2indep(failed.sum(), len(failed), verified.sum(), len(verified), method="wald")
    assert (low, high) == pytest.approx(expected, abs=0.015)
    assert (low <= 0 <= high) != differs


def best_threshold(score, truth):
    def kappa(threshold):
        table = np.bincount(2 * (score >= threshold) + truth, minlength=4).reshape(2, 2)
        return cohens_kappa(table, return_results=False)

    return max(set(score), key=lambda threshold: (round(kappa(threshold), 9), threshold))


@pytest.mark.parametrize("judge", ["signal", "noise"])
def test_each_label_meets_the_threshold_that_the_other_folds_chose(gauge, judge):
    columns = labeled_verdicts(gauge, judge)
    score, truth = columns["score"], columns["truth"]
    digests = [md5(run_id.encode()).hexdigest() for run_id in columns["run_id"]]
    folds = [(ord(digest[0]) + 7 * ord(digest[1])) % 5 for digest in digests]
    says = np.zeros(len(truth), bool)
    for train, test in LeaveOneGroupOut().split(score, groups=folds):
        says[test] = score[test] >= best_threshold(score[train], truth[train])

    row = gauge.one("v_citation_score_eval", suite="signs", judge=judge)
    assert row["best_threshold"] == best_threshold(score, truth)
    assert row["kappa_cross_fitted"] == pytest.approx(cohen_kappa_score(says, truth))


def shifts(gauge, suite):
    rows = gauge.select("v_citation_drift", suite=suite)
    assert rows
    rates = ["failure", "support"]
    return {(row["slice"], row["day"].day, rate) for row in rows for rate in rates if row[f"is_{rate}_shift"]}


def test_outage_is_a_shift_in_failures_and_none_in_support(gauge):
    assert shifts(gauge, "outage") == {("all", 6, "failure"), ("a", 6, "failure")}
    row = gauge.one("v_citation_drift", suite="outage", slice="all", is_failure_shift=True)
    assert (row["failure_rate"], row["failure_rate_baseline"], row["support_rate"]) == pytest.approx(
        (0.4, 0.02, 49 / 60)
    )


def test_one_failure_after_spotless_days_is_no_shift(gauge):
    assert shifts(gauge, "lone_failure") == set()


def test_new_mix_of_configs_shifts_the_whole_and_no_config(gauge):
    assert shifts(gauge, "new_mix") == {("all", 6, "support")}
