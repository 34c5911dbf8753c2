"""A Spark cluster on loopback and a DuckDB file, which have both been through the same loop."""

from pathlib import Path

import pyspark
import pytest

from cluster import Cluster
from loop import run_on_duckdb, run_on_spark, spark_vars
from support.gauge import Gauge

QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:ReservedCodeCacheSize=256m"
SETTINGS = {
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.log.level": "ERROR",
    "spark.driver.host": "127.0.0.1",
    "spark.driver.memory": "2g",
    # Results must not depend on it.
    "spark.sql.session.timeZone": "Asia/Seoul",
    # The rest only saves time: on a few thousand rows, compiling and planning are all the work there is.
    "spark.driver.extraJavaOptions": QUICK_START,
    "spark.executor.extraJavaOptions": QUICK_START,
    "spark.locality.wait": "0",
    "spark.sql.shuffle.partitions": "2",
    "spark.sql.adaptive.enabled": "false",
    "spark.sql.codegen.wholeStage": "false",
    "spark.sql.codegen.factoryMode": "NO_CODEGEN",
    "spark.sql.ui.explainMode": "simple",
    "spark.sql.ui.retainedExecutions": "1",
}


@pytest.fixture(scope="session")
def environment():
    with pytest.MonkeyPatch.context() as patch:
        yield patch


@pytest.fixture(scope="session")
def duckdb(tmp_path_factory, environment):
    folder = tmp_path_factory.mktemp("duckdb")
    environment.setenv("CITEGAUGE_CACHE", str(folder / "cache"))
    gauge = Gauge(str(folder / "citegauge.duckdb"), folder)
    run_on_duckdb(gauge)
    return gauge


@pytest.fixture(scope="session")
def cluster(tmp_path_factory, environment, duckdb):
    """dbt starts Spark itself, from profiles.example.yml. The metastore and the tables go in the working folder."""
    home = tmp_path_factory.mktemp("spark")
    # A home of its own, since executors write their logs there.
    for name in ["bin", "jars", "python"]:
        (home / name).symlink_to(Path(pyspark.__file__).parent / name)
    (home / "conf").mkdir()
    (home / "conf/spark-defaults.conf").write_text("".join(f"{name} {value}\n" for name, value in SETTINGS.items()))
    environment.chdir(home)
    environment.setenv("SPARK_HOME", str(home))
    environment.setenv("SPARK_MASTER", "local-cluster[2,1,1024]")
    environment.setenv("SPARK_SCALA_VERSION", "2.13")
    environment.setenv("SPARK_LOCAL_IP", "127.0.0.1")

    cluster = Cluster(home, spark_vars(duckdb.folder))
    try:
        run_on_spark(cluster, duckdb.folder)
        yield cluster
    finally:
        cluster.spark.stop()
