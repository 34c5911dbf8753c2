"""Time sensitivity, the oracle and the illusion, built far from UTC and years from today."""

import csv
import os
from collections import defaultdict
from unittest import mock

import pytest
from sklearn.metrics import cohen_kappa_score, confusion_matrix, f1_score
from statsmodels.stats.inter_rater import cohens_kappa
from statsmodels.stats.proportion import confint_proportions_2indep, proportion_confint

DAY = "2024-06-15"
FAR_ZONE = "Pacific/Kiritimati"

# A question, its answer, and the class with what decides it.
CLASSES = [
    (None, "Water boils at 100 degrees at sea level.", "static", "timeless"),
    (None, "The mayor of Corvane is Ada Quill.", "slow", "office"),
    (None, "Ada Quill was the mayor of Corvane.", "static", "past_tense"),
    (None, "The latest release is 4.2.", "volatile", "latest"),
    (None, "A ticket costs $12.", "volatile", "price"),
    (None, "As of March 2019, the latest release is 4.2.", "static", "past_date"),
    (None, "As of 2023, a ticket costs $12.", "volatile", "price"),
    (None, "Ada Quill has been the mayor since 2019.", "slow", "office"),
    (None, "The firm employs 2000 people.", "slow", "count"),
    (None, "The ampere measures electric current.", "static", "none"),
    (None, "The current capital of the realm is Elsmoor.", "volatile", "now"),
    (None, "현재 기준금리는 3.5%입니다.", "volatile", "price"),
    (None, "한국은행 총재는 김가온입니다.", "slow", "office"),
    (None, "2019년 당시 기준금리는 1.25%였다.", "static", "past_date"),
    ("Who is the CEO of Brindle?", "Ada Quill.", "slow", "office"),
    ("Who was the CEO of Brindle in 2015?", "Ada Quill.", "static", "past_date"),
    ("How many goals has Ada Quill scored?", "41", "volatile", "running_total"),
    ("How many legs does a beetle have?", None, "static", "fixed"),
    ("Has the canal reached Elsmoor?", None, "slow", "unfinished"),
    ("What is it that has reached Elsmoor?", None, "static", "none"),
    (None, "The Kiln-Queue holds 14 pots.", "volatile", "own"),
    (None, "The founding fee is $5.", "static", "own"),
    (None, "The berth by the mill is taken.", "slow", "own"),
    (None, "We sold 100 boats.", "static", "past_tense"),
]
OWN_CUES = {"kiln queue": "volatile", "Founding fee": "static", "berth * taken": "slow", "s_ld %": "volatile"}

FACTS = [
    ("mayor", "Ada Quill", "2016", "2021-05", "2024-06"),
    ("mayor", "Bo Marsh", "2021-05", "2024-03-10", "2024-06"),
    ("mayor", "Cyrus Véle", "2024-03-10", None, "2024-06"),
    ("chairs", "Ada Quill", "2020", None, "2024"),
    ("chairs", "Bo Marsh", "2022", None, "2024"),
    ("returned", "Ada Quill", "2010", "2014", "2024"),
    ("returned", "Ada Quill", "2022", None, "2024"),
    ("unchecked", "Ada Quill", "2016", None, "2021-01-01"),
    ("fee", "$1,200", "2020", "2023", "2024-06-01"),
    ("fee", "$200", "2024-01-01", None, "2024-06-01"),
    ("총재", "김가온", "2018", "2022", "2024-06"),
    ("총재", "이나래", "2022", None, "2024-06"),
]
BY_FACT = [
    ("mayor", "The mayor is Cyrus Vele.", DAY, "current", "valid"),
    ("mayor", "The mayor is Bo Marsh.", DAY, "stale", "superseded"),
    ("mayor", "The mayor is Bo Marsh.", "2023-01-01", "current", "valid"),
    ("mayor", "The mayor is Marsh.", DAY, "stale", "superseded"),
    ("mayor", "The mayor is Jo Marsh.", DAY, "unknown", "no_value_stated"),
    ("mayor", "The mayor is Cyrus Véle, who succeeded Bo Marsh.", DAY, "current", "valid"),
    ("mayor", "The mayor is not Cyrus Véle.", DAY, "unknown", "no_value_stated"),
    ("mayor", "The mayor is no longer Bo Marsh but Cyrus Véle.", DAY, "current", "valid"),
    ("mayor", "Bo Marsh is no longer the mayor.", DAY, "unknown", "no_value_stated"),
    ("mayor", "The mayor is Cyrus Véle.", "2023-01-01", "unknown", "not_yet_valid"),
    ("mayor", "The mayor is Ada Quill.", "2021-05-20", "unknown", "date_too_coarse"),
    ("mayor", "The mayor is Ada Quill.", None, "unknown", "no_answer_date"),
    ("mayor", "In 2018 the mayor was Ada Quill.", DAY, "not_applicable", "static"),
    ("chairs", "The chairman is Ada Quill.", DAY, "current", "valid"),
    ("chairs", "The chairman is Bo Marsh.", DAY, "current", "valid"),
    ("returned", "The mayor is Ada Quill.", DAY, "current", "valid"),
    ("unchecked", "The mayor is Ada Quill.", DAY, "unknown", "check_too_old"),
    ("fee", "The fee is $1200.", DAY, "stale", "superseded"),
    ("fee", "The fee is $200.", DAY, "current", "valid"),
    ("fee", "The fee is $2000.", DAY, "unknown", "no_value_stated"),
    ("총재", "총재는 이나래입니다.", DAY, "current", "valid"),
    ("총재", "총재는 김가온입니다.", DAY, "stale", "superseded"),
]
# A claim, its day, the days of the sources that it cites, its verdict and reason, and whether it is an illusion.
FARE, MAYOR = "The fare is currently $3", "The mayor is Ada Quill"
BY_SOURCE = [
    (FARE, DAY, ["2024-03-17"], "current", "recent_source", False),
    (FARE, DAY, ["2024-03-16"], "stale", "old_source", True),
    (FARE, "2001-06-15", ["2001-06-01"], "current", "recent_source", False),
    (FARE, "2090-06-15", ["2090-06-01"], "current", "recent_source", False),
    (FARE, DAY, ["2019-01-01", "2024-06-01"], "current", "recent_source", False),
    (FARE, DAY, ["2019-01-01", None], "unknown", "undated_source", True),
    (FARE, DAY, ["2024-06-16"], "unknown", "future_source", True),
    (FARE, DAY, [], "unknown", "no_source", True),
    (FARE, None, ["2024-06-01"], "unknown", "no_answer_date", False),
    ("As of 2024, the price is $3", DAY, [None], "unknown", "undated_source", True),
    ("The price is $3", DAY, [None], "unknown", "undated_source", False),
    (MAYOR, DAY, ["2023-01-01"], "current", "recent_source", False),
    (MAYOR, DAY, ["2021-01-01"], "stale", "old_source", False),
    ("The bridge opened in 2023", DAY, [None], "not_applicable", "static", False),
]
# How many of a config's answers are current, stale, illusions with no date, and silent.
CONFIGS = {"old": (30, 10, 20, 0), "new": (52, 2, 6, 0), "silent": (0, 0, 0, 60)}


def add_answer(rows, suite, run_id, claim, day, published, **columns):
    key = {"suite": suite, "run_id": str(run_id)}
    markers = "".join(f"[{number}]" for number in range(len(published)))
    rows["runs"].append(key | {"answer": f"{claim} {markers}.", "answered_at": day} | columns)
    rows["sources"] += [key | {"source_id": str(n), "published_at": when} for n, when in enumerate(published)]
    # A fresh source counts only where it is cited.
    rows["sources"].append(key | {"source_id": "9", "published_at": day})


def gold_class(number):
    return CLASSES[number if number % 4 else (number + 1) % len(CLASSES)][2]


def scenarios():
    rows = defaultdict(list)
    for number, (question, answer, *_) in enumerate(CLASSES):
        key = {"suite": "classes", "run_id": str(number)}
        rows["runs"].append(key | {"question": question, "answer": answer, "answered_at": DAY})
        rows["time_gold"].append(key | {"time_sensitivity": gold_class(number)})
    loaded = {"suite": "loaded", "run_id": "1", "claim_id": "1"}
    rows["claims"].append(loaded | {"text": "The latest price is $3.", "time_sensitivity": "static"})
    names = ("fact_id", "value", "valid_from", "valid_to", "checked_at")
    rows["facts"] = [{"suite": "facts", **dict(zip(names, fact, strict=True))} for fact in FACTS]
    for number, (fact_id, answer, day, *_) in enumerate(BY_FACT):
        run = {"fact_id": fact_id, "answer": answer, "answered_at": day}
        rows["runs"].append({"suite": "facts", "run_id": str(number), **run})
    for number, (claim, day, published, *_) in enumerate(BY_SOURCE):
        add_answer(rows, "sources", number, claim, day, published)
    kinds = [("The price is $3", [DAY]), ("The price is $3", ["2020-01-01"]), ("In 2024 the price is $3", [None])]
    for config, counts in CONFIGS.items():
        answers = [kind for kind, n in zip([*kinds, ("No idea", [])], counts, strict=True) for _ in range(n)]
        for number, (claim, published) in enumerate(answers):
            asked = {"config": config, "question": "What is the price?"}
            add_answer(rows, "configs", f"{config}{number}", claim, DAY, published, **asked)
    add_answer(rows, "configs", "experiment", FARE, DAY, [], config="new", arm="oracle")
    add_answer(rows, "long", 1, "how many has the last first " * 20_000, DAY, [DAY])
    return rows


def load(gauge, kind, *lines):
    path = gauge.folder / f"{kind}.csv"
    with path.open("w", newline="") as file:
        csv.writer(file).writerows(lines)
    gauge.run("load", kind, path)


@pytest.fixture(scope="module")
def gauge(engine, new_gauge):
    gauge = new_gauge(engine)
    for kind, rows in scenarios().items():
        gauge.insert(kind, rows)
    with mock.patch.dict(os.environ, TZ=FAR_ZONE, PGTZ=FAR_ZONE):
        load(gauge, "time_cues", ("cue", "time_sensitivity"), *OWN_CUES.items())
        # Bo Marsh's last day is 10 March. In UTC, the first moment is on it and the second after it.
        moments = {"on": "2024-03-11T08:00:00+09:00", "after": "2024-03-10T20:00:00-08:00", "bare": "2024-03-10 23:30"}
        lines = [("zones", name, "mayor", "The mayor is Bo Marsh.", moment) for name, moment in moments.items()]
        load(gauge, "runs", ("suite", "run_id", "fact_id", "answer", "answered_at"), *lines)
        gauge.insert("facts", [fact | {"suite": "zones"} for fact in gauge.select("facts", fact_id="mayor")])
        gauge.build()
    return gauge


def found(gauge, suite, *columns):
    rows = sorted(gauge.select("v_citation_recency", suite=suite), key=lambda row: int(row["run_id"]))
    return [tuple(row[column] for column in columns) for row in rows]


def test_the_class_comes_from_the_claim_and_its_question(gauge):
    classes = found(gauge, "classes", "time_sensitivity", "cue_kind")
    assert [case[:2] + result for case, result in zip(CLASSES, classes, strict=True)] == CLASSES


def test_a_loaded_class_outranks_every_cue(gauge):
    assert found(gauge, "loaded", "time_sensitivity", "cue_kind", "verdict") == [("static", "loaded", "not_applicable")]
    assert gauge.one("v_citation_claims", suite="loaded")["time_sensitivity"] == "static"


def test_a_fact_decides_as_of_the_day_of_the_answer(gauge):
    verdicts = found(gauge, "facts", "verdict", "reason")
    assert [case[:3] + result for case, result in zip(BY_FACT, verdicts, strict=True)] == BY_FACT


def test_without_a_fact_the_age_of_the_cited_sources_decides(gauge):
    verdicts = found(gauge, "sources", "verdict", "reason", "is_illusion")
    assert [case[:3] + result for case, result in zip(BY_SOURCE, verdicts, strict=True)] == BY_SOURCE


def test_a_day_is_a_day_in_utc(gauge):
    verdicts = {row["run_id"]: row["verdict"] for row in gauge.select("v_citation_recency", suite="zones")}
    assert verdicts == {"on": "current", "after": "stale", "bare": "current"}


def test_a_page_with_no_full_stop_is_classed_too(gauge):
    assert set(found(gauge, "long", "verdict")) == {("current",)}


def test_agreement_with_gold_matches_outside_libraries(gauge):
    ours, gold = [case[2] for case in CLASSES], [gold_class(number) for number in range(len(CLASSES))]
    row = gauge.one("v_citation_time_eval", suite="classes", classes="three")
    outside = cohens_kappa(confusion_matrix(gold, ours))
    assert (row["kappa"], row["kappa_low"]) == pytest.approx((outside.kappa, outside.kappa_low), abs=1e-4)
    assert row["macro_f1"] == pytest.approx(f1_score(gold, ours, average="macro"))
    ours, gold = ([name == "static" for name in names] for names in (ours, gold))
    row = gauge.one("v_citation_time_eval", suite="classes", classes="two")
    expected = (cohen_kappa_score(gold, ours), f1_score(gold, ours, average="macro"))
    assert (row["kappa"], row["macro_f1"]) == pytest.approx(expected)


def test_the_proxy_stands_beside_the_rate_and_its_bounds(gauge):
    row = gauge.one("v_citation_recency_summary", suite="configs", config="old")
    rates = ("year_mention_rate", "current_rate", "current_rate_min", "current_rate_max", "illusion_rate")
    assert [row[name] for name in rates] == pytest.approx([20 / 60, 30 / 40, 30 / 60, 50 / 60, 20 / 60])
    interval = (row["illusion_rate_low"], row["illusion_rate_high"])
    assert interval == pytest.approx(proportion_confint(20, 60, method="wilson"), abs=1e-4)


def test_the_difference_in_illusions_has_newcombes_interval(gauge):
    row = gauge.one("v_citation_recency_comparison", suite="configs", baseline="old", candidate="new")
    interval = (row["illusion_rate_delta_low"], row["illusion_rate_delta_high"])
    assert interval == pytest.approx(confint_proportions_2indep(6, 60, 20, 60, method="newcomb"), abs=1e-4)


def test_fewer_illusions_promote_a_config_and_silence_does_not(gauge):
    rows = gauge.select("v_citation_recency_comparison", suite="configs")
    decisions = {(row["baseline"], row["candidate"]): (row["illusion_decision"], row["decision"]) for row in rows}
    assert decisions["old", "new"] == ("promote", "promote")
    assert decisions["new", "old"] == ("reject", "reject")
    assert decisions["old", "silent"] == ("undecided", "undecided")


def test_the_gate_passes_on_fewer_illusions(gauge):
    output = gauge.run("gate", "--recency", "--baseline", "old", "--candidate", "new").stdout
    assert output.startswith("PASS illusions in suite configs")
    assert "changes by -0.233" in output


@pytest.mark.parametrize("engine", ["duckdb"], indirect=True)
@pytest.mark.parametrize(
    ("options", "status", "message"),
    [
        (["--candidate", "silent"], 1, "fewer current answers too"),
        (["--candidate", "o'ther"], 2, "The config o'ther has no answers"),
        (["--candidate", "new", "--min-kappa", 0.5], 2, "takes a baseline, a candidate"),
    ],
)
def test_the_gate_says_why_it_does_not_pass(gauge, options, status, message):
    done = gauge.run("gate", "--recency", "--baseline", "old", *options, expect=status)
    assert message in done.stdout + done.stderr
