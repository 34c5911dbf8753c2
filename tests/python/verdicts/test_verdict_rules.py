"""How calls and labels are read. Each suite is one rule, on rows that a reader can count."""

from datetime import date, timedelta

import numpy as np
import pytest


def calls(suite, *rows):
    return [{"suite": suite, "run_id": f"r{number}", "judge": "j"} | row for number, row in enumerate(rows)]


def labels(suite, run_id, *votes):
    return [
        {"suite": suite, "run_id": run_id, "labeler": labeler, "gold_label": label} | dict(*more)
        for labeler, label, *more in votes
    ]


def daily(suite, rng, days):
    return [
        {
            "suite": suite,
            "run_id": f"{day}-{number}",
            "judge": "j",
            "judged_at": date(2026, 3, 1) + timedelta(day),
            "ok": bool(rng.random() > failure_rate),
            "supported": bool(rng.random() < support_rate),
        }
        for day, (failure_rate, support_rate) in enumerate(days)
        for number in range(200)
    ]


RATIONALES = {
    "Failed to parse JSON response": "unreadable_reply",
    "JSONDecodeError: Expecting value: line 1": "unreadable_reply",
    "[ERROR] Could not parse the model output": "unreadable_reply",
    "openai.RateLimitError: slow down": "api_error",
    "Error code: 503": "api_error",
    "Request timed out.": "api_error",
    "The source is an error page: it failed to load.": None,
    '"Request timed out" is quoted in the source.': None,
    "Error rates fell by half, as the claim says.": None,
    "Unable to extract any support for the claim.": None,
}


@pytest.fixture(scope="module")
def gauge(engine, new_gauge):
    rng = np.random.default_rng(3)
    gauge = new_gauge(engine)
    yes, no = {"supported": True}, {"supported": False}
    gauge.insert("judges", [{"judge": "strict", "threshold": 0.9}])
    gauge.insert("label_aliases", [{"alias": "Looks good", "label": "supported"}])
    gauge.insert("runs", [{"suite": "missing", "run_id": f"r{n}", "config": "aaab"[n]} for n in range(4)])
    gauge.insert(
        "verdicts",
        calls("fail_open", *[yes | {"config": "broken", "ok": False}] * 30, *[no | {"config": "fine"}] * 10)
        + calls(
            "failures",
            yes | {"error": "HTTP 429 Too Many Requests"},
            yes | {"error": "read timed out"},
            yes | {"ok": False},
            {"score": "NaN"},
            {"label": "maybe", "score": 1},
            {"label": " "},
            yes | {"error": ""},
        )
        + calls(
            "spellings", *({"label": x} for x in ["PASS", " looks_GOOD", "Partially supported", "Source unavailable"])
        )
        + calls("scores", {"score": 0.5}, {"score": 0.49}, {"judge": "strict", "score": 0.89})
        + calls("missing", yes, yes | {"ok": False})
        + calls(
            "retries",
            {"run_id": "mended", "error": "503", "cost_usd": 1},
            yes | {"run_id": "mended", "cost_usd": 1},
            {"run_id": "mended", "error": "503", "cost_usd": 1},
            yes | {"run_id": "dated", "judged_at": "2026-02-02"},
            no | {"run_id": "dated", "judged_at": "2026-02-01"},
            no | {"run_id": "undated"},
            yes | {"run_id": "undated"},
            no | {"run_id": "undated", "claim_id": "c1", "without_source_id": "2"},
        )
        + calls("gold", *[yes] * 6)
        + calls("rationales", *(yes | {"rationale": text} for text in RATIONALES))
        + daily("steady", rng, [(0.03, 0.8)] * 40)
        + daily("shifts", rng, [(0.02, 0.8)] * 5 + [(0.6, 0.8)] + [(0.02, 0.8)] * 4 + [(0.02, 0.5)]),
    )
    gauge.insert(
        "gold",
        labels("gold", "r0", ("a", "no"), ("a", "yes"))
        + labels("gold", "r1", ("a", "yes"), ("b", "no"), ("c", "no"))
        + labels("gold", "r2", ("a", "yes"), ("b", "no"))
        + labels("gold", "r3", ("a", "Source unavailable"))
        + labels("gold", "r4", ("a", "yes"), ("b", "yes"), ("c", "partial"), ("d", "no"), ("e", "hallucinated"))
        + labels("gold", "r5", ("a", "yes", {"labeled_at": "2026-02-02"}), ("a", "no", {"labeled_at": "2026-02-01"}))
        + labels("missing", "r0", ("a", "yes"), ("b", "")),
    )
    gauge.build()
    return gauge


def quality(gauge, suite, *columns, judge="j", name="all"):
    row = gauge.one("v_citation_verdict_quality", suite=suite, judge=judge, slice=name)
    return tuple(row[column] for column in columns)


def test_config_that_failed_open_is_naively_perfect_and_verifiably_nothing(gauge):
    rates = "naive_support_rate", "verified_support_rate", "support_rate_min", "support_rate_max"
    assert quality(gauge, "fail_open", *rates, name="broken") == (1, None, 0, 1)
    assert quality(gauge, "fail_open", *rates, "inflation", "n_failed_open") == (0.75, 0, 0, 0.75, 0.75, 30)


def test_failed_call_is_not_a_pass_whatever_the_row_says(gauge):
    assert quality(gauge, "failures", "n_verified", "n_failed") == (1, 6)
    causes = {row["cause"] for row in gauge.select("v_citation_failure_causes", suite="failures")}
    assert causes == {"rate_limit", "timeout", "not_ok", "not_a_number", "unknown_label", "empty_verdict"}


def test_spellings_and_thresholds(gauge):
    assert quality(gauge, "spellings", "n_verified", "verified_support_rate") == (4, 0.5)
    assert quality(gauge, "scores", "verified_support_rate") == (0.5,)
    assert quality(gauge, "scores", "verified_support_rate", judge="strict") == (0,)


def test_only_items_of_a_scored_config_are_missing(gauge):
    columns = "n_verified", "n_failed", "n_missing", "support_rate_min", "support_rate_max"
    assert quality(gauge, "missing", *columns) == (1, 1, 1, pytest.approx(1 / 3), 1)


def test_newest_verified_call_counts_and_failed_attempts_are_still_counted(gauge):
    columns = "n_verdicts", "verified_support_rate", "n_failed", "n_failed_attempts", "cost_per_1000"
    assert quality(gauge, "retries", *columns) == (3, 1, 0, 2, 3000)


def test_newest_label_and_majority_hold_and_the_rest_is_counted(gauge):
    row = gauge.one("v_citation_judge_eval", suite="gold", slice="all")
    columns = "basis", "n_labeled", "n_unverifiable", "n_disputed", "tp", "fp"
    assert [row[column] for column in columns] == ["census", 6, 1, 2, 2, 1]
    assert {row["run_id"] for row in gauge.select("v_citation_disputes", suite="gold")} == {"r2", "r4"}


def test_labels_that_no_draw_asked_for_describe_only_themselves(gauge):
    row = gauge.one("v_citation_judge_eval", suite="missing", slice="all")
    assert (row["basis"], row["n_labeled"], row["n_not_covered"], row["kappa"]) == ("labeled_only", 1, 2, None)
    assert row["caveat"] == "judge_constant, gold_constant, few_labels"
    assert gauge.one("v_citation_judge_eval", suite="fail_open", slice="all")["caveat"] == "no_labels"


def test_rationale_that_begins_like_an_error_is_flagged(gauge):
    flagged = {row["run_id"]: row["reads_as"] for row in gauge.select("v_citation_hidden_failures", suite="rationales")}
    assert {text: flagged.get(f"r{number}") for number, text in enumerate(RATIONALES)} == RATIONALES


def test_drift_flags_real_shifts_and_no_noise(gauge):
    def days(suite, flag):
        return sorted(row["day"].day for row in gauge.select("v_citation_drift", suite=suite, slice="all") if row[flag])

    assert days("steady", "is_failure_shift") == days("steady", "is_support_shift") == []
    assert days("shifts", "is_failure_shift")[0] == 6
    assert set(days("shifts", "is_failure_shift")) <= {6, 7}
    assert days("shifts", "is_support_shift") == [11]
