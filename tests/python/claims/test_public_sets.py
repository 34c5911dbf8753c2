import pytest

from support.public_claims import PLANTED, expertqa_answers, split_quality


def test_expertqa_is_split_and_bound_as_published(shared_data, gauge):
    quality = split_quality(expertqa_answers(shared_data), gauge.select("v_citation_claims", suite="unsplit"))
    share = {name: hits / total for name, (hits, total) in quality.items()}
    assert share["matched"] >= 0.92
    assert share["matched in prose"] >= 0.99
    assert share["markers bound"] >= 0.995
    assert share["citations right"] >= 0.995
    assert share["fragments"] < 0.01


@pytest.mark.parametrize("suite", ["expertqa", "wice", "wiki-citations"])
def test_reject_spares_supported_claims(shared_data, gauge, suite):
    assert gauge.one("v_citation_prefilter_rules", suite=suite, rule="any_reject")["false_alarm_rate"] < 0.01


@pytest.mark.parametrize("fault", ["dangling_marker", "never_retrieved"])
def test_every_planted_fault_is_rejected(shared_data, gauge, fault):
    planted = gauge.select("v_citation_claims", suite=fault, text=PLANTED)
    assert len(planted) == len(expertqa_answers(shared_data))
    assert {(claim["prefilter"], claim["prefilter_reason"]) for claim in planted} == {("reject", fault)}


def test_no_listed_source_is_called_never_retrieved(shared_data, gauge):
    assert gauge.one("v_citation_prefilter_rules", suite="dangling_marker", rule="never_retrieved")["n_flagged"] == 0
