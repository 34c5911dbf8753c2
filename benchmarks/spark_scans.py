"""Counts the rows that each model reads and shuffles on Spark, per verdict: python benchmarks/spark_scans.py [N]"""

import contextlib
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from dbt.cli.main import dbtRunner
from pyspark.sql import SparkSession

ROOT = Path(__file__).resolve().parents[1]
N_LABELS = 2000
# Of the verdicts' number. Smaller steps are summed in one row.
LEAST_SHARE = 0.1


def write_sources(spark: SparkSession, n_verdicts: int) -> dict[str, str]:
    """Synthetic: 4 judges, 50 configs, a fifth of the calls failed, and ids of 32 characters."""
    run_id = "md5(string(id div 4)) as run_id"
    label = "if(rand(1) < 0.7, 'supported', 'unsupported')"
    verdict = ["'judge-' || id % 4 as judge", "'config-' || id div 4 % 50 as config", "rand(2) > 0.2 as ok"]
    spark.range(n_verdicts).selectExpr(run_id, *verdict, f"{label} as label").write.saveAsTable("default.verdicts")
    spark.range(0, 4 * N_LABELS, 4).selectExpr(run_id, f"{label} as gold_label").write.saveAsTable("default.gold")
    return {"citegauge_verdicts": "default.verdicts", "citegauge_gold": "default.gold"}


class Meter:
    """Sums Spark's own task metrics over the stages that have run since it was last read."""

    def __init__(self, spark: SparkSession) -> None:
        self._context = spark.sparkContext._jsc.sc()
        self._next_stage = self._context.dagScheduler().nextStageId()
        self.steps: dict[str, list[int]] = {}

    def read(self, step: str) -> None:
        self._context.listenerBus().waitUntilEmpty()
        totals = self.steps.setdefault(step, [0, 0, 0])
        end = self._context.dagScheduler().nextStageId()
        for number in range(self._next_stage, end):
            stage = self._context.statusStore().lastStageAttempt(number)
            for place, count in enumerate([stage.inputRecords, stage.shuffleWriteRecords, stage.shuffleWriteBytes]):
                totals[place] += count()
        self._next_stage = end

    def follow(self, event: Any) -> None:
        if event.info.name == "NodeFinished":
            self.read(event.data.node_info.node_name)


def print_table(steps: dict[str, list[int]], n_verdicts: int) -> None:
    shown = {step: counts for step, counts in steps.items() if max(counts[:2]) >= LEAST_SHARE * n_verdicts}
    others = [counts for step, counts in steps.items() if step not in shown]
    shown[f"the other {len(others)}"] = [sum(column) for column in zip(*others, strict=True)]
    shown["all"] = [sum(column) for column in zip(*steps.values(), strict=True)]
    print("| step | rows read | rows shuffled | bytes shuffled |\n|---|---|---|---|")
    for step, counts in shown.items():
        print(f"| {step} | " + " | ".join(f"{count / n_verdicts:.2f}" for count in counts) + " |")


def main(n_verdicts: int) -> None:
    os.environ.update(SPARK_MASTER="local[2]", SPARK_LOCAL_IP="127.0.0.1")
    settings = {
        "spark.ui.enabled": "false",
        "spark.ui.showConsoleProgress": "false",
        "spark.log.level": "ERROR",
        "spark.driver.memory": "2g",
        "spark.driver.extraJavaOptions": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:ReservedCodeCacheSize=256m",
        "spark.sql.shuffle.partitions": "4",
        "spark.sql.ui.explainMode": "simple",
        # At this size the items would fit in a broadcast, as those of a billion verdicts do not.
        "spark.sql.autoBroadcastJoinThreshold": "300k",
        "spark.ui.retainedStages": "100000",
    }
    spark = SparkSession.builder.master("local[2]").config(map=settings).getOrCreate()
    shutil.copy(ROOT / "profiles.example.yml", "profiles.yml")
    here = Path.cwd()
    options = ["--project-dir", str(ROOT), "--profiles-dir", str(here), "--target", "spark", "--quiet"]
    options += ["--target-path", str(here / "target"), "--log-path", str(here)]
    options += ["--vars", json.dumps(write_sources(spark, n_verdicts))]

    def dbt(*command: str, callbacks: list[Callable[[Any], None]] | None = None) -> None:
        if not dbtRunner(callbacks=callbacks).invoke([*command, *options]).success:
            sys.exit(f"dbt {command[0]} failed")

    # The build that is measured follows a draw, as all but the first do, so it also reads the frame.
    dbt("build", "--select", "+int_citegauge__verdict_counts", "--exclude-resource-type", "test")
    meter = Meter(spark)
    dbt("run-operation", "citegauge_sample", "--args", json.dumps({"n": N_LABELS, "judge": "judge-0"}))
    meter.read("citegauge_sample")
    dbt("build", "--threads", "1", callbacks=[meter.follow])
    print_table(meter.steps, n_verdicts)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
