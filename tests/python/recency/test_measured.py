"""The figures in docs/recency.md. `pytest -s` prints them."""

import csv
from pathlib import Path

import pytest

from support.public_recency import dyknow, freshqa


def build(gauge, *parts):
    for part in parts:
        for kind, rows in part.items():
            gauge.insert(kind, rows)
    gauge.run("build", "--select", "+v_citation_recency", "+v_citation_time_eval", "--indirect-selection", "empty")
    return gauge


def macro_f1(gauge, suite):
    scores = {row["classes"]: row["macro_f1"] for row in gauge.select("v_citation_time_eval", suite=suite)}
    print(f"\n{suite}: macro-F1 {scores['three']:.3f} over three classes, {scores['two']:.3f} over two")
    return scores["three"], scores["two"]


@pytest.fixture(scope="module")
def public(engine, new_gauge, shared_data):
    return build(new_gauge(engine), dyknow(shared_data / "dyknow"), freshqa(shared_data / "freshqa"))


def test_the_oracle_agrees_with_dyknow_and_the_year_proxy_does_not(public):
    answers = public.rows(
        """
        select
            config = 'correct' as is_correct,
            bool_or(verdict = 'stale') as is_stale,
            bool_or(verdict in ('current', 'stale')) as is_decided,
            bool_or(mentions_recent_year) as has_year
        from v_citation_recency
        where suite = 'dyknow' and config != 'irrelevant'
        group by run_id, config
        """
    )
    decided = [answer for answer in answers if answer["is_decided"]]
    n_agreed = sum(answer["is_correct"] != answer["is_stale"] for answer in decided)
    n_proxy = sum(answer["is_correct"] == answer["has_year"] for answer in answers)
    print(f"\nOf {len(answers)} answers {len(decided)} are decided and {n_agreed} agree; by the proxy, {n_proxy}")
    assert len(decided) >= 0.8 * len(answers)
    assert n_agreed >= 0.9 * len(decided)
    assert n_proxy < 0.5 * len(answers)


@pytest.mark.parametrize("suite", ["freshqa", "freshqa-answered"])
def test_freshqa_questions_are_classed(public, suite):
    three, two = macro_f1(public, suite)
    assert three >= 0.58
    assert two >= 0.75


def test_model_labelled_questions_are_classed(new_gauge):
    """No cue was changed for a `fresh` question. Mark one `tuned` if you do so."""
    with Path(__file__).with_name("model_labelled_questions.csv").open(encoding="utf-8", newline="") as file:
        rows = [({"suite": row["use"], "run_id": str(n)}, row) for n, row in enumerate(csv.DictReader(file))]
    runs = [key | {"question": row["question"], "answered_at": "2024-01-01"} for key, row in rows]
    gold = [key | {"time_sensitivity": row["time_sensitivity"]} for key, row in rows]
    gauge = build(new_gauge(), {"runs": runs, "time_gold": gold})
    assert min(macro_f1(gauge, "tuned")) >= 0.9
    three, two = macro_f1(gauge, "fresh")
    assert three >= 0.58
    assert two >= 0.75
