"""No command answers from a stale or half-made build."""

import json
import os
import signal
import subprocess

import pytest

from support.gauge import ENVIRONMENT

CELLS = "select tp, fp, fn, tn from v_citation_judge_eval where slice_by = 'all'"


def cells(gauge):
    (row,) = json.loads(gauge.run("query", CELLS, "--format", "json").stdout)
    return list(row.values())


@pytest.fixture(scope="module")
def gauge(new_gauge, engine):
    gauge = new_gauge(engine)
    gauge.insert("verdicts", [{"run_id": str(n), "judge": "j", "supported": n < 6} for n in range(10)])
    return gauge


def relabel(gauge, labels):
    gauge.execute("delete from citation_gold")
    gauge.insert("gold", [{"run_id": str(n), "gold_label": label} for n, label in labels.items()])


def test_a_query_sees_labels_that_were_changed_by_sql(gauge):
    relabel(gauge, {0: "supported", 9: "supported"})
    assert cells(gauge) == [1, 0, 1, 0]
    gauge.execute("update citation_gold set gold_label = 'unsupported' where run_id = '9'")
    assert cells(gauge) == [1, 0, 0, 1]


def test_a_killed_build_loses_nothing_and_the_next_command_finishes_it(gauge):
    relabel(gauge, {0: "supported", 1: "unsupported", 8: "unsupported"})
    build = subprocess.Popen(
        gauge.command("build", "--verbose"), env=os.environ | ENVIRONMENT, stdout=subprocess.PIPE, text=True
    )
    next(line for line in build.stdout if "int_citegauge__labeled_items" in line)
    build.kill()
    assert build.wait() == -signal.SIGKILL
    assert cells(gauge) == [1, 1, 0, 1]


def test_a_bad_label_inserted_by_sql_fails_the_build_and_gives_no_figures(gauge):
    relabel(gauge, {0: "supportd"})
    refused = gauge.run("query", CELLS, expect=1)
    assert "citegauge_gold_labels_are_known" in refused.stderr
    assert refused.stdout == ""


def test_the_gate_runs_even_when_nothing_that_it_reads_has_changed(new_gauge):
    gauge = new_gauge()
    gauge.insert("verdicts", [{"run_id": "1", "judge": "j", "supported": True}])
    gauge.build()
    gauge.insert("documents", [{"doc_id": "d", "text": "No figure reads this."}])
    gate = json.dumps({"citegauge_gate": {"judge": "j", "min_kappa": 0.5}})
    assert "FAIL kappa" in gauge.run("build", "--vars", gate, expect=1).stderr


def test_a_table_that_a_var_names_is_read_afresh(new_gauge):
    gauge = new_gauge()
    gauge.insert("verdicts", [{"run_id": "1", "judge": "j", "supported": True}])
    gauge.execute("create table reviews as select '1' as run_id, 'yes' as gold_label")
    gauge.build(citegauge_gold="reviews")
    gauge.execute("update reviews set gold_label = 'no'")
    assert cells(gauge) == [0, 1, 0, 0]


def test_a_new_label_does_not_count_the_verdicts_again(gauge):
    relabel(gauge, {0: "supported"})
    cells(gauge)
    gauge.insert("gold", [{"run_id": "1", "gold_label": "supported"}])
    log = gauge.run("build", "--verbose").stdout
    assert "int_citegauge__labeled_items" in log
    assert "int_citegauge__items" not in log


def test_a_model_can_be_selected_though_its_parents_stood_idle(gauge):
    relabel(gauge, {0: "supported"})
    cells(gauge)
    selected = ["v_citation_claims", "v_citation_probe_misses"]
    assert "PASS=2 " in gauge.run("build", "--select", *selected, "--verbose").stdout.rpartition("Done.")[2]
