"""Runs the whole loop on both engines: load, build, sample, label, build."""

from citegauge import project
from cluster import SCHEMA
from synthetic import JUDGE, Data

DRAWS = [
    {"n": 110, "judge": JUDGE, "plan": "neyman", "seed": "it's ${seed}"},
    {"n": 120, "judge": JUDGE, "plan": "round-robin", "seed": "second"},
]


def spark_vars(folder):
    """Verdicts are read from Parquet, and runs from a table of the user's own. The rest are citegauge's tables."""
    return {
        "citegauge_verdicts": f"parquet.`{folder}/verdicts.parquet`",
        "citegauge_runs": "spark_catalog.default.our_answers",
        "citegauge_runs_columns": {"answered_at": "asked_at"},
        "citegauge_gate": {"judge": JUDGE, "max_failure_rate": 0.9},
    }


def run_on_duckdb(gauge):
    """Leaves each source as a Parquet file in the gauge's folder, and the drawn items' labels in one of their own."""
    data = Data()
    for kind, rows in data.tables.items():
        gauge.insert(kind, rows)
        gauge.execute(f"copy {project.source_tables()[kind]['identifier']} to '{gauge.folder}/{kind}.parquet'")
    for draw in DRAWS:
        gauge.run("sample", draw["n"], "--judge", draw["judge"], "--plan", draw["plan"], "--seed", draw["seed"])
    drawn = gauge.rows("select suite, run_id, claim_id from citation_draws order by all")
    gauge.insert("gold", data.labels(tuple(row.values()) for row in drawn))
    gauge.execute(
        f"copy (from citation_gold except all from '{gauge.folder}/gold.parquet') to '{gauge.folder}/labels.parquet'"
    )
    gauge.build()


def load_into_spark(cluster, folder):
    cluster.dbt("run-operation", "citegauge_init")
    for kind, table in project.source_tables().items():
        if f"citegauge_{kind}" not in cluster.vars and not table.get("config", {}).get("meta", {}).get("internal"):
            _insert(cluster, table["identifier"], folder / f"{kind}.parquet")
    # An instant, as most Spark tables hold, which must be read as UTC whatever the session's time zone.
    cluster.spark.sql(f"""
        create table default.our_answers as
        select * except (answered_at), cast(cast(answered_at as string) || 'Z' as timestamp) as asked_at
        from parquet.`{folder}/runs.parquet`
    """)


def run_on_spark(cluster, folder):
    load_into_spark(cluster, folder)
    cluster.dbt("seed")
    cluster.dbt("run", "--select", "+int_citegauge__verdict_counts")
    for draw in DRAWS:
        cluster.sample(**draw)
    _insert(cluster, "citation_gold", folder / "labels.parquet")
    # No label or draw changes how answers are split.
    cluster.dbt("run", "--exclude", "+int_citegauge__claims")


def _insert(cluster, table, path):
    cluster.spark.sql(f"insert into {SCHEMA}.{table} by name select * from parquet.`{path}`")
