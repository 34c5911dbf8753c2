"""Times whole processes, and gives each run a new database."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from citegauge import project

sys.path.append(str(project.ROOT / "tests/python"))
from support.postgres import create_database, drop_database, libpq_environment, throwaway_server


@dataclass(frozen=True)
class Cost:
    seconds: float = 0
    megabytes: float = 0

    def __add__(self, later: Cost) -> Cost:
        return Cost(self.seconds + later.seconds, max(self.megabytes, later.megabytes))

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.megabytes:,.0f} MB"


def median(costs: Sequence[Cost]) -> Cost:
    return Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))


def timed(*command: object, environment: dict[str, str] | None = None) -> Cost:
    """Wall time and peak resident memory. A database server's memory is not in it."""
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            list(map(str, command)), env=os.environ | (environment or {}), stdout=output, stderr=output
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            output.seek(0)
            sys.exit(f"A timed command failed:\n{output.read()}")
    return Cost(seconds, usage.ru_maxrss / 1024)


def citegauge(db: str, *arguments: object) -> Cost:
    return timed(sys.executable, "-m", "citegauge", *arguments, environment={"CITEGAUGE_DB": db})


def plain_dbt_build(db: str) -> Cost:
    """As in a CI job: the example profile, and nothing left from an earlier parse."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "profiles.yml").write_bytes((project.ROOT / "profiles.example.yml").read_bytes())
        is_postgres = urlsplit(db).scheme == "postgresql"
        options = ["--project-dir", project.ROOT, "--target", "postgres" if is_postgres else "duckdb"]
        options += ["--profiles-dir", folder, "--target-path", folder, "--log-path", folder]
        environment = libpq_environment(db) if is_postgres else {"CITEGAUGE_DUCKDB": db}
        return timed(Path(sys.executable).with_name("dbt"), "build", *options, environment=environment)


@contextmanager
def default_postgres() -> Iterator[str]:
    with throwaway_server(options="") as url:
        if url is None:
            sys.exit("PostgreSQL's server programs are not installed.")
        yield url


@contextmanager
def new_database(server: str | None = None) -> Iterator[str]:
    """On the server if one is given, else a DuckDB file."""
    if server is None:
        with tempfile.TemporaryDirectory() as folder:
            yield f"{folder}/citegauge.duckdb"
        return
    url = create_database(server)
    yield url
    drop_database(server, url)


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
