"""The decisions on the public wiki-citations benchmark."""

import json

import pytest

PANEL = ["openrouter-mistral-small-3.2", "openrouter-olmo-3.1-32b", "openrouter-deepseek-v3.2"]


@pytest.fixture(scope="module")
def gauge(new_gauge, shared_data):
    gauge = new_gauge()
    for suite in ["results", "2026-04-19-results"]:
        data = json.loads((shared_data / "wiki-citations" / f"{suite}.json").read_text(encoding="utf-8"))
        rows = [row | {"suite": suite} for row in (data["rows"] if isinstance(data, dict) else data)]
        item = {"suite": "suite", "run_id": "entry_id"}
        for kind, fields in [
            ("verdicts", item | {"judge": "provider", "label": "predicted_verdict", "error": "error"}),
            ("gold", item | {"gold_label": "ground_truth"}),
        ]:
            gauge.insert(kind, [{column: row[field] for column, field in fields.items()} for row in rows])
    gauge.insert("judges", [{"judge": judge, "family": judge.split("-")[1]} for judge in PANEL])
    gauge.run("build", "--vars", "{citegauge_partial_is_supported: true}", "--select", "+v_citation_judge_comparison")
    return gauge


def comparison(gauge, suite, baseline, candidate):
    return gauge.one("v_citation_judge_comparison", suite=suite, baseline=baseline, candidate=candidate, slice_by="all")


def test_gemini_against_claude_is_undecided(gauge):
    row = comparison(gauge, "results", "claude-sonnet-4-5", "gemini-2.5-flash")
    assert (row["baseline_kappa"], row["candidate_kappa"]) == pytest.approx((0.6227, 0.6433), abs=5e-5)
    assert row["decision"] == "undecided"


def test_quorum_gives_the_benchmarks_own_vote_on_every_item(gauge):
    row = comparison(gauge, "2026-04-19-results", "openrouter-vote-3-binary", "quorum")
    assert (row["n_paired"], row["n_fixed"], row["n_broken"], row["kappa_delta"]) == (187, 0, 0, 0)
    assert row["candidate_kappa"] == pytest.approx(0.662, abs=5e-4)
    assert row["decision"] == "undecided"
