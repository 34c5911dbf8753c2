import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

from report.scenarios import make_rows

_QUIET = "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"


@pytest.fixture(scope="session")
def built(new_gauge):
    """Gives the scenarios' database on an engine, and builds it only once."""
    gauges = {}

    def build(engine):
        if engine not in gauges:
            gauge = new_gauge(engine)
            for kind, rows in make_rows().items():
                gauge.insert(kind, rows)
            gauge.build()
            gauges[engine] = gauge
        return gauges[engine]

    return build


@pytest.fixture(scope="session")
def gauge(built):
    return built("duckdb")


@pytest.fixture(scope="module")
def browser():
    programs = (os.environ.get("CITEGAUGE_TEST_CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, filter(None, programs))), None)
    if path is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("Chromium is not on PATH, and CITEGAUGE_TEST_CHROMIUM does not name it")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=[*_QUIET.split(), "--disable-sync"])
