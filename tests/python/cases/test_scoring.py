"""The scoring models on both engines: matching, validity, failure modes and intervals."""

import random
import unicodedata
from collections import Counter

import pytest
from statsmodels.stats.proportion import proportion_confint

from support.case_runs import CaseRows

BODY = "The permit costs 1,500 euros and lasts 30 days."
# (expected term, answer, strict match, normalised match)
MATCHES = [
    ("30 days", "It lasts 30 DAYS.", True, True),
    ("École Éluard", "à l'ÉCOLE ÉLUARD", True, True),
    ("Москва", "МОСКВА", True, True),
    ("οδος", "ΟΔΟΣ", True, True),
    ("ΟΔΟΣ", "οδοσημανση", True, True),
    ("İzmir", "izmir", True, True),
    ("100%", "1000 in all", False, False),
    ("a_c", "abc", False, False),
    ("C:\\dir's (x", "see c:\\dir's (x", True, True),
    ("30 days", "30  days", False, True),
    ("30일 이내", "30 일이내에", False, True),
    (unicodedata.normalize("NFD", "삼십 일"), "삼십 일", False, True),
    ("1,234,567 euros", "**1234567** euros", False, True),
    ("３０％", "30 percent", False, True),
    ("five years", "5 years", False, True),
    ("five years", "25 years", False, False),
    ("May 3, 2026", "on 2026-05-03.", False, True),
    ("3rd of Sept. 2026", "September 03, 2026", False, True),
    ("2026년 5월 23일", "2026. 5. 23.부터", False, True),
    ("23-May-2026", "2026年5月23日", False, True),
    ("May 3, 2026", "2026-03-05", False, False),
    ("2026-01-11", "2026-11-1", False, False),
    ("1.5 kg", "15 kg", False, False),
    ("1,500", "15000", False, False),
    ("30", "3 0", False, False),
    ("-5 degrees", "5 degrees", False, False),
    ("...", "banana", False, False),
]
# Letters from Latin to Georgian, each alone, as Unicode lower-cases them. U+1C89 is newer than the engines.
CAPITALS = "".join(c for c in map(chr, range(0x41, 0x2C2F)) if c.lower() != c != "\u1c89" and len(c.lower()) == 1)
# (title, doc_id, query, whether it names the document)
NAMES = [
    ("Harbour Rules", "h1", "Under the HARBOUR  rules, what is the fee?", True),
    ("Art", "h2", "When did the fee start?", False),
    ("민법", "h3", "민법에서 정한 기간은?", True),
    (None, "guides/mooring_fees.md", "What do mooring fees come to?", True),
    (None, "guides/tides.md", "What do the guides say?", False),
    ("", "7", "What happened in 1975?", False),
    (" ", "pep-0008", "What does PEP-0008 say?", True),
]
# name: (case, answer, sources, other columns of the run, accuracy, failure mode)
RUNS = {
    "right": ("one", "30 days", {"a": BODY}, {}, 1, None),
    "junk": ("one", "banana", {"a": BODY}, {}, 0, "answer_synthesis"),
    "no_answer": ("one", None, {"a": BODY}, {}, 0, "answer_synthesis"),
    "no_passage_text": ("one", "banana", {"a": None}, {}, 0, "answer_synthesis"),
    "from_memory": ("one", "30 days", {"b": "Other."}, {}, 0, "retrieval_miss"),
    "no_sources": ("one", "30 days", {}, {}, 0, "retrieval_miss"),
    "oracle": ("one", "30 days", {}, {"arm": "oracle"}, 1, None),
    "abstained": ("one", "30 days?", {"a": BODY}, {"abstained": True}, 0, "verifier_false_positive"),
    "wrong_passage": ("one", "banana", {"a": "The permit"}, {}, 0, "unknown"),
    "one_hop": ("two", "30 days, Oslo", {"a": BODY}, {}, 0, "under_decomposition"),
    "both_hops": ("two", "30 days, Oslo", {"a": BODY, "b": "Oslo"}, {}, 1, None),
    "half_said": ("two", "30 days", {"a": BODY, "b": "Oslo"}, {}, 0, "answer_synthesis"),
    "catalogue": ("absent", "30 days", {"b": "Oslo"}, {}, 0, "gold_not_in_body"),
    "declined": ("unanswerable", "", {}, {"abstained": True}, None, None),
    "made_up": ("unanswerable", "30 days", {"a": BODY}, {}, None, "verifier_false_negative"),
    "nothing_to_find": ("no_terms", "banana", {"a": BODY}, {}, None, None),
}


def add_rules(rows):
    rows.document("rules", "a", BODY, "Permit PX-9")
    rows.document("rules", "b", "The office is in Oslo.")
    rows.case("rules", "one", ["30 days", "30 Days"], ["a", "a"])
    rows.case("rules", "two", ["30 days", "Oslo"], ["a", "b"], query_type="multi_hop")
    rows.case("rules", "unanswerable", None, None, answerable=False, withheld_doc_ids=["b"])
    rows.case("rules", "no_terms", [" ", None], ["a"])
    rows.case("rules", "absent", ["PX-9"], ["a"], surface="catalogue")
    rows.case("rules", "elsewhere", ["Oslo"], ["a"], surface="catalogue")
    rows.case("rules", "unloaded", ["Oslo"], ["b", "z"], surface="catalogue")
    rows.case("rules", "anywhere", ["oslo"], surface="catalogue", query="Is it in Oslo?")
    rows.case("rules", "nowhere", ["Bergen"], surface="catalogue")
    for status in ("proposed", "rejected"):
        rows.case("rules", status, ["30 days"], ["a"], status=status)
        rows.run("rules", status, status, "30 days", {"a": BODY})
    for name, (case, answer, sources, more, *_) in RUNS.items():
        rows.run("rules", name, case, answer, sources, **more)


def add_table(rows, suite, counts, other, repeats=1):
    """Cases that (both, the normal run alone, the other run alone, neither) got right."""
    outcomes = [pair for pair, n in zip([(1, 1), (1, 0), (0, 1), (0, 0)], counts, strict=True) for _ in range(n)]
    for number, pair in enumerate(outcomes):
        rows.case(suite, str(number), ["right"])
        for side, (is_right, columns) in enumerate(zip(pair, [{}, other], strict=True)):
            for repeat in range(repeats):
                rows.run(suite, f"{number}/{side}/{repeat}", str(number), "right" if is_right else "no", **columns)


@pytest.fixture(scope="module")
def gauge(engine, new_gauge):
    rows = CaseRows()
    for number, (term, answer, *_) in enumerate([*MATCHES, (" ".join(CAPITALS).lower(), " ".join(CAPITALS))]):
        rows.case("matches", str(number), [term])
        rows.run("matches", str(number), str(number), answer)
    for title, doc_id, query, _ in NAMES:
        rows.document("names", doc_id, BODY, title)
        rows.case("names", doc_id, ["30 days"], [doc_id], query)
    add_rules(rows)
    add_table(rows, "cavo", (59, 6, 16, 80), {"config": "new"})
    add_table(rows, "repeated", (59, 6, 16, 80), {"config": "new"}, repeats=3)
    rows.case("repeated", "never run", ["right"])
    add_table(rows, "leak", (59, 5, 15, 80), {"arm": "leak"})
    add_table(rows, "no gain", (0, 0, 0, 10), {"arm": "leak"})
    add_table(rows, "all gain", (0, 0, 10, 0), {"arm": "leak"})
    draw = random.Random(1)
    for replicate in range(200):
        counts = Counter(draw.choices(range(4), [0.13, 0.02, 0.55, 0.30], k=30))
        add_table(rows, f"replicate {replicate}", [counts[cell] for cell in range(4)], {"arm": "leak"})

    gauge = new_gauge(engine)
    if engine == "postgres":
        # The locale under which PostgreSQL's own lower() knows least.
        server, _, name = gauge.db.rpartition("/")
        gauge.execute(f"create database {name}_c template template0 locale 'C' encoding 'UTF8'")
        gauge.db = f"{server}/{name}_c"
    return rows.build(gauge)


def by(key, rows):
    return {row[key]: row for row in rows}


def test_strict_match_ignores_case_alone_and_the_normalised_one_more(gauge):
    scores = by("run_id", gauge.select("v_gold_case_scores", suite="matches"))
    found = [
        (term, answer, scores[str(n)]["contains_all_terms"], scores[str(n)]["contains_all_terms_normalized"])
        for n, (term, answer, *_) in enumerate(MATCHES)
    ]
    assert found == MATCHES
    assert all(row["accuracy"] == row["contains_all_terms"] for row in scores.values())


def test_case_is_ignored_in_every_alphabet(gauge):
    assert gauge.one("v_gold_case_scores", suite="matches", run_id=str(len(MATCHES)))["contains_all_terms"]


def test_accuracy_and_failure_mode_of_accepted_cases_alone(gauge):
    scores = gauge.select("v_gold_case_scores", suite="rules")
    assert {row["run_id"]: (row["accuracy"], row["failure_mode"]) for row in scores} == {
        name: run[-2:] for name, run in RUNS.items()
    }


def test_partial_credit_and_evidence_stand_apart_from_accuracy(gauge):
    row = gauge.one("v_gold_case_scores", suite="rules", run_id="half_said")
    assert (row["accuracy"], row["term_recall"], row["terms_in_evidence"]) == (0, 0.5, True)


def test_only_abstention_is_scored_on_an_unanswerable_case(gauge):
    scores = by("run_id", gauge.select("v_gold_case_scores", suite="rules", case_id="unanswerable"))
    assert {name: row["abstention_correct"] for name, row in scores.items()} == {"declined": True, "made_up": False}
    rest = ["contains_all_terms", "terms_in_evidence", "docs_retrieved", "term_recall", "accuracy_normalized"]
    assert {row[column] for row in scores.values() for column in rest} == {None}


def test_terms_are_looked_for_in_the_expected_bodies(gauge):
    validity = gauge.select("v_gold_validity", suite="rules")
    assert {row["case_id"]: row["terms_in_body"] for row in validity} == {
        **dict.fromkeys(["one", "two", "unloaded", "anywhere", "proposed"], True),
        **dict.fromkeys(["absent", "elsewhere", "nowhere"], False),
        **dict.fromkeys(["unanswerable", "no_terms"]),
    }
    assert [row["case_id"] for row in validity if row["query_leaks"]] == ["anywhere"]


def test_a_query_that_names_its_document_leaks(gauge):
    validity = gauge.select("v_gold_validity", suite="names")
    assert {row["case_id"]: row["query_leaks"] for row in validity} == {name[1]: name[3] for name in NAMES}


def test_each_surface_has_its_own_ceiling_and_caveats(gauge):
    surfaces = gauge.select("v_gold_surface_validity", suite="rules")
    assert {row["surface"]: (row["n_cases"], row["accuracy_ceiling"], row["caveat"]) for row in surfaces} == {
        "default": (4, 1, "withheld_is_indexed, no_terms"),
        "catalogue": (5, 0.2, "gold_not_in_body, documents_absent, query_leaks"),
    }


def test_without_documents_nothing_is_audited(gauge):
    row = gauge.one("v_gold_surface_validity", suite="cavo")
    assert (row["n_audited"], row["accuracy_ceiling"], row["caveat"]) == (0, None, "no_documents")


def estimate(row, name):
    return row[name], row[f"{name}_low"], row[f"{name}_high"]


@pytest.mark.parametrize("suite", ["cavo", "repeated"])
def test_accuracy_has_wilsons_interval_over_cases(gauge, suite):
    row = gauge.one("v_gold_surface_eval", suite=suite, config="new")
    assert estimate(row, "accuracy") == pytest.approx((75 / 161, *proportion_confint(75, 161, method="wilson")))


def test_a_case_that_was_not_run_is_counted(gauge):
    row = gauge.one("v_gold_surface_eval", suite="repeated", config="new")
    assert (row["n_cases"], row["n_not_run"], row["accuracy_min"]) == (161, 1, pytest.approx(75 / 162))
    assert "cases_not_run" in row["caveat"]


@pytest.mark.parametrize("suite", ["cavo", "repeated"])
def test_difference_matches_the_published_bonett_price_interval(gauge, suite):
    """The figures are those of the R package contingencytables for its table cavo_2012."""
    row = gauge.one("v_gold_paired_differences", suite=suite, baseline="new", candidate="default")
    assert (row["comparison"], row["n_gained"], row["n_lost"], row["leak_share"]) == ("config", 6, 16, None)
    assert estimate(row, "accuracy_delta") == pytest.approx((-0.0621, -0.1195, -0.0032), abs=5e-5)


def test_leak_share_matches_the_published_interval_of_a_paired_ratio(gauge):
    """With the case gained and the case lost added, this table is cavo_2012, whose ratio is 0.7597 to 0.9886."""
    row = gauge.one("v_gold_paired_differences", suite="leak")
    assert estimate(row, "leak_share") == pytest.approx((10 / 74, 1 - 0.9886, 1 - 0.7597), abs=5e-5)


def test_extreme_tables_keep_an_interval(gauge):
    none = gauge.one("v_gold_paired_differences", suite="no gain")
    assert none["accuracy_delta_low"] < 0 == none["accuracy_delta"] < none["accuracy_delta_high"]
    assert estimate(none, "leak_share") == (None, None, None)
    whole = gauge.one("v_gold_paired_differences", suite="all gain")
    assert whole["leak_share_low"] < 1 == whole["leak_share"] == whole["leak_share_high"]


@pytest.mark.parametrize(("name", "truth"), [("accuracy_delta", 0.53), ("leak_share", 0.53 / 0.68)])
def test_intervals_cover_the_truth_on_thirty_cases(gauge, name, truth):
    rows = gauge.rows("select * from v_gold_paired_differences where suite like 'replicate%'")
    assert len(rows) == 200
    assert sum(row[f"{name}_low"] <= truth <= row[f"{name}_high"] for row in rows) >= 184
