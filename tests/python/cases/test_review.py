"""`citegauge cases review`, driven as a person would: write the sheet, fill it in, apply it."""

import csv
import json

import openpyxl
import pytest
from click.testing import CliRunner

from citegauge.cli import main
from citegauge.generator.case_file import Case, Evidence, read_cases, write_cases
from citegauge.generator.decisions import merge

TEXT = "=The mooring permit lasts 30 days and costs 1,500 euros. 계류 허가는 항만청이 내준다."
PROPOSALS = [
    Case(
        case_id=case_id,
        query=query,
        expected_terms=[term],
        expected_doc_ids=["harbour"],
        status="proposed",
        quality=quality,
        evidence=[Evidence(doc_id="harbour", text=TEXT)],
    )
    for case_id, query, term, quality in [
        ("007", "How long does the mooring permit last?", "30 days", 0.9),
        ("cost", "What does the mooring permit cost?", "1,500 euros", 0.6),
        ("ko", "계류 허가는 누가 내주는가?", "항만청", 0.7),
    ]
]


class Desk:
    def __init__(self, folder):
        self.cases, self.sheet = folder / "cases.local.yaml", folder / "review.local.csv"
        self.corpus, self.db = folder / "corpus.jsonl", folder / "citegauge.duckdb"
        self.corpus.write_text(json.dumps({"doc_id": "harbour", "title": "Port Bylaws", "text": TEXT}))
        write_cases(self.cases, merge([], PROPOSALS))
        self.review()

    def run(self, *arguments, expect=0):
        result = CliRunner().invoke(main, ["--db", str(self.db), *map(str, arguments)], catch_exceptions=False)
        assert result.exit_code == expect, result.output
        assert not any(private in result.output for private in ("mooring", "30 days", "항만청"))
        return result.output

    def review(self, *options, expect=0):
        return self.run("cases", "review", self.cases, *options, expect=expect)

    def apply(self, expect=0):
        return self.review("--apply", self.sheet, "--corpus", self.corpus, expect=expect)

    def rows(self):
        with self.sheet.open(encoding="utf-8-sig", newline="") as lines:
            return list(csv.DictReader(lines))

    def fill(self, changes):
        rows = [row | changes.get(row["case_id"], {}) for row in self.rows()]
        with self.sheet.open("w", encoding="utf-8", newline="") as out:
            writer = csv.DictWriter(out, rows[0])
            writer.writeheader()
            writer.writerows(rows)

    def statuses(self):
        return {case.case_id: case.status for case in read_cases(self.cases)}


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


def test_the_weakest_case_comes_first_and_nothing_is_decided(desk):
    assert [(row["case_id"], row["decision"]) for row in desk.rows()] == [("cost", ""), ("ko", ""), ("007", "")]
    assert desk.rows()[0]["evidence"].startswith("'=")
    before = desk.cases.read_bytes()
    desk.apply()
    assert desk.cases.read_bytes() == before


def test_decisions_are_stored_and_outlive_regenerating(desk):
    # A spreadsheet saves the id 007 as 7.
    desk.fill({"007": {"decision": " Accept", "case_id": "7"}, "cost": {"decision": "rejected"}})
    desk.review("--apply", desk.sheet)
    write_cases(desk.cases, merge(read_cases(desk.cases), PROPOSALS))
    assert desk.statuses() == {"007": "accepted", "cost": "rejected", "ko": "proposed"}
    desk.review()
    assert [row["case_id"] for row in desk.rows()] == ["ko"]
    desk.review("--all")
    assert [row["status"] for row in desk.rows()] == ["rejected", "proposed", "accepted"]


def test_an_edit_is_accepted_with_new_offsets_and_can_be_applied_twice(desk):
    desk.fill({"cost": {"decision": "edit", "expected_terms": '["1,500"]'}})
    desk.apply()
    assert "Changed 0" in desk.apply()
    (case,) = (case for case in read_cases(desk.cases) if case.status == "accepted")
    assert case.expected_terms == [TEXT[span.start : span.end] for span in case.answer_spans] == ["1,500"]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"decision": "edit", "expected_terms": '["1500 euros"]'}, "not verbatim"),
        ({"decision": "accept", "query": "What do the Port Bylaws charge?"}, "holds the title"),
        ({"decision": "edit", "query": "Is it 1,500 euros?"}, "holds expected term"),
        ({"decision": "edit", "query": PROPOSALS[0].query}, "same query"),
        ({"decision": "edit", "expected_doc_ids": '["other"]'}, "not in the corpus"),
        ({"decision": "edit", "expected_terms": "1,500"}, "must be a list"),
        ({"decision": "edit"}, "nothing in the row was changed"),
        ({"query": "What is the fee?"}, "has no decision"),
        ({"decision": "maybe"}, "must be one of"),
        ({"decision": "accept", "case_id": "gone"}, "no such case"),
        ({"decision": "reject", "case_id": "ko"}, "two rows"),
    ],
)
def test_a_bad_row_is_named_and_nothing_is_changed(desk, change, message):
    desk.fill({"ko": {"decision": "accept"}, "cost": change})
    output = desk.apply(expect=2)
    assert message in output
    assert f"review.local.csv, case '{change.get('case_id', 'cost')}'" in output
    assert set(desk.statuses().values()) == {"proposed"}


def test_an_edit_needs_documents_which_the_database_can_give(desk):
    desk.fill({"cost": {"decision": "edit", "query": "What is the fee for the permit?"}})
    assert "--corpus" in desk.review("--apply", desk.sheet, expect=2)
    desk.run("load", "documents", desk.corpus)
    desk.review("--apply", desk.sheet)
    assert desk.statuses()["cost"] == "accepted"


def test_an_edit_made_in_the_case_file_is_neither_overwritten_nor_let_through(desk):
    desk.cases.write_text(desk.cases.read_text().replace("- 30 days", "- one month"))
    desk.fill({"007": {"decision": "accept"}})
    assert "changed since" in desk.apply(expect=2)
    desk.sheet.unlink()
    desk.review()
    desk.fill({"007": {"decision": "accept"}})
    assert "not verbatim" in desk.apply(expect=2)


def test_a_sheet_with_unapplied_decisions_is_not_replaced(desk):
    desk.fill({"ko": {"decision": "reject"}})
    assert "never applied" in desk.review(expect=2)
    assert desk.rows()[1]["decision"] == "reject"


def test_a_workbook_goes_round_too(desk):
    desk.sheet = desk.sheet.with_suffix(".xlsx")
    desk.review("--out", desk.sheet)
    workbook = openpyxl.load_workbook(desk.sheet)
    for row, decision in enumerate(["reject", "accept", "accept"], start=2):
        workbook.active.cell(row, 2, decision)
    workbook.save(desk.sheet)
    desk.apply()
    assert desk.statuses() == {"007": "accepted", "cost": "rejected", "ko": "accepted"}
