"""dbt as a team runs it, with no Python of ours."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from citegauge import project
from support.postgres import libpq_environment


def run_dbt(folder, environment, *arguments, expect=0):
    command = [Path(sys.executable).with_name("dbt"), *map(str, arguments), "--no-use-colors"]
    done = subprocess.run(command, cwd=folder, env=os.environ | environment, capture_output=True, text=True)
    assert done.returncode == expect, f"exit {done.returncode}\n{done.stdout[-4000:]}\n{done.stderr}"
    return done.stdout


def plain_dbt(gauge, *arguments, expect=0, **dbt_vars):
    """Runs this project on the gauge's database, with profiles.example.yml. dbt's files go to the gauge's folder."""
    shutil.copy(project.ROOT / "profiles.example.yml", gauge.folder / "profiles.yml")
    is_postgres = gauge.db.startswith("postgres")
    environment = libpq_environment(gauge.db) if is_postgres else {"CITEGAUGE_DUCKDB": gauge.db}
    options = ["--project-dir", project.ROOT, "--target", "postgres" if is_postgres else "duckdb"]
    options += ["--target-path", gauge.folder / "target", "--log-path", gauge.folder / "logs"]
    options += ["--profiles-dir", gauge.folder, "--vars", json.dumps(dbt_vars)]
    return run_dbt(gauge.folder, environment, *arguments, *options, expect=expect)
