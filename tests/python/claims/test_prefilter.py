import pytest
from statsmodels.stats.proportion import proportion_confint

from support.claim_scenarios import RULES, TRACES


def verdict(gauge, judge, suite, run_id):
    return gauge.one("int_citegauge__verdicts", suite=suite, run_id=run_id, claim_key="", judge=judge)


@pytest.mark.parametrize(("answer", "action", "reason"), RULES)
def test_rule(gauge, answer, action, reason):
    claim = gauge.one("v_citation_claims", suite="rules", run_id=answer)
    assert (claim["prefilter"], claim["prefilter_reason"]) == (action, reason)


@pytest.mark.parametrize("name", TRACES)
def test_trace(gauge, name):
    *_, grounded, reason = TRACES[name]
    scores = gauge.one("v_citation_answer_scores", suite="traces", run_id=name)
    assert scores["grounded"] is grounded
    assert scores["cites_without_evidence"] is (None if grounded is None else not grounded)
    assert gauge.one("v_citation_claims", suite="traces", run_id=name)["prefilter_reason"] == reason


def test_only_a_rejection_is_a_no(gauge):
    rows = gauge.select("int_citegauge__verdicts", suite="rules", claim_key="", judge="prefilter")
    assert {row["run_id"]: row["label"] for row in rows} == {
        answer: "unsupported" if action == "reject" else "supported" for answer, action, _ in RULES
    }


def test_one_uncited_sentence_does_not_reject_its_answer(gauge):
    assert verdict(gauge, "prefilter", "graded", "uncited")["rationale"] == "escalate: uncited_claim"


def test_lexical_judge_scores_the_share_of_terms_found(gauge):
    found = verdict(gauge, "lexical", "rules", "The bridge opened in 1933 [1].")
    assert (found["label"], found["score"]) == ("unsupported", pytest.approx(2 / 3))


def test_a_source_without_text_is_unverifiable(gauge):
    found = verdict(gauge, "lexical", "rules", "The bridge opened in 1950 [2].")
    assert (found["label"], found["score"]) == ("unverifiable", None)


def test_overlap_judge_reads_cite_f1(gauge):
    labels = [verdict(gauge, "overlap", "elsewhere", run_id)["label"] for run_id in ("no text", "text")]
    assert labels == ["supported", "unsupported"]


def test_rule_precision_against_gold(gauge):
    rule = gauge.one("v_citation_prefilter_rules", suite="labelled", rule="number_absent")
    assert (rule["n_claims"], rule["n_flagged"], rule["n_wrong"], rule["n_calls_saved"]) == (5, 4, 1, 0)
    assert (rule["rule_precision"], rule["false_alarm_rate"]) == (0.75, 0.5)
    interval = rule["rule_precision_low"], rule["rule_precision_high"]
    assert interval == pytest.approx(proportion_confint(3, 4, method="wilson"), abs=1e-4)


def test_calls_saved_are_the_rejected_claims(gauge):
    rule = gauge.one("v_citation_prefilter_rules", suite="rules", rule="any_reject")
    assert (rule["n_calls_saved"], rule["rule_precision"]) == (5, None)
