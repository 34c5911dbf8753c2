"""Spark, on two executor processes, gives what DuckDB gives."""

from datetime import UTC, datetime, timedelta

import pytest

from citegauge import project
from cluster import SCHEMA
from comparison import differences
from loop import DRAWS

PUBLIC_RELATIONS = sorted(path.stem for path in project.ROOT.glob("models/**/v_*.sql"))


def test_two_executors_did_the_work(cluster):
    executors = cluster.spark.sparkContext._jsc.sc().statusStore().executorList(True)
    tasks = {(one := executors.apply(index)).id(): one.completedTasks() for index in range(executors.size())}
    assert [count > 100 for name, count in tasks.items() if name != "driver"] == [True, True]


def test_every_public_relation_is_compared(cluster):
    public = [node.name for node in cluster.manifest.nodes.values() if node.config.materialized == "citegauge_public"]
    assert sorted(public) == PUBLIC_RELATIONS


@pytest.mark.parametrize("relation", PUBLIC_RELATIONS)
def test_public_relation_equals_duckdb(cluster, duckdb, relation):
    expected = duckdb.select(relation)
    assert expected, "synthetic.py must put rows into it"
    assert differences(cluster.rows(relation), expected)[:5] == []


@pytest.mark.parametrize("table", ["citation_frame", "citation_draws"])
def test_sample_equals_duckdb(cluster, duckdb, table):
    found, expected = (
        [row | {"drawn_at": None} for row in rows] for rows in [cluster.rows(table), duckdb.select(table)]
    )
    assert max(row["band"] for row in expected) > 1
    assert differences(found, expected)[:5] == []


def test_data_tests_and_gate_pass(cluster):
    assert "citegauge_gate" in [result.node.name for result in cluster.dbt("test").results]


def test_repeating_a_sample_draws_nothing(cluster):
    before = {table: cluster.rows(table) for table in ["citation_frame", "citation_draws", "citegauge_schema"]}
    cluster.sample(**DRAWS[-1])
    for table, rows in before.items():
        assert differences(cluster.rows(table), rows) == []


def test_init_finishes_a_run_that_stopped_halfway(cluster):
    """Also shows that a row inserted by hand gets its suite, and its load time in UTC."""
    cluster.spark.sql(f"drop table {SCHEMA}.time_gold")
    cluster.dbt("run-operation", "citegauge_init")
    cluster.spark.sql(f"insert into {SCHEMA}.time_gold (run_id, time_sensitivity) values ('007', 'slow')")
    (row,) = cluster.rows("time_gold")
    assert row["suite"] == "default"
    assert abs(row["loaded_at"].replace(tzinfo=UTC) - datetime.now(UTC)) < timedelta(minutes=10)


def test_failed_build_keeps_a_public_relation(cluster):
    relation, parent = "v_citation_threshold_sweep", f"{SCHEMA}.int_citegauge__sweeps"
    before = cluster.rows(relation)
    cluster.spark.sql(f"create view {SCHEMA}.analysts_view as select * from {SCHEMA}.{relation}")
    cluster.spark.sql(f"alter table {parent} rename to {parent}_whole")
    cluster.spark.sql(
        f"create view {parent} as select * from {parent}_whole where assert_true(tp < 0, 'lost a disk') is null"
    )
    with pytest.raises(AssertionError, match="lost a disk"):
        cluster.dbt("run", "--select", relation)
    assert differences(cluster.rows("analysts_view"), before) == []

    cluster.dbt("run", "--select", f"1+{relation}")
    assert differences(cluster.rows("analysts_view"), before) == []


@pytest.mark.parametrize("other", [0.5 + 2e-9, None, float("nan")])
def test_the_comparison_can_fail(other):
    assert not differences([{"rate": 0.5 + 5e-10}], [{"rate": 0.5}])
    assert differences([{"rate": 0.5, "n": 1}], [{"rate": 0.5, "n": 2}])
    assert differences([{"rate": other}], [{"rate": 0.5}])
