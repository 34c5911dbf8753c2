"""The quorum, the cascade and the queue. conftest.py has the calls behind each item's name."""

import pytest


def verdicts(gauge, suite, judge):
    rows = gauge.select("int_citegauge__verdicts", suite=suite, judge=judge)
    return {row["claim_key"] or row["run_id"]: row for row in rows}


def labels(gauge, suite, judge):
    return {item: row["label"] for item, row in verdicts(gauge, suite, judge).items()}


def queue(gauge, suite, judge):
    rows = sorted(gauge.select("v_citation_judge_queue", suite=suite, judge=judge), key=lambda row: row["queue_order"])
    return {row["claim_id"] or row["run_id"]: row["reason"] for row in rows}


def test_cascade_keeps_a_sure_verdict_and_never_passes_an_unsettled_one(gauge):
    assert labels(gauge, "routes", "cascade") == {
        **dict.fromkeys(["sure", "sure_but_outvoted", "tie_broken"], "supported"),
        **dict.fromkeys(["overturned", "settled_before_the_top"], "unsupported"),
        **dict.fromkeys(["near", "first_failed", "half_asked", "tied"], "failed"),
    }


def test_quorum_takes_every_vote_and_misses_what_only_one_family_was_asked(gauge):
    found = labels(gauge, "routes", "quorum")
    assert (found["sure_but_outvoted"], found["settled_before_the_top"]) == ("unsupported", "failed")
    assert "sure" not in found


def test_loaded_judge_keeps_its_name(gauge):
    assert gauge.one("int_citegauge__verdicts", suite="no_text", judge="quorum")["label"] == "unsupported"


def test_cascade_pays_only_for_the_tiers_that_it_needed(gauge):
    found = verdicts(gauge, "routes", "cascade")
    spent = {item: (row["n_calls"], round(row["cost_usd"], 6)) for item, row in found.items()}
    assert spent["sure_but_outvoted"] == (1, 0.001)
    assert spent["settled_before_the_top"] == (3, 0.021)
    assert spent["tie_broken"] == (4, 0.121)
    row = gauge.one("v_citation_judge_eval", suite="routes", judge="cascade", slice_by="all")
    assert (row["calls_per_1000"], row["cost_per_1000"]) == pytest.approx((1000 * 19 / 9, 1000 * 0.199 / 9))


def test_each_tier_is_offered_only_what_the_one_before_left_open(gauge):
    assert list(queue(gauge, "routes", "cheap").items()) == [("unjudged", "unjudged"), ("first_failed", "retry")]
    assert queue(gauge, "routes", "b") == {"near": "near_threshold", "first_failed": "call_failed"}
    assert queue(gauge, "routes", "c") == queue(gauge, "routes", "b") | {
        "half_asked": "low_confidence",
        "tied": "retry",
        "tie_broken": "retry",
    }
    assert queue(gauge, "routes", "top") == {"tied": "no_quorum"}
    assert len(queue(gauge, "routes", "newcomer")) == 10


def test_queue_needs_text_and_a_judge_that_can_be_called(gauge):
    assert gauge.select("v_citation_judge_queue", suite="no_text") == []
    assert gauge.one("v_citation_low_confidence", suite="no_text")["reason"] == "low_confidence"
    assert {row["judge"] for row in gauge.select("v_citation_judge_queue")}.isdisjoint({"lexical", "old", "nli"})


def test_prefilter_decides_rejects_for_free_and_escalates_suspects(gauge):
    found = verdicts(gauge, "claims", "cascade")
    assert {item: (row["label"], row["n_calls"]) for item, row in found.items()} == {
        "plain": ("supported", 1),
        "suspect": ("failed", 1),
        "suspect_and_refused": ("unsupported", 1),
        **dict.fromkeys(["rejected", "rejected_but_passed", "rejected_and_labeled"], ("unsupported", 0)),
    }
    doubted = gauge.select("v_citation_low_confidence", suite="claims", reason="prefilter_disagrees")
    assert {row["claim_id"] for row in doubted} == {"suspect", "rejected_but_passed"}
    assert queue(gauge, "claims", "b") == {"suspect": "prefilter_disagrees"}


def test_rejected_claim_is_queued_only_to_measure_the_judge_and_then_first(gauge):
    assert queue(gauge, "claims", "cheap") == {"rejected_and_labeled": "unjudged"}
    first, *rest = queue(gauge, "claims", "newcomer")
    assert (first, set(rest)) == ("rejected_and_labeled", {"plain", "suspect", "suspect_and_refused"})
    assert queue(gauge, "claims", "whole") == {"r": "unjudged"}


def test_claims_split_from_an_answer_are_queued_unless_rejected(gauge):
    claims = {row["prefilter"]: row["claim_id"] for row in gauge.select("v_citation_claims", suite="split")}
    assert claims.keys() == {"pass", "reject"}
    assert queue(gauge, "split", "newcomer") == queue(gauge, "split", "cheap") == {claims["pass"]: "unjudged"}


def test_low_confidence_slice_stays_weighted_when_only_the_sample_was_judged(gauge, world):
    population, says, _ = world["sample_only"]
    weights = {
        int(row["run_id"][1:]): row["weight"] for row in gauge.select("v_citation_gold_sample", suite="sample_only")
    }
    doubted = {number: weight for number, weight in weights.items() if number % 5 < 3}
    right = sum(weight for number, weight in doubted.items() if says[number] == population.truth[number])
    row = gauge.one("v_citation_judge_eval", suite="sample_only", judge="cheap", slice_by="low_confidence")
    assert (row["slice"], row["basis"], row["n_labeled"]) == ("low_confidence", "weighted", len(doubted))
    assert row["accuracy"] == pytest.approx(right / sum(doubted.values()))
