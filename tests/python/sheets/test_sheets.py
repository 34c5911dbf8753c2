"""A sheet goes out, is filled in as a spreadsheet program would, and comes back through `load gold`."""

import csv
import json
from pathlib import Path
from xml.etree import ElementTree

import openpyxl
import pytest

from citegauge.database import connect
from citegauge.errors import BadInput
from citegauge.loading.kinds import known_labels
from citegauge.sheets import write_sheet

IDS = [("007", "01"), ("1e5", "1.10"), ("12345678901234567890", None), ("=1+1", "1-2"), ("TRUE", "3"), ("blank", "1")]
TEXTS = ['=HYPERLINK("x")', "+1", "-1", "@a", "한국어\n둘째 줄", "x" * 40_000]
ITEMS = [
    {"suite": "default", "run_id": run_id, "claim_id": claim_id, "question": "Why?", "text": text, "sources": "[1] S"}
    for (run_id, claim_id), text in zip(IDS, TEXTS, strict=True)
]
LABELS = ["supported", "partial", "misattributed", "hallucinated", "unverifiable", ""]
EXPECTED = [(*ids, label) for ids, label in zip(IDS, LABELS, strict=True) if label]
SHEETS = [Path("sheet.csv"), Path("sheet.xlsx")]


def retyped(cell):
    """What a spreadsheet makes of a CSV cell."""
    try:
        return f"{float(cell):G}"
    except ValueError:
        return {"1-2": "02-Jan"}.get(cell, cell)


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as text:
        return list(csv.DictReader(text))


def fill(path):
    if path.suffix == ".xlsx":
        book = openpyxl.load_workbook(path)
        for row, label in enumerate(LABELS, start=2):
            book["Items"][f"G{row}"] = label
        book.save(path)
        return
    rows = [{name: retyped(cell) for name, cell in row.items()} for row in read_csv(path)]
    with path.open("w", encoding="utf-8-sig", newline="") as out:
        writer = csv.DictWriter(out, rows[0], delimiter=";")
        writer.writeheader()
        writer.writerows(row | {"gold_label": label} for row, label in zip(rows, LABELS, strict=True))


@pytest.mark.parametrize("path", SHEETS, ids=str)
def test_ids_survive_and_blank_rows_wait(each_loader, path):
    write_sheet(path, ITEMS)
    assert "0 added" in each_loader.run("gold", path)
    fill(path)
    assert "no label yet: 1" in each_loader.run("gold", path)
    assert each_loader.rows("gold", "run_id, claim_id, gold_label") == EXPECTED


@pytest.mark.parametrize("path", SHEETS, ids=str)
def test_a_sheet_is_replaced_only_once_its_labels_are_stored(each_loader, path):
    write_sheet(path, ITEMS)
    fill(path)
    filled = path.read_bytes()
    with connect(each_loader.gauge.db) as database, pytest.raises(BadInput, match="5 rows whose label"):
        write_sheet(path, ITEMS[-1:], database)
    assert path.read_bytes() == filled
    each_loader.run("gold", path)
    with connect(each_loader.gauge.db) as database:
        write_sheet(path, ITEMS[-1:], database)
    assert "0 added.\n" in each_loader.run("gold", path)


@pytest.mark.parametrize(("name", "content"), [("v.csv", "run_id,judge\na,j\n"), ("v.json", "[{}]"), ("v.xlsx", "?")])
def test_a_file_that_is_no_sheet_is_left_alone(tmp_path, name, content):
    (tmp_path / name).write_text(content)
    with pytest.raises(BadInput, match="left alone"):
        write_sheet(tmp_path / name, ITEMS)
    assert (tmp_path / name).read_text() == content


def test_no_csv_cell_is_a_formula(tmp_path):
    write_sheet(tmp_path / "sheet.csv", ITEMS)
    rows = read_csv(tmp_path / "sheet.csv")
    assert not [cell for row in rows for cell in row.values() if cell.startswith(tuple("=+-@"))]
    assert rows[0]["text"] == "'" + TEXTS[0]


def test_the_workbook_has_a_drop_down_a_guide_and_wrapped_text(tmp_path):
    write_sheet(tmp_path / "sheet.xlsx", ITEMS)
    book = openpyxl.load_workbook(tmp_path / "sheet.xlsx")
    items = book["Items"]
    (drop_down,) = items.data_validations.dataValidation
    assert (str(drop_down.sqref), drop_down.formula1) == ("G2:G7", f'"{",".join(known_labels())}"')
    assert set(known_labels()) <= {cell.value for cell in book["Guide"]["A"]}
    assert {cell.data_type for row in items for cell in row if cell.value} == {"s"}
    assert (items["E2"].value, items["E2"].alignment.wrap_text) == (TEXTS[0], True)
    assert items["E7"].value.endswith("cut to fit a spreadsheet]")


def test_label_studio_tasks_come_back(loader):
    write_sheet(Path("tasks.json"), ITEMS)
    tasks = json.loads(Path("tasks.json").read_bytes())
    config = ElementTree.parse("tasks.xml")
    assert {pane.get("value")[1:] for pane in config.iter("Text")} <= tasks[0]["data"].keys()
    assert tuple(choice.get("value") for choice in config.iter("Choice")) == known_labels()
    for number, (task, label) in enumerate(zip(tasks, LABELS, strict=True)):
        result = {"from_name": config.find("Choices").get("name"), "type": "choices", "value": {"choices": [label]}}
        task.update(id=number, annotations=[{"completed_by": 1, "result": [result]}] if label else [])
    loader.run("--from", "label-studio", loader.write("export.json", tasks))
    assert loader.rows("gold", "run_id, claim_id, gold_label") == EXPECTED


def test_from_sample_to_labels(engine, new_gauge):
    gauge = new_gauge(engine)
    run_ids = [f"{number:03}" for number in range(30)]
    gauge.insert("runs", [{"run_id": run_id, "answer": f"Answer {run_id} [1]."} for run_id in run_ids])
    gauge.insert("sources", [{"run_id": run_id, "source_id": "1", "text": f"Source {run_id}"} for run_id in run_ids])
    gauge.insert("verdicts", [{"run_id": run_id, "judge": "j", "score": int(run_id) % 2} for run_id in run_ids])
    gauge.run("sample", 12, "--judge", "j", "--out", "sheet.xlsx")

    book = openpyxl.load_workbook(gauge.folder / "sheet.xlsx")
    header, *rows = book["Items"].values
    assert header == ("suite", "run_id", "claim_id", "question", "text", "sources", "gold_label", "labeler", "note")
    assert [row[4:6] for row in rows] == [(f"Answer {row[1]} [1].", f"[1]\nSource {row[1]}") for row in rows]
    for number in range(2, 7):
        book["Items"][f"G{number}"] = "Supported."
    book.save(gauge.folder / "sheet.xlsx")
    gauge.run("load", "gold", "sheet.xlsx")

    gauge.run("sample", 12, "--judge", "j", "--out", "rest.csv")
    assert [row["run_id"] for row in read_csv(gauge.folder / "rest.csv")] == [row[1] for row in rows[5:]]
    labelled = gauge.select("v_citation_gold_sample", gold_label="supported")
    assert {row["run_id"] for row in labelled} == {row[1] for row in rows[:5]}


def test_a_second_labelers_sheet_is_kept_though_it_agrees_with_the_first(loader):
    sheet = "suite,run_id,sources,gold_label,labeler\ndefault,a,,supported,{}\n"
    loader.load("gold", "first.csv", sheet.format("first"))
    second = loader.folder / loader.write("second.csv", sheet.format("second"))
    with connect(loader.gauge.db) as database, pytest.raises(BadInput, match="left alone"):
        write_sheet(second, ITEMS, database)
