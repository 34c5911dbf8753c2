from datetime import date

import pytest

SCORES = ["cite_f1", "cite_f1_entail", "cite_f1_entail_min", "cite_f1_entail_max", "citation_precision", "delta"]


# Every case expects the documents of sources 1 and 2.
@pytest.mark.parametrize(
    ("run_id", "expected"),
    [
        ("good", [4 / 5, 1, 1, 1, 2 / 3, 4 / 5 - 1]),
        ("mixed", [4 / 5, 1 / 4, 1 / 4, 1 / 4, 1 / 4, 4 / 5 - 1 / 4]),
        ("failed", [1, None, 1 / 2, 1, None, None]),
        ("missing", [1, None, 1 / 2, 1, None, None]),
        ("decided", [1, None, 0, 1 / 2, None, None]),
        ("uncited", [2 / 3, 2 / 3, 2 / 3, 2 / 3, 1, 0]),
        ("unjudged", [2 / 3, None, 0, 1, None, None]),
    ],
)
def test_scores(gauge, run_id, expected):
    row = gauge.one("v_citation_answer_scores", suite="graded", run_id=run_id, judge="j")
    assert [row[score] for score in SCORES] == pytest.approx(expected)


def test_grades_are_counted(gauge):
    row = gauge.one("v_citation_answer_scores", suite="graded", run_id="mixed")
    assert [row[f"n_{name}"] for name in ("supported", "partial", "misattributed", "hallucinated")] == [1, 1, 1, 1]


def test_an_answer_gets_the_label_of_its_worst_claim(gauge):
    rows = gauge.select("int_citegauge__verdicts", suite="graded", judge="j+claimwise")
    assert {row["run_id"]: row["label"] for row in rows} == {
        "good": "supported",
        "mixed": "hallucinated",
        "failed": "failed",
        "missing": "failed",
        "decided": "hallucinated",
        "uncited": "unsupported",
    }


def test_claims_split_elsewhere_roll_up_without_their_text(gauge):
    rows = gauge.select("v_citation_answer_scores", suite="elsewhere")
    assert {row["run_id"]: (row["n_claims"], row["cite_f1_entail"], row["delta"]) for row in rows} == {
        "no text": (2, 0.5, pytest.approx(0.4)),
        "text": (2, 1, pytest.approx(-0.8)),
    }
    assert gauge.one("int_citegauge__verdicts", run_id="no text", judge="j+claimwise")["label"] == "unsupported"


def test_kpi_gives_means_by_day_and_counts_what_is_unscored(gauge):
    days = {row["day"]: row for row in gauge.select("v_citation_kpi", suite="graded")}
    first, second = days[date(2026, 3, 1)], days[date(2026, 3, 2)]
    assert (first["n_answers"], first["n_unscored"], first["n_without_trace"]) == (5, 4, 5)
    assert first["cite_f1_entail_min"] == pytest.approx((1 / 2 + 1 / 2 + 2 / 3) / 5)
    assert (second["n_unscored"], second["delta"]) == (0, pytest.approx(4 / 5 - 5 / 8))
