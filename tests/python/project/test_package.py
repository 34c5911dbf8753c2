"""The example consumer installs citegauge from git, and builds, samples and gates with dbt alone."""

import json
import shutil
from types import SimpleNamespace

import pytest

from citegauge import project
from support.checkout import git_url
from support.plain_dbt import run_dbt
from support.postgres import libpq_environment

EXAMPLES = project.ROOT / "examples"
APP_COLUMNS = "select table_name, column_name from information_schema.columns where table_schema = 'app' order by 1, 2"


@pytest.fixture(scope="module")
def team(new_gauge, tmp_path_factory):
    gauge = new_gauge("postgres")
    folder = shutil.copytree(EXAMPLES / "dbt_package", gauge.folder / "helpdesk")
    environment = libpq_environment(gauge.db) | {"CITEGAUGE_GIT_URL": git_url(tmp_path_factory.mktemp("git"))}

    def dbt(*arguments, expect=0):
        return run_dbt(folder, environment, *arguments, expect=expect)

    gauge.execute((folder / "synthetic_app.sql").read_text())
    columns_before = gauge.rows(APP_COLUMNS)
    dbt("deps")
    first_build = dbt("build")
    dbt("run-operation", "citegauge_sample", "--args", "{n: 300, judge: grader-v1}")
    gauge.execute(
        "insert into app.reviews select run_id::int, case when run_id::int % 10 > 2 then 'yes' else 'no' end, 'rule'"
        " from analytics_citegauge.citation_draws"
    )
    gate = {"citegauge_gate": {"baseline": "grader-v1", "candidate": "grader-v2"}}
    gated_build = dbt("build", "--vars", json.dumps(gate))
    return SimpleNamespace(
        gauge=gauge, dbt=dbt, columns_before=columns_before, first_build=first_build, gated_build=gated_build
    )


def test_figures_come_from_the_teams_tables(team):
    quality = team.gauge.one("analytics.v_citation_verdict_quality", judge="grader-v2", slice_by="all")
    assert (quality["n_verdicts"], quality["n_failed"], quality["n_failed_open"]) == (2000, 20, 20)
    evaluation = team.gauge.one("analytics.v_citation_judge_eval", judge="grader-v2", slice_by="all")
    assert (evaluation["basis"], evaluation["n_labeled"]) == ("weighted", 300)


def test_the_teams_own_model_reads_ours(team):
    releases = team.gauge.select("analytics.release_support")
    assert {row["release"] for row in releases} == {"spring", "summer"}
    assert all(row["support_rate_low"] < 0.7 < row["support_rate_high"] for row in releases)


def test_the_gate_passes_the_better_grader_and_fails_the_worse(team):
    assert "PASS gain" in team.gated_build
    gate = json.dumps({"citegauge_gate": {"judge": "grader-v1", "min_kappa": 0.6}})
    assert "FAIL kappa" in team.dbt("build", "--select", "citegauge_gate", "--vars", gate, expect=1)


def test_the_teams_tables_are_left_alone(team):
    assert team.gauge.rows(APP_COLUMNS) == team.columns_before


def test_our_unit_tests_and_warnings_stay_out_of_the_teams_build(team):
    assert "unit test" not in team.first_build
    assert "WARNING" not in team.first_build


def test_a_misnamed_table_is_an_error_and_not_an_empty_source(team):
    arguments = ["run", "--select", "stg_citegauge__gold", "--vars", "{citegauge_gold: app.revews}"]
    assert "citegauge_gold names app.revews, which does not exist" in team.dbt(*arguments, expect=1)


@pytest.mark.parametrize("query", sorted((EXAMPLES / "queries").glob("*.sql")), ids=lambda path: path.stem)
def test_example_query_finds_rows(team, query):
    assert team.gauge.rows(query.read_text().replace(" v_citation", " analytics.v_citation"))
