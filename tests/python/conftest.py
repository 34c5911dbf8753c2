"""Real databases for the tests: a DuckDB file, and a database on a throwaway PostgreSQL server."""

import functools
import os
from pathlib import Path

import pytest

from support.gauge import Gauge
from support.loader import Loader
from support.postgres import create_database, throwaway_server

SHARED_DATA = Path(__file__).resolve().parents[3] / "shared" / "data"


@pytest.fixture(scope="session", autouse=True)
def _private_cache(tmp_path_factory):
    folder = tmp_path_factory.getbasetemp()
    # Parallel workers each have a folder within the run's, and can share one parse.
    os.environ["CITEGAUGE_CACHE"] = str((folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / "cache")
    os.environ.pop("CITEGAUGE_DB", None)


@pytest.fixture(scope="session")
def postgres_url():
    if url := os.environ.get("CITEGAUGE_TEST_POSTGRES"):
        yield url
        return
    with throwaway_server() as url:
        if url is None:
            stop = pytest.fail if os.environ.get("CI") else pytest.skip
            stop("PostgreSQL's server programs are not installed, and CITEGAUGE_TEST_POSTGRES is not set")
        yield url


@pytest.fixture(scope="session")
def new_gauge(request, tmp_path_factory):
    """Makes an empty database on the named engine."""

    def make(engine="duckdb"):
        folder = tmp_path_factory.mktemp(engine)
        if engine == "duckdb":
            return Gauge(str(folder / "citegauge.duckdb"), folder)
        return Gauge(create_database(request.getfixturevalue("postgres_url")), folder)

    return make


@pytest.fixture(scope="module", params=["duckdb", "postgres"])
def engine(request):
    return request.param


@pytest.fixture(scope="session")
def shared_data():
    if not SHARED_DATA.is_dir():
        pytest.skip("the public data sets are not at ../shared/data")
    return SHARED_DATA


@pytest.fixture(scope="session")
def _loading_gauge(new_gauge):
    return functools.cache(new_gauge)


@pytest.fixture
def loader(_loading_gauge, tmp_path, monkeypatch):
    """For reading files, which is the same on every engine."""
    monkeypatch.chdir(tmp_path)
    return Loader(_loading_gauge("duckdb"), tmp_path)


@pytest.fixture
def each_loader(engine, _loading_gauge, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Loader(_loading_gauge(engine), tmp_path)
