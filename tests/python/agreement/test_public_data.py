"""Published figures, from the public files as they are, with nothing but `load` and `build`."""

import pytest

WIKI_VERDICTS = ["run_id=entry_id", "judge=provider", "label=predicted_verdict", "rationale=comments"]
# judge: failed calls, then cells and kappa without and with partial counted as supported.
WIKI = {
    "apertus-70b": (31, ((50, 28, 29, 48), 0.2644), ((121, 13, 11, 10), 0.3645)),
    "qwen-sealion": (31, ((67, 41, 12, 35), 0.3109), ((120, 8, 12, 15), 0.5237)),
    "claude-sonnet-4-5": (0, ((67, 35, 13, 71), 0.4908), ((121, 10, 18, 37), 0.6227)),
    "gemini-2.5-flash": (0, ((52, 16, 28, 90), 0.5084), ((120, 8, 19, 39), 0.6433)),
}
WICE = {
    "gpt-4-0613": ((18, 19, 4, 59), 0.4616, 0.610, 0.77),
    "gpt-3.5-turbo-0613": ((22, 68, 0, 10), 0.0608, 0.393, 0.32),
    "t5-3b-anli": ((21, 25, 1, 53), 0.4556, 0.618, 0.74),
    "t5-3b-anli-wice": ((21, 11, 1, 67), 0.6994, 0.778, 0.88),
}


@pytest.fixture(scope="module")
def builds(engine, new_gauge, shared_data):
    """The database with partial counted as supported, and the overall rows of the default build before it."""
    gauge = new_gauge(engine)

    def load(kind, path, *maps):
        suite = [] if kind == "judges" else ["--set", f"suite={path.split('/')[0]}"]
        gauge.run("load", kind, shared_data / path, *suite, *(f"--map={pair}" for pair in maps))

    load("verdicts", "wiki-citations/results.json", *WIKI_VERDICTS)
    load("gold", "wiki-citations/results.json", "run_id=entry_id", "gold_label=ground_truth")
    load("gold", "xsum/factuality.csv", "run_id={bbcid}-{system}", "gold_label=is_factual", "labeler=worker_id")
    for kind in ("verdicts", "gold", "judges"):
        load(kind, f"wice/{kind}.csv")
    for kind in ("verdicts", "gold"):
        load(kind, f"summhay/{kind}.csv")
    gauge.build()
    strict = {(row["suite"], row["judge"]): row for row in gauge.select("v_citation_judge_eval", slice_by="all")}
    gauge.build(citegauge_partial_is_supported=True)
    return gauge, strict


def cells_and_kappa(row):
    return (row["tp"], row["fp"], row["fn"], row["tn"]), round(row["kappa"], 4)


@pytest.mark.parametrize("judge", WIKI)
def test_wiki_citations(builds, judge):
    gauge, strict = builds
    where = {"suite": "wiki-citations", "judge": judge, "slice_by": "all"}
    assert (
        gauge.one("v_citation_verdict_quality", **where)["n_failed"],
        cells_and_kappa(strict["wiki-citations", judge]),
        cells_and_kappa(gauge.one("v_citation_judge_eval", **where)),
    ) == WIKI[judge]


def test_wiki_failures_are_not_random_and_some_are_hidden(builds):
    gauge, _ = builds
    row = gauge.one("v_citation_judge_eval", suite="wiki-citations", judge="qwen-sealion", slice_by="all")
    assert (round(row["unverified_gold_rate"], 2), round(row["accuracy"], 3)) == (0.23, 0.871)
    assert row["failure_gap_high"] < 0
    assert [row["judge"] for row in gauge.select("v_citation_hidden_failures")] == ["gemini-2.5-flash"] * 37


def test_report_says_so_in_words(builds):
    text = builds[0].run("report", "--suite", "wiki-citations").stdout
    (sentence,) = (line for line in text.splitlines() if line.startswith("qwen-sealion catches"))
    for words in ("κ 0.52", "failed on 31 of 186 answers, mostly quota", "not random: 22.6%", "would take about"):
        assert words in sentence


@pytest.mark.parametrize("judge", WICE)
def test_wice(builds, judge):
    row = builds[1]["wice", judge]
    assert (*cells_and_kappa(row), round(row["f1"], 3), round(row["accuracy"], 2)) == WICE[judge]


def test_summhay(builds):
    row = builds[1]["summhay", "prompted_gemini-1.5-pro"]
    assert (round(row["kappa"], 4), round(row["kappa_graded"], 4)) == (0.6375, 0.5475)


def test_xsum(builds):
    assert round(builds[0].one("v_citation_labeler_agreement", suite="xsum")["krippendorff_alpha"], 4) == 0.7736
