"""The whole loop on the demo's corpus: generate, export, answer, score and probe."""

import json
import os
import subprocess
import sys

import pytest

from citegauge import project
from citegauge.cases.probes import LABELS
from citegauge.database import connect
from citegauge.demo.cases import CASE_SUITE, PROBE_SUITE, store_case_demo
from support.gauge import ENVIRONMENT


def add_cheats(gauge):
    """Systems that retrieve perfectly and answer with junk, or with the question."""
    runs = gauge.select("runs", config="bm25", arm="oracle")
    for config in ("junk", "echo"):
        cheats = [
            run
            | {"run_id": config + run["run_id"], "config": config, "abstained": False}
            | {"answer": run["question"] if config == "echo" else "banana"}
            for run in runs
        ]
        gauge.insert("runs", cheats)


def add_judges(gauge):
    labels = gauge.select("citation_gold", suite=PROBE_SUITE, claim_id="1")
    items = [{"suite": PROBE_SUITE, "run_id": label["run_id"], "claim_id": "1"} for label in labels]
    gauge.insert("verdicts", [item | {"judge": "lenient", "supported": True, "ok": True} for item in items])
    gauge.insert("verdicts", [item | {"judge": "broken", "supported": False, "ok": False} for item in items])


@pytest.fixture(scope="module")
def gauge(engine, new_gauge):
    gauge = new_gauge(engine)
    with connect(gauge.db, create=True) as database:
        store_case_demo(database, gauge.folder)
    add_cheats(gauge)
    add_judges(gauge)
    gauge.insert("cases", [{"suite": CASE_SUITE, "case_id": "pending", "query": "?", "status": "proposed"}])
    gauge.export = gauge.run("cases", "export", "--out", "requests.jsonl")
    gauge.requests = [json.loads(line) for line in (gauge.folder / "requests.jsonl").read_text().splitlines()]
    return gauge


def test_junk_and_echoes_score_nothing(gauge):
    for config in ("junk", "echo"):
        for row in gauge.select("v_gold_surface_eval", config=config):
            assert (row["accuracy"], row["accuracy_normalized"], row["retrieval_miss_rate"]) == (0, 0, 0)
    assert gauge.one("v_gold_surface_eval", config="junk", surface="content")["terms_in_evidence_rate"] == 1


def test_catalogue_gold_is_flagged_and_generated_gold_is_not(gauge):
    content = gauge.one("v_gold_surface_validity", surface="content")
    assert (content["accuracy_ceiling"], content["caveat"]) == (1, None)
    catalogue = gauge.one("v_gold_surface_validity", surface="catalogue")
    assert catalogue["accuracy_ceiling"] < 0.1
    assert "gold_not_in_body" in catalogue["caveat"]
    assert "surface catalogue has gold_not_in_body" in gauge.export.stderr


def test_the_oracle_helps_a_weak_retriever_on_content_gold_alone(gauge):
    gains = {
        row["surface"]: row
        for row in gauge.select("v_gold_paired_differences", comparison="oracle", baseline="hashing")
    }
    assert gains["content"]["accuracy_delta_low"] > 0.1
    assert gains["catalogue"]["accuracy_delta_low"] < 0 <= gains["catalogue"]["accuracy_delta"] < 0.1


def test_the_title_flatters_a_weak_retriever(gauge):
    row = gauge.one("v_gold_paired_differences", comparison="leak", baseline="hashing", surface="content")
    assert row["leak_share_low"] > 0


def test_export_gives_three_arms_of_accepted_cases_and_no_gold(gauge):
    titles = {row["doc_id"]: row["title"] for row in gauge.select("documents")}
    asked = {(request["case_id"], request["arm"]): request for request in gauge.requests}
    assert {tuple(request) for request in gauge.requests} == {("suite", "case_id", "arm", "query", "passages")}
    for case in gauge.select("cases"):
        normal, oracle, leak = (asked.get((case["case_id"], arm)) for arm in ("normal", "oracle", "leak"))
        if case["status"] != "accepted" or not case["answerable"]:
            assert (bool(normal), oracle, leak) == (case["status"] == "accepted", None, None)
            continue
        assert normal["query"] == oracle["query"] == case["query"]
        assert [passage["doc_id"] for passage in oracle["passages"]] == case["expected_doc_ids"]
        assert all(titles[doc_id] in leak["query"] for doc_id in case["expected_doc_ids"])
        assert normal["passages"] == leak["passages"] == []


def test_the_example_script_gives_the_demos_answers(gauge):
    script = [sys.executable, project.ROOT / "examples/rag/answer.py", "synthetic-corpus.jsonl", "requests.jsonl"]
    subprocess.run(script, cwd=gauge.folder, env=os.environ | ENVIRONMENT, check=True)
    written = map(json.loads, (gauge.folder / "bm25-runs.local.jsonl").read_text().splitlines())
    stored = gauge.select("runs", config="bm25")
    assert {run["run_id"]: run["answer"] for run in written} == {run["run_id"]: run["answer"] for run in stored}


def test_a_lenient_judge_misses_every_false_probe(gauge):
    rows = gauge.select("v_citation_probe_misses", judge="lenient", level="claim")
    assert {row["probe_kind"]: row["miss_rate"] for row in rows} == {
        kind: label != "supported" for kind, label in LABELS.items()
    }


def test_a_judge_that_fails_closed_catches_nothing(gauge):
    rows = gauge.select("v_citation_probe_misses", judge="broken", level="claim")
    assert {(row["n_caught"], row["miss_rate"], row["miss_rate_max"]) for row in rows} == {(0, None, 1)}


def test_a_stale_probe_is_supported_and_stale(gauge):
    assert (
        gauge.one("v_citation_probe_misses", judge="lexical", level="claim", probe_kind="stale_source")["miss_rate"]
        == 0
    )
    rows = gauge.select("v_citation_recency", suite=PROBE_SUITE, config="stale_source")
    assert {(row["verdict"], row["basis"]) for row in rows} == {("stale", "source_age")}


def test_probes_are_stored_once_and_never_among_real_answers(gauge):
    assert "suite of their own" in gauge.run("cases", "probes", "--into", CASE_SUITE, expect=2).stderr
    assert CASE_SUITE in gauge.run("cases", "probes", "--suite", "misspelt", expect=2).stderr
    assert "Stored 0 new" in gauge.run("cases", "probes", "--into", PROBE_SUITE, "--n", 5).stderr
