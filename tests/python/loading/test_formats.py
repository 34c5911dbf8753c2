"""One table, saved in the ways that people and programs save it, gives the same rows."""

import csv
import gzip
import io
import json
import random
import re
from datetime import datetime

import duckdb
import openpyxl
import pytest

HEADER = ["run_id", "judge", "score", "ok", "rationale", "judged_at"]
ROWS = [
    ("007", "gpt", 0.91, True, 'He said "yes", twice; 네', datetime(2024, 3, 14, 10)),
    ("1e5", "gpt", 0.5, True, "two\nlines", datetime(2024, 3, 15)),
    ("12345678901234567890", "gpt", None, False, None, None),
]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def table(rows=(HEADER, *ROWS), **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n"} | dialect).writerows(rows)
    return text.getvalue()


def workbook(merge=None, **sheets):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        if merge:
            sheet.merge_cells(merge)
    book.save(saved)
    return saved.getvalue()


CSV = table()
LINES = "".join(json.dumps(record, default=str) + "\n" for record in RECORDS)
SAVED = {
    "plain.csv": CSV,
    "tabs.tsv": table(delimiter="\t"),
    "semicolons-and-decimal-commas.csv": re.sub(r"0\.(\d)", r"0,\1", table(delimiter=";")),
    "windows.csv": "\ufeff" + table(lineterminator="\r\n", quoting=csv.QUOTE_ALL),
    "header-in-any-case.csv": table([["Run ID", "JUDGE", " Score ", "OK", "Rationale", "judgedAt"], *ROWS]),
    "padded.csv": table([HEADER, *([f"  {cell}\u00a0" if cell is not None else " " for cell in row] for row in ROWS)]),
    "empty-rows.csv": table([HEADER, [], ROWS[0], [""] * 6, ROWS[1], [" "], ROWS[2], []]),
    "title.csv": "Verdicts, March\n\n" + CSV,
    "joined.csv": table([HEADER, ROWS[0], HEADER, *ROWS[1:]]),
    "yes-and-0.csv": CSV.replace("True", "yes").replace("False", "0"),
    "no-last-break.csv": CSV.rstrip("\n"),
    "run[1] 한글.csv": CSV,
    "packed.csv.gz": gzip.compress(CSV.encode(), mtime=0),
    "lines.jsonl": LINES,
    "lines-named-json.json": LINES,
    "array.json": json.dumps(RECORDS, default=str),
    "array-named-lines.jsonl": json.dumps(RECORDS, default=str, indent=1),
    "wrapped.json": json.dumps({"meta": {"models": [{"name": "gpt"}]}, "out": {"rows": RECORDS}}, default=str),
    "plain.xlsx": workbook(Data=[HEADER, *ROWS]),
    "title-and-notes.xlsx": workbook(Notes=[["Read me"]], Data=[["March"], [], HEADER, *ROWS]),
    "merged-cells.xlsx": workbook("B2:B4", Data=[HEADER, *ROWS]),
}


def stored(loader):
    return loader.rows("verdicts", ", ".join(HEADER))


@pytest.mark.parametrize("name", SAVED)
def test_gives_the_clean_rows(loader, name):
    loader.load("verdicts", name, SAVED[name])
    assert stored(loader) == ROWS


def test_parquet(loader):
    loader.write("rows.jsonl", LINES)
    duckdb.sql("copy (from read_json('rows.jsonl')) to 'rows.parquet'")
    loader.run("verdicts", "rows.parquet")
    assert stored(loader) == ROWS


def test_parquet_keeps_lists_structs_and_time_zones(loader):
    columns = "7.0::double as run_id, {'n': 2} as claim, 'Text' as text, [1, 2] as source_ids"
    duckdb.sql(f"copy (select {columns}, timestamptz '2024-03-14 09:00+09' as answered_at) to 'rows.parquet'")
    loader.run("claims", "rows.parquet", "--map", "claim_id=claim.n")
    loader.run("runs", "rows.parquet")
    assert loader.rows("claims", "run_id, claim_id, source_ids") == [("7", "2", ["1", "2"])]
    assert loader.rows("runs", "answered_at") == [datetime(2024, 3, 14)]


def test_standard_input(loader):
    loader.run("verdicts", "-", "--format", "jsonl", stdin=LINES)
    assert stored(loader) == ROWS


@pytest.mark.parametrize("encoding", ["cp949", "utf-16"])
def test_another_encoding_must_be_named(loader, encoding):
    assert "--encoding" in loader.refusal("verdicts", "v.csv", CSV.encode(encoding))
    loader.run("verdicts", "v.csv", "--encoding", encoding)
    assert stored(loader) == ROWS


def test_skipped_rows_and_ignored_columns_are_reported(loader):
    said = loader.load("verdicts", "v.csv", "March\nrun_id,judge,label,colour\na,j,pass,red\n,,,\n")
    assert "The header is row 2" in said
    assert "Columns ignored: colour." in said
    assert "Rows skipped as empty, or as a repeat of the header: 1." in said


def test_one_of_several_tables_must_be_named(loader):
    files = {
        "v.xlsx": workbook(a=[HEADER, ROWS[0]], b=[HEADER, *ROWS]),
        "v.json": json.dumps({"a": RECORDS[:1], "b": RECORDS}, default=str),
    }
    for name, content in files.items():
        assert "--sheet" in loader.refusal("verdicts", name, content)
        loader.run("verdicts", name, "--sheet", "b")
        assert stored(loader) == ROWS


def test_a_point_among_decimal_commas_is_not_guessed(loader):
    rows = [["run_id", "judge", "score", "latency_ms"], ["a", "j", "0,5", "1.250"]]
    for name, content in {"v.csv": table(rows, delimiter=";"), "v.xlsx": workbook(Data=rows)}.items():
        assert "'1.250' is not a number with one meaning" in loader.refusal("verdicts", name, content)


def test_a_field_in_only_the_last_of_many_records_is_read(loader):
    records = [{"run_id": n, "judge": "j", "label": "pass"} for n in range(30_000)]
    records[-1]["error"] = "timeout"
    loader.load("verdicts", "v.jsonl", "\n".join(map(json.dumps, records)))
    assert loader.gauge.rows("select run_id from verdicts where error = 'timeout'") == [{"run_id": "29999"}]


@pytest.mark.parametrize("seed", range(3))
def test_any_text_survives(each_loader, seed):
    pieces = [*"ab,;|\t\"'\\{}[]%$#", "\n", "\r\n", "\\N", "\n\\.\n", "한", "😀", "' or 1=1 --", "{{ x }}"]
    draw = random.Random(seed)
    texts = [f"<{''.join(draw.choices(pieces, k=draw.randrange(12)))}>" for _ in range(200)]
    rows = [(f"{n:03}", text, json.dumps([text, "x"])) for n, text in enumerate(texts)]
    content = table([("case_id", "query", "expected_terms"), *rows], delimiter=",;\t"[seed])
    each_loader.load("cases", "cases.csv", content)
    assert each_loader.rows("cases", "query, expected_terms") == [(text, [text, "x"]) for text in texts]
    each_loader.load(
        "verdicts",
        "v.csv",
        table([("run_id", "judge", "rationale", "ok", "label")] + [(text, "j", text, False, "") for text in texts]),
    )
    assert "0 added" in each_loader.run("verdicts", "v.csv")
    assert each_loader.rows("verdicts", "rationale") == texts


def test_cases_from_yaml(loader):
    loader.load("cases", "c.yaml", "cases:\n- {case_id: a, query: Why, expected_terms: [x], expected_doc_ids: [d]}\n")
    assert loader.rows("cases", "case_id, expected_terms") == [("a", ["x"])]


def test_a_folder_of_documents(loader):
    loader.write("docs/a.md", "\ufeff# Tides\r\n\r\nTwice a day.\r")
    loader.write("docs/sub/b.txt", "  Indented.")
    loader.write("docs/logo.png", b"\x89PNG")
    assert "left out as empty, or not text or Markdown: 1" in loader.run("documents", "docs")
    assert loader.rows("documents", "doc_id, title, text") == [
        ("a.md", "Tides", "# Tides\n\nTwice a day.\n"),
        ("sub/b.txt", "b", "  Indented."),
    ]
