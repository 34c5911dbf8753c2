"""How fields are matched to columns, and cells turned into values."""

import math
from datetime import datetime

import pytest

DAY, MORNING = datetime(2024, 3, 14), datetime(2024, 3, 14, 9, 30)
READINGS = {
    "judged_at": {
        **dict.fromkeys(["2024-03-14", "2024/3/14", "14.03.2024", "14/03/2024", "3/14/2024", "20240314"], DAY),
        **dict.fromkeys(["14 Mar 2024", "March 14, 2024", "2024년 3월 14일", "2024. 3. 14."], DAY),
        **dict.fromkeys(["2024-03-14T09:30:00Z", "2024-03-14T18:30:00+09:00", "3/14/2024 9:30 AM"], MORNING),
        **dict.fromkeys(["1710408600", "1710408600000"], MORNING),
        "NaT": None,
    },
    "cost_usd": {"$0.25": 0.25, "0,25": 0.25, "25%": 0.25, "1,234.5": 1234.5, "2.5e-1": 0.25, "N/A": None, "nan": None},
    "ok": {"TRUE": True, "Yes": True, "1": True, "1.0": True, "f": False, "no": False, "0": False, "": None},
    "error": {"None": None, "null": None, "FALSE": None, "no": None, "-": None, "429": "429", "true": "true"},
    "claim_id": {"01": "01", "NaN": None, "": None},
}


@pytest.mark.parametrize("column", READINGS)
def test_spellings(loader, column):
    rows = "".join(f'r,j,pass,"{text}"\n' for text in READINGS[column])
    loader.load("verdicts", "v.csv", f"run_id,judge,label,{column}\n{rows}")
    assert loader.rows("verdicts", column) == list(READINGS[column].values())


def test_a_date_with_two_meanings_needs_its_format(loader):
    assert "--date-format" in loader.refusal("runs", "r.csv", "run_id,answered_at\na,01/02/2024\n")
    loader.run("runs", "r.csv", "--date-format", "%d/%m/%Y")
    assert loader.rows("runs", "answered_at") == [datetime(2024, 2, 1)]


def test_a_year_or_month_of_a_fact_stays_one(loader):
    loader.load("facts", "f.csv", "fact_id,value,valid_from\nf,a,2019\nf,b,May 2020\nf,c,14 Mar 2024\n")
    assert loader.rows("facts", "valid_from") == ["2019", "2020-05", "2024-03-14"]


def test_lists(each_loader):
    cells = ['"[""1"", ""2""]"', "\"['1', '2']\"", '"[1, 2]"', "[1][2]", '"1, 2"']
    rows = "".join(f"r,{number},text,{cell}\n" for number, cell in enumerate(cells))
    each_loader.load("claims", "c.csv", f"run_id,claim_id,text,source_ids\n{rows}")
    assert each_loader.rows("claims", "source_ids") == [["1", "2"]] * len(cells)


def test_a_nan_score_is_stored_as_nan(each_loader):
    each_loader.load("verdicts", "v.jsonl", '{"run_id": "a", "judge": "j", "score": NaN}\n')
    assert math.isnan(*each_loader.rows("verdicts", "score"))


def test_a_failed_call_may_have_anything_for_a_score(loader):
    loader.load("verdicts", "v.csv", "run_id,judge,score,error\na,j,<html>,502\n")
    assert loader.rows("verdicts", "score, error") == [(None, "502")]


def test_an_id_written_as_a_float_is_whole(loader):
    loader.load("runs", "r.json", [{"run_id": 7.0}, {"run_id": "8.0"}])
    assert loader.rows("runs", "run_id") == ["7", "8.0"]


@pytest.mark.parametrize(("run_id", "remark"), [("7.0", "ends in .0"), ("1.23457E+19", "has rounded")])
def test_an_id_that_looks_altered_is_remarked_on(loader, run_id, remark):
    assert remark in loader.load("runs", "r.csv", f"run_id\n{run_id}\n")


def test_map_takes_fields_paths_and_templates(loader):
    records = [{"doc": 1, "system": "a", "out": {"votes": [{"verdict": "pass"}]}, "label": "ignored"}]
    options = ["--map", "run_id={doc}-{system}", "--map", "label=out.votes.0.verdict", "--set", "judge=it's"]
    loader.load("verdicts", "v.json", records, *options)
    assert loader.rows("verdicts", "suite, run_id, judge, label") == [("default", "1-a", "it's", "pass")]


def test_a_missing_column_is_mended_by_the_map_that_its_error_gives(loader):
    message = loader.refusal("verdicts", "v.csv", "entry_id,provider,predicted_verdict\n1,gpt,Supported\n")
    assert "Its columns are: entry_id, provider, predicted_verdict." in message
    loader.run("verdicts", "v.csv", *message.partition("Try: ")[2].split())
    assert loader.rows("verdicts", "run_id, judge, label") == [("1", "gpt", "Supported")]


def test_a_wide_table_has_a_judge_a_column(each_loader):
    said = each_loader.load("verdicts", "v.csv", "run_id,gpt,nli\na,pass,0.9\nb,,0.1\n", "--wide=gpt", "--wide=nli")
    assert "no verdict in gpt: 1" in said
    assert each_loader.rows("verdicts", "run_id, judge, label, score") == [
        ("a", "gpt", "pass", None),
        ("a", "nli", None, 0.9),
        ("b", "nli", None, 0.1),
    ]


def test_common_spellings_of_gold_are_known(loader):
    labels = ["Partially supported", "NOT_SUPPORTED", "Source unavailable", "Supported.", "pass", "fail", "yes", "no"]
    loader.load("gold", "g.json", [{"run_id": n, "gold_label": label} for n, label in enumerate(labels)])
    assert loader.rows("gold", "gold_label") == labels


def test_unknown_gold_is_refused_until_it_has_an_alias(each_loader):
    message = each_loader.refusal("gold", "g.csv", "run_id,gold_label\na,pass\nb,Meh\n")
    assert "g.csv, row 3, column gold_label: 'Meh' is not a known label" in message
    each_loader.load("label_aliases", "a.csv", "alias,label\nmeh,partial\n")
    assert "2 added" in each_loader.run("gold", "g.csv")


def test_an_unknown_judge_label_is_stored_and_named(loader):
    said = loader.load("verdicts", "v.csv", "run_id,judge,label\na,j,PARSE_ERROR\nb,j,PARSE_ERROR\nc,j,pass\n")
    assert "3 added" in said
    assert "counts as a failed call: 'PARSE_ERROR' (2)." in said


def test_random_sample_marks_the_labels(loader):
    loader.load("gold", "g.csv", "run_id,gold_label\na,pass\n", "--random-sample")
    assert loader.rows("gold", "random_sample") == [True]


def test_a_column_of_true_labels_is_not_taken_for_the_mapped_verdict(loader):
    table, judge = "run_id,label,pred\na,yes,no\n", ["--set", "judge=j", "--map", "supported=pred"]
    assert "--map label= to ignore it" in loader.refusal("verdicts", "v.csv", table, *judge)
    loader.load("verdicts", "v.csv", table, *judge, "--map", "label=")
    loader.load("verdicts", "wide.csv", "run_id,supported,nli\nb,yes,0.1\n", "--wide", "nli")
    assert loader.rows("verdicts", "label, supported, score") == [(None, False, None), (None, None, 0.1)]


def test_a_message_passes_on_no_terminal_escape(loader):
    assert "\x1b" not in loader.refusal("verdicts", "v.csv", "x,\x1b]0;title\x07\n1,2\n")
