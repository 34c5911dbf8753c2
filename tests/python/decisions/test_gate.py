"""The gate, as a command and as a dbt test."""

import pytest

from support.plain_dbt import plain_dbt


def outcomes(output):
    """The checks that a gate printed, by rule and suite."""
    lines = (line.replace(",", "").split() for line in output.splitlines())
    return {(words[1], words[4]): words[0] for words in lines}


def test_gate_tests_every_suite_of_the_baseline(gauge):
    options = ["--baseline", "old", "--candidate", "new", "--min-kappa", 0.7, "--max-failure-rate", 0.05]
    output = gauge.run("gate", *options, expect=1).stdout
    assert len(outcomes(output)) == 6 * 4
    assert {check for check, outcome in outcomes(output).items() if outcome == "FAIL"} == {
        *((rule, "near_tie") for rule in ["kappa", "gain"]),
        *((rule, "hides") for rule in ["gain", "coverage", "failure_rate"]),
        *((rule, "skips") for rule in ["gain", "coverage"]),
        *((rule, "own_labels") for rule in ["kappa", "gain"]),
        *((rule, "unlabeled") for rule in ["kappa", "gain", "coverage"]),
    }
    for advice in ["10 fixed and 9 broken", "labels in all would show it", "--random-sample", "1 of 2 configs"]:
        assert advice in output


@pytest.fixture
def duck(built):
    return built("duckdb")[0]


def test_gate_passes_where_the_candidate_is_better_and_fails_where_it_never_ran(duck):
    name = "it's {{ new }} 100% 판정"
    output = duck.run("gate", "--baseline", "old", "--candidate", name, expect=1).stdout
    assert {suite for (_, suite), outcome in outcomes(output).items() if outcome == "PASS"} == {"clear"}
    assert name in output


def test_gate_on_failures_alone_needs_no_labels(duck):
    output = duck.run("gate", "--judge", "new", "--max-failure-rate", 0, "--suite", "unlabeled").stdout
    assert outcomes(output) == {("coverage", "unlabeled"): "PASS", ("failure_rate", "unlabeled"): "PASS"}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--judge", "old", "--min-kappa", 0, "--level", "claim"], "old has no verdicts in level claim"),
        (["--judge", "old"], "A gate needs"),
    ],
)
def test_gate_with_nothing_to_test_is_bad_input(duck, options, message):
    assert message in duck.run("gate", *options, expect=2).stderr


def test_gate_from_a_later_batch_leaves_the_figures_as_they_were(duck):
    relations = ["int_citegauge__comparisons", "v_citation_judge_comparison"]
    before = [duck.one(name, suite="drawn", baseline="first", slice_by="all") for name in relations]
    assert before[0]["decision"] == "promote"
    done = duck.run("gate", "--baseline", "first", "--candidate", "second", "--from-batch", 2, expect=1)
    assert f"on {len(duck.select('citation_draws', suite='drawn', batch=2))} labels" in done.stdout
    after = [duck.one(name, suite="drawn", baseline="first", slice_by="all") for name in relations]
    assert after == [pytest.approx(row) for row in before]


def test_dbt_test_passes_a_better_candidate(built, engine):
    assert "PASS gain in suite clear" in built(engine)[1]


def test_plain_dbt_build_fails_with_the_gate_and_says_why(duck):
    gate = {"baseline": "old", "candidate": "new", "suite": "near_tie"}
    log = plain_dbt(duck, "build", "--select", "citegauge_gate", expect=1, citegauge_gate=gate)
    assert "FAIL gain in suite near_tie" in log
