"""`citegauge demo`, as a new user first runs it."""

import re

import pytest

from support.gauge import Gauge


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    folder = tmp_path_factory.mktemp("demo")
    gauge = Gauge(str(folder / "own.duckdb"), folder)
    gauge.printed = gauge.run("demo").stdout
    return gauge


def test_it_ends_on_the_naive_weighted_and_true_figures(demo):
    last_lines = demo.printed.rpartition("Against the known truth")[2].strip().splitlines()[-4:]
    assert [line.split(":")[0] for line in last_lines] == ["naive", "naive", "weighted", "true"]
    recorded, unweighted, weighted, true = ([*map(float, re.findall(r"([\d.]+)%", line))] for line in last_lines)
    _, low, high = weighted
    assert unweighted[0] < low < true[0] < high < recorded[0]


def test_every_topic_is_in_the_terminal_and_on_the_page(demo):
    page = (demo.folder / "citegauge-demo/report.html").read_text(encoding="utf-8")
    for name in ("small-judge", "catalogue", "hashing", "altered number", "writes-the-year"):
        assert name in demo.printed.replace("_", " ")
        assert name in page.replace("_", " ")


def test_the_year_proxy_prefers_the_staler_config(demo):
    stored = Gauge(str(demo.folder / "citegauge-demo/citegauge.duckdb"), demo.folder)
    row = stored.one("v_citation_recency_comparison", suite="synthetic-recency", candidate="dated-search")
    assert row["year_mention_rate_delta"] < 0 < row["current_rate_delta_low"]
    assert row["illusion_decision"] == "promote"


def test_it_leaves_the_users_database_and_files_alone(demo):
    assert not (demo.folder / "own.duckdb").exists()
    (demo.folder / "notes.txt").write_text("mine")
    assert "did not make" in demo.run("demo", "--out", ".", expect=2).stderr
    assert (demo.folder / "notes.txt").read_text() == "mine"
