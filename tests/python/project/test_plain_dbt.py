"""Plain `dbt build` on a team's PostgreSQL: what it makes, and what it must leave standing."""

from types import SimpleNamespace

import numpy as np
import pytest

from citegauge import project
from support.plain_dbt import plain_dbt
from support.populations import Population, label_draws
from support.postgres import PASSWORD

PUBLIC = sorted(path.stem for path in (project.ROOT / "models").glob("*/v_*.sql"))


def snapshot(gauge):
    def rounded(row):
        return repr([round(value, 9) + 0 if isinstance(value, float) else value for value in row.values()])

    return {name: sorted(map(rounded, gauge.select(name))) for name in PUBLIC}


@pytest.fixture(scope="module")
def life(new_gauge):
    """From an empty database, through the command line, to a full refresh by plain dbt."""
    gauge = new_gauge("postgres")
    plain_dbt(gauge, "build")
    empty = snapshot(gauge)
    gauge.execute("create view public.my_kappas as select judge, kappa from v_citation_judge_eval")

    rng = np.random.default_rng(3)
    population = Population.draw(rng, "default", 400)
    for judge, skill in (("careful", 0.9), ("hasty", 0.7)):
        says, failed = population.opinions(rng, skill, skill), rng.random(400) < 0.1
        gauge.insert("verdicts", population.verdicts(judge, says, failed))
    gauge.run("sample", 80, "--judge", "careful")
    label_draws(gauge, population.gold())
    gauge.run("build")
    by_command_line = snapshot(gauge)
    plain_dbt(gauge, "build", "--full-refresh")
    return SimpleNamespace(gauge=gauge, empty=empty, by_command_line=by_command_line)


def test_an_empty_database_builds_every_public_relation_with_no_rows(life):
    assert "v_citation_judge_eval" in life.empty
    assert {name for name, rows in life.empty.items() if rows} == set()


def test_skipping_idle_models_changes_no_public_relation(life):
    assert life.by_command_line["v_citation_judge_comparison"]
    assert snapshot(life.gauge) == life.by_command_line


def test_labels_and_draws_survive_a_full_refresh(life):
    assert len(life.gauge.select("citation_gold")) == len(life.gauge.select("citation_draws")) == 80
    assert life.gauge.one("v_citation_support_estimate", slice_by="all")["n_labeled"] == 80


def test_an_analysts_view_survives_every_rebuild(life):
    assert {row["judge"] for row in life.gauge.select("public.my_kappas")} == {"careful", "hasty"}


def test_every_public_relation_starts_with_suite_and_has_its_manual_in_comments(life):
    columns = life.gauge.rows(
        "select relname, attname, attnum, col_description(attrelid, attnum) as comment,"
        " obj_description(attrelid) as table_comment from pg_attribute join pg_class on attrelid = pg_class.oid"
        " where relname = any($1) and attnum > 0",
        PUBLIC,
    )
    assert {row["relname"] for row in columns if (row["attnum"], row["attname"]) == (1, "suite")} == set(PUBLIC)
    assert [(row["relname"], row["attname"]) for row in columns if not row["comment"] or not row["table_comment"]] == []


def test_the_password_is_in_none_of_dbts_files(life):
    files = [path for path in life.gauge.folder.rglob("*") if path.is_file()]
    assert any(path.name == "dbt.log" for path in files)
    assert [path for path in files if PASSWORD.encode() in path.read_bytes()] == []
