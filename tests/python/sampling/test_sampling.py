"""Draws, cohorts and weights, through two draws on both engines."""

from collections import Counter

import numpy as np
import pytest

from support.populations import Population

ODD_JUDGE = "it's {{ j }}"


def stratified(suite, disagree=0, fail_open=0, entail_low=0, random=0, prefix=""):
    """Runs and verdicts whose ids name their stratum."""
    kinds = {
        "disagree": (disagree, 0.9, {"supported": False}),
        "fail_open": (fail_open, 0.9, {"supported": True, "ok": False}),
        "entail_low": (entail_low, 0.1, {"supported": False}),
        "random": (random, 0.9, {"supported": True}),
    }
    rows = [
        ({"suite": suite, "run_id": f"{prefix}{name}-{number}"}, cite_f1, verdict)
        for name, (size, cite_f1, verdict) in kinds.items()
        for number in range(size)
    ]
    return [key | {"cite_f1": f1} for key, f1, _ in rows], [key | v | {"judge": "j"} for key, _, v in rows]


def load(gauge, *suites):
    gauge.insert("runs", [row for runs, _ in suites for row in runs])
    gauge.insert("verdicts", [row for _, verdicts in suites for row in verdicts])


def gold(suite, run_ids, label, **columns):
    return [{"suite": suite, "run_id": run_id, "gold_label": label} | columns for run_id in run_ids]


def drawn(gauge, suite, **where):
    return sorted(row["run_id"] for row in gauge.select("citation_draws", suite=suite, **where))


def work(gauge):
    rng = np.random.default_rng(11)
    load(
        gauge,
        stratified("motivating", disagree=48, fail_open=30, entail_low=100, random=800),
        stratified("short", disagree=3, fail_open=100, entail_low=100, random=100),
        *(stratified(suite, entail_low=150, random=300) for suite in ("late", "half", "gap", "model", "rejudged")),
    )
    mixed = Population.draw(rng, "neyman", 2000, 0.9)
    for judge in (ODD_JUDGE, "other"):
        scores = np.clip(rng.normal(np.where(mixed.truth, 0.8, 0.35), 0.2), 0, 1)
        rows = zip(mixed.run_ids, scores, strict=True)
        gauge.insert("verdicts", [{"suite": "neyman", "run_id": r, "judge": judge, "score": s} for r, s in rows])
    gauge.insert(
        "verdicts", [{"suite": "own", "run_id": f"r{n}", "judge": "k", "supported": n < 70} for n in range(100)]
    )
    gauge.insert("gold", gold("own", ["r1", "r2", "r3", "r80"], "yes", random_sample=True) + gold("own", ["r4"], "no"))
    gauge.run("sample", 190, "--judge", "j", "--plan", "round-robin", "--seed", "7")

    load(gauge, stratified("late", entail_low=2, random=50, prefix="new-"))
    gauge.insert("verdicts", [{"suite": "own", "run_id": "new", "judge": "k", "supported": True}])
    gauge.insert("verdicts", [row | {"supported": True} for row in stratified("rejudged", entail_low=150)[1]])
    too_small = gauge.run("sample", 190, "--judge", "j", "--plan", "round-robin", "--seed", "7").stderr
    assert not gauge.select("citation_draws", batch=2)
    gauge.run("sample", 197, "--judge", "j", "--plan", "round-robin", "--seed", "7")
    gauge.run("sample", 200, "--judge", ODD_JUDGE)

    first = {suite: drawn(gauge, suite, stratum="random") for suite in ("half", "gap", "model")}
    low = {suite: drawn(gauge, suite, stratum="entail_low") for suite in ("half", "model")}
    motivating = drawn(gauge, "motivating")
    undrawn = sorted({f"random-{n}" for n in range(300)} - set(first["half"]))
    gauge.insert(
        "gold",
        gold("motivating", [r for r in motivating if r.startswith(("random", "disagree")) and r != "disagree-0"], "yes")
        + gold("motivating", ["disagree-0"], "misattributed")
        + gold("motivating", [r for r in motivating if r.startswith(("fail", "entail"))], "hallucinated")
        + gold("half", first["half"][:9], "yes")
        + gold("half", first["half"][9:10], "unverifiable")
        + gold("half", low["half"][:5], "no")
        + gold("half", undrawn[:50], "no")
        + gold("gap", first["gap"], "yes")
        + gold("model", first["model"] + low["model"], "yes", labeler_kind="model")
        + gold("model", first["model"][:20] + low["model"], "no"),
    )
    gauge.build()
    return gauge, too_small


@pytest.fixture(scope="module")
def worked(new_gauge):
    done = {}
    return lambda engine: done.get(engine) or done.setdefault(engine, work(new_gauge(engine)))


@pytest.fixture
def gauge(worked, engine):
    return worked(engine)[0]


def test_both_engines_draw_the_same_sample(worked):
    query = (
        "select suite, run_id, cohort, stratum, band, batch, weight from v_citation_gold_sample order by sheet_order"
    )
    assert worked("duckdb")[0].rows(query) == worked("postgres")[0].rows(query)


def test_round_robin_goes_in_priority_order_and_passes_on_a_short_share(gauge):
    strata = Counter(row["stratum"] for row in gauge.select("citation_draws", suite="short", batch=1))
    assert strata == {"disagree": 3, "fail_open": 63, "entail_low": 62, "random": 62}
    assert all(row["run_id"].startswith(row["stratum"]) for row in gauge.select("citation_frame", suite="short"))


def test_motivating_case(gauge):
    row = gauge.one("v_citation_judge_eval", suite="motivating", judge="j", slice="disagree")
    assert (row["accuracy"], row["fn"], row["tn"], row["kappa"]) == (pytest.approx(1 / 48), 47, 1, 0)
    assert row["caveat"] == "judge_constant"

    overall = gauge.one("v_citation_judge_eval", suite="motivating", judge="j", slice="all")
    assert (overall["basis"], overall["accuracy"]) == ("weighted", pytest.approx(901 / 948))
    assert overall["coverage"] == pytest.approx(948 / 978)
    assert overall["failure_gap_high"] < 0
    rate = gauge.one("v_citation_support_estimate", suite="motivating", slice="all")["support_rate"]
    assert rate == pytest.approx(847 / 978)


def test_new_items_wait_for_a_budget_that_serves_their_cohort(worked, engine):
    gauge, too_small = worked(engine)
    assert "Suite late, answers: 52 newer items are not covered. A sample of 197 would cover them." in too_small
    second = Counter((row["cohort"], row["stratum"]) for row in gauge.select("citation_draws", suite="late", batch=2))
    assert second == {(2, "entail_low"): 2, (2, "random"): 5}


def test_item_stays_in_its_cell_when_it_is_judged_again(gauge):
    row = gauge.one("v_citation_verdict_quality", suite="rejudged", judge="j", slice="entail_low")
    assert (row["n_verified"], row["verified_support_rate"]) == (150, 1)


def test_weight_is_cell_size_over_drawn_items_with_any_label(gauge):
    weights = Counter(row["weight"] for row in gauge.select("v_citation_gold_sample", suite="half"))
    assert weights == {30: 15, None: 182}
    row = gauge.one("v_citation_support_estimate", suite="half", slice="all")
    assert (row["n_labeled"], row["n_unverifiable"], row["support_rate"]) == (15, 1, pytest.approx(9 / 14))


def test_cell_with_no_label_makes_the_estimate_null(gauge):
    row = gauge.one("v_citation_judge_eval", suite="gap", judge="j", slice="all")
    assert (row["accuracy"], row["kappa"], row["caveat"].split(", ")[0]) == (None, None, "unlabeled_stratum")
    assert gauge.one("v_citation_judge_eval", suite="gap", judge="j", slice="random")["accuracy"] == 1


def test_people_replace_a_model_a_whole_cell_at_a_time(gauge):
    rows = {row["slice"]: row for row in gauge.select("v_citation_support_estimate", suite="model")}
    assert (rows["random"]["support_rate"], rows["random"]["caveat"]) == (1, "model_labeled_gold")
    assert (rows["entail_low"]["support_rate"], rows["entail_low"]["caveat"]) == (0, None)


def test_declared_random_sample_covers_only_what_was_there(gauge):
    row = gauge.one("v_citation_judge_eval", suite="own", slice="all")
    assert (row["basis"], row["n_labeled"], row["n_not_covered"], row["accuracy"]) == ("weighted", 4, 1, 0.75)


def test_neyman_samples_doubtful_cells_and_the_rarer_verdict_more_densely(gauge):
    cells = gauge.rows(
        "select f.stratum, avg(f.expected_support) as chance, count(d.run_id) as n_drawn, count(*) as n_items"
        " from citation_frame as f left join citation_draws as d on f.suite = d.suite and f.run_id = d.run_id"
        " where f.suite = 'neyman' group by f.stratum, f.band"
    )
    spreads = np.array([cell["n_items"] * np.sqrt(cell["chance"] * (1 - cell["chance"])) for cell in cells])
    passed = np.array([cell["stratum"] == "random" for cell in cells])
    passed_share = np.average(passed, weights=[cell["n_items"] for cell in cells])
    spreads *= 1.5 - np.where(passed, passed_share, 1 - passed_share)
    assert len(cells) > 4
    assert [cell["n_drawn"] for cell in cells] == pytest.approx(200 * spreads / spreads.sum(), abs=1.5)
