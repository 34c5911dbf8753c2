"""Which item, config and judge a row belongs to, where names are alike or things change. Each suite is one rule."""

import pytest

YES, NO = {"supported": True}, {"supported": False}
# DuckDB's own hash gives both names of each pair the same value.
RUN_IDS, NAMES = ("case-000-trial-0", "case-009-trial-7"), ("prompt-0-temp-09", "prompt-9-temp-02")


def verdicts(suite, *rows):
    return [{"suite": suite, "run_id": "r", "judge": "j"} | row for row in rows]


@pytest.fixture(scope="module")
def gauge(new_gauge, engine):
    gauge = new_gauge(engine)
    gauge.insert(
        "verdicts",
        verdicts("run_ids", *(YES | {"run_id": run_id} for run_id in RUN_IDS), NO)
        + verdicts("configs", *(YES | {"run_id": name, "config": name} for name in NAMES))
        + verdicts("judges", *(YES | {"run_id": name, "judge": name} for name in NAMES))
        + verdicts("minus", {"label": "-1"}, {"run_id": "other", "label": "1"})
        + verdicts("bare_run", YES | {"config": "a"})
        + verdicts("undated", YES | {"judged_at": "2026-02-01"}, NO | {"judged_at": "2026-01-01"}, {"ok": False})
        + verdicts("taken", NO | {"judge": "overlap"})
        + verdicts("gone", *(YES | {"run_id": f"r{number}"} for number in range(9))),
    )
    gauge.insert("runs", [{"suite": "bare_run", "run_id": "r"}, {"suite": "taken", "run_id": "r", "cite_f1": 1}])
    # A draw saw ten items, and one of them has since gone. Many more have come.
    cell = {"suite": "gone", "cohort": 1, "stratum": "random", "band": 0}
    gauge.insert("frame", [cell | {"run_id": f"r{number}"} for number in range(10)])
    gauge.insert("draws", [cell | {"run_id": f"r{number}", "batch": 1} for number in range(5, 10)])
    gauge.insert("runs", [{"suite": "gone", "run_id": f"new{number}"} for number in range(200)])
    labels = {"r5": "yes", "r6": "yes", "r7": "yes", "r8": "yes", "r9": "no"}
    gauge.insert("gold", [{"suite": "gone", "run_id": run_id, "gold_label": label} for run_id, label in labels.items()])
    gauge.build()
    return gauge


def counts(gauge, suite, by="judge", slice_by="all"):
    rows = gauge.select("v_citation_verdict_quality", suite=suite, slice_by=slice_by)
    return {row[by]: (row["n_verified"], row["n_failed"], row["verified_support_rate"]) for row in rows}


def test_names_that_hash_alike_stay_apart(gauge):
    assert counts(gauge, "run_ids") == {"j": (3, 0, pytest.approx(2 / 3))}
    assert counts(gauge, "configs", "slice", "config") == counts(gauge, "judges") == dict.fromkeys(NAMES, (1, 0, 1))


def test_minus_one_is_not_one(gauge):
    assert counts(gauge, "minus") == {"j": (1, 1, 1)}


def test_a_verdict_gives_the_config_where_its_run_has_none(gauge):
    assert counts(gauge, "bare_run", "slice", "config") == {"a": (1, 0, 1)}


def test_an_undated_failure_does_not_change_which_verdict_is_newest(gauge):
    assert counts(gauge, "undated") == {"j": (1, 0, 1)}


def test_a_loaded_judge_replaces_the_built_in_one_of_its_name(gauge):
    assert counts(gauge, "taken") == {"overlap": (1, 0, 0)}


def test_a_drawn_item_keeps_its_cell_and_weight_when_it_is_gone(gauge):
    estimate = gauge.one("v_citation_support_estimate", suite="gone", slice_by="all")
    assert (estimate["support_rate"], estimate["n_not_covered"]) == (pytest.approx(0.8), 200)
    assert {row["weight"] for row in gauge.select("v_citation_gold_sample", suite="gone")} == {2}


def test_query_keeps_columns_of_one_name_and_writes_no_formula(gauge):
    assert gauge.run("query", "select '=1+1' as a, -1 as a", "--format", "csv").stdout == "a,a_1\n'=1+1,-1\n"
