"""Files are loaded again as they grow, are corrected, or come back from a second labeler."""

import random

from citegauge.loading.kinds import kinds

VERDICTS = "run_id,judge,label,error\na,j,pass,\nb,j,,timeout\nb,j,,timeout\n"


def gold(label):
    return f"run_id,gold_label\na,{label}\nb,pass\n"


def standing(loader):
    return dict(loader.rows("gold", "run_id, gold_label"))


def test_every_kind_loads_once(each_loader):
    samples = {"text": "2024", "text[]": ["x"], "boolean": True, "timestamp": "2024-01-31", "bigint": 1}
    for kind in kinds().values():
        row = {c.name: c.values[0] if c.values else samples.get(c.data_type, 0.5) for c in kind.columns.values()}
        row |= {"gold_label": "pass"} if kind.name == "gold" else {}
        assert ": 1 added." in each_loader.load(kind.name, f"{kind.name}.json", [row])
        (stored,) = each_loader.rows(kind.name, "*")
        assert None not in stored
        assert "0 added, 1 already stored" in each_loader.run(kind.name, f"{kind.name}.json")
        assert each_loader.rows(kind.name, "*") == [stored]


def test_identical_failed_attempts_are_each_kept_once(each_loader):
    assert "3 added" in each_loader.load("verdicts", "v.csv", VERDICTS)
    assert "0 added, 3 already stored" in each_loader.load("verdicts", "copy.csv", VERDICTS)
    said = each_loader.load("verdicts", "v.csv", VERDICTS + "b,j,,timeout\nb,j,fail,\nc,j,pass,\n")
    assert "3 added, 3 already stored" in said
    assert "their judge has a row for already: 2." in said
    assert each_loader.rows("verdicts", "label") == ["pass", None, None, None, "fail", "pass"]


def test_a_growing_log_ends_as_the_whole_log(each_loader):
    draw = random.Random(1)
    log = [(f"r{draw.randrange(6)}", draw.choice("jk"), draw.choice(["pass", "fail"])) for _ in range(60)]
    for size in (5, 6, 20, 20, 45, 60):
        each_loader.load("verdicts", "v.csv", "\n".join(["run_id,judge,label", *map(",".join, log[:size])]))
    assert each_loader.rows("verdicts", "run_id, judge, label") == log


def test_a_label_can_be_changed_and_changed_back(each_loader):
    for label in ("pass", "fail", "pass", "fail"):
        each_loader.load("gold", "sheet.csv", gold(label))
        assert standing(each_loader) == {"a": label, "b": "pass"}
    assert len(each_loader.rows("gold")) == 5


def test_an_old_sheet_does_not_undo_a_correction(each_loader):
    each_loader.load("gold", "sheet.csv", gold("pass"))
    each_loader.load("gold", "fixes.csv", "run_id,gold_label\na,fail\n")
    assert "that later rows overrule: 1." in each_loader.run("gold", "sheet.csv")
    assert standing(each_loader)["a"] == "fail"
    each_loader.load("gold", "final.csv", gold("pass"))
    assert standing(each_loader)["a"] == "pass"


def test_loading_two_files_that_disagree_twice_changes_nothing(each_loader):
    files = [each_loader.write("first.csv", gold("pass")), each_loader.write("second.csv", gold("fail"))]
    for _ in range(3):
        each_loader.run("gold", *files)
        assert each_loader.rows("gold", "gold_label") == ["pass", "pass", "fail"]


def test_two_labelers_are_both_kept(each_loader):
    each_loader.load("gold", "one/sheet.csv", gold("pass"), "--set", "labeler=one")
    said = each_loader.load("gold", "two/sheet.csv", gold("fail"), "--set", "labeler=two")
    assert said == "two/sheet.csv: gold: 2 added.\n"


def test_a_second_sheet_with_no_labeler_is_remarked_on(each_loader):
    each_loader.load("gold", "one.csv", gold("pass"))
    said = each_loader.load("gold", "two.csv", gold("fail"))
    assert "has labelled already: 1." in said
    assert "--set labeler=NAME" in said


def test_labels_on_unknown_answers_are_remarked_on(each_loader):
    each_loader.load("runs", "r.csv", "run_id\na\n")
    each_loader.load("verdicts", "v.csv", "run_id,judge,label\n007,j,pass\n")
    assert "no stored run" not in each_loader.load("gold", "g.csv", "run_id,gold_label\na,pass\n007,pass\n")
    said = each_loader.load("gold", "g.csv", "suite,run_id,gold_label\n,a,pass\n,7,pass\nother,a,pass\n")
    assert "no stored run or verdict has: 2." in said
    assert "row 3: suite 'default', run_id '7'" in said


def test_a_keyed_row_is_updated_in_the_columns_given(each_loader):
    each_loader.load("runs", "r.csv", "run_id,answer,config\na,Yes,v1\nb,No,v1\n")
    said = each_loader.load("runs", "r.csv", "run_id,config\na,v2\nb,v1\nc,v1\n")
    assert "1 added, 1 updated, 1 already stored" in said
    assert each_loader.rows("runs", "answer, config") == [("Yes", "v2"), ("No", "v1"), (None, "v1")]


def test_two_rows_for_one_key_must_agree(each_loader):
    message = each_loader.refusal("runs", "r.csv", "run_id,answer\na,Yes\nb,Yes\na,No\n")
    assert "row 4, column answer: 'No' differs from 'Yes' in r.csv, row 2" in message
    each_loader.load("runs", "r.csv", "run_id,answer\na,Yes\na,Yes\n")
    assert each_loader.rows("runs", "run_id") == ["a"]


def test_a_reviewed_case_is_not_proposed_again(each_loader):
    for status in ("proposed", "rejected", "proposed"):
        each_loader.load("cases", "c.csv", f"case_id,query,status\nc,Why?,{status}\n")
    assert each_loader.rows("cases", "status") == ["rejected"]


def test_an_older_schema_is_upgraded_and_a_newer_one_refused(engine, new_gauge):
    gauge = new_gauge(engine)
    (gauge.folder / "r.csv").write_text("run_id,fact_id\na,f\n")
    gauge.insert("runs", [{"run_id": "old"}])
    gauge.execute("alter table runs drop column fact_id")
    gauge.run("load", "runs", "r.csv")
    assert {row["run_id"]: row["fact_id"] for row in gauge.select("runs")} == {"old": None, "a": "f"}
    gauge.execute("update citegauge_schema set version = 99")
    assert "A newer citegauge wrote this database" in gauge.run("load", "runs", "r.csv", expect=2).stderr


def test_new_ids_that_duckdb_hashes_like_stored_ones_are_added(each_loader):
    for trials in (range(5), range(5, 10)):
        rows = [f"case-{case:03}-trial-{trial},supported\n" for case in range(500) for trial in trials]
        each_loader.load("gold", f"from-{trials.start}.csv", "run_id,gold_label\n" + "".join(rows))
    assert len(each_loader.rows("gold")) == 5000


def test_a_dated_label_can_be_restored_over_an_undated_one(loader):
    dated = "run_id,gold_label,labeled_at\na,no,2026-01-01\n"
    for name, table in [("1.csv", dated), ("2.csv", "run_id,gold_label\na,yes\n"), ("3.csv", dated)]:
        loader.load("gold", name, table)
    assert loader.rows("gold", "gold_label") == ["no", "yes", "no"]
