"""dbt as a team runs it, with no Python of ours."""

import json
import shutil

from citegauge import project
from support.forked import run_forked
from support.postgres import libpq_environment


def run_dbt(folder, environment, *arguments, expect=0):
    return run_forked("dbt.cli.main:cli", [*arguments, "--no-use-colors"], folder, environment, expect).stdout


def plain_dbt(gauge, *arguments, expect=0, **dbt_vars):
    """Runs this project on the gauge's database, with profiles.example.yml. dbt's files go to the gauge's folder."""
    shutil.copy(project.ROOT / "profiles.example.yml", gauge.folder / "profiles.yml")
    is_postgres = gauge.db.startswith("postgres")
    environment = libpq_environment(gauge.db) if is_postgres else {"CITEGAUGE_DUCKDB": gauge.db}
    options = ["--project-dir", project.ROOT, "--target", "postgres" if is_postgres else "duckdb"]
    options += ["--target-path", gauge.folder / "target", "--log-path", gauge.folder / "logs"]
    options += ["--profiles-dir", gauge.folder, "--vars", json.dumps(dbt_vars)]
    return run_dbt(gauge.folder, environment, *arguments, *options, expect=expect)
