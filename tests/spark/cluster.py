"""Drives dbt on Spark as a user does, in this process, so that one session serves every command."""

import json
import shutil
from pathlib import Path

from dbt.cli.main import dbtRunner
from pyspark.sql import SparkSession

from citegauge import project

SCHEMA = "citegauge"


class Cluster:
    def __init__(self, folder, dbt_vars):
        self.folder = Path(folder)
        self.vars = dbt_vars
        shutil.copy(project.ROOT / "profiles.example.yml", self.folder / "profiles.yml")
        self.manifest = None
        self.manifest = self.dbt("parse")

    @property
    def spark(self):
        return SparkSession.builder.getOrCreate()

    def dbt(self, *arguments):
        options = ["--project-dir", project.ROOT, "--profiles-dir", self.folder, "--target", "spark"]
        options += ["--target-path", self.folder / "target", "--log-path", self.folder, "--log-level-file", "none"]
        options += ["--vars", json.dumps(self.vars), "--no-write-json"]
        outcome = dbtRunner(self.manifest).invoke([*arguments, *map(str, options)])
        problems = [
            f"{result.node.name if hasattr(result, 'node') else arguments}: {str(result.message)[:2000]}"
            for result in getattr(outcome.result, "results", [])
            if result.status in ("error", "fail")
        ]
        assert outcome.success, outcome.exception or "\n".join(problems)
        return outcome.result

    def sample(self, **arguments):
        self.dbt("run-operation", "citegauge_sample", "--args", json.dumps(arguments))

    def rows(self, relation):
        return [row.asDict() for row in self.spark.table(f"{SCHEMA}.{relation}").collect()]
