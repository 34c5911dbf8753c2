"""A table for people to fill in, as CSV or Excel. A spreadsheet neither runs its text nor alters its ids."""

import csv
import json
import re
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from citegauge.errors import BadInput
from citegauge.loading.mapping import EXACT_IDS
from citegauge.loading.options import Options
from citegauge.loading.readers import read_source, text_rows
from citegauge.loading.readers.json_files import Record
from citegauge.loading.workspace import open_workspace

SUFFIXES = (".csv", ".xlsx")
# Excel's limit is 32,767 UTF-16 units.
MAX_CELL = 32_000
_CUT = " […cut to fit a spreadsheet]"
_FORMULA = re.compile(r"'*(\s*[=+\-@＝＋－＠]|[\t\r])")
# A small whole number, or a word that no spreadsheet takes for a truth value or a date.
_SAFE_ID = re.compile(
    r"0|[1-9][0-9]{0,10}|(?!true$|false$|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z][\w.:/-]*", re.I | re.A
)
_LINE_HEIGHT, _MAX_HEIGHT = 15, 400


@dataclass(frozen=True)
class Column:
    """`choices` makes a drop-down, and maps each choice to its meaning. `is_id` text must come back unchanged."""

    name: str
    width: int = 14
    is_id: bool = False
    choices: Mapping[str, str] | None = None


def write_table(path: Path, columns: Sequence[Column], rows: Sequence[Record], guide: Sequence[str] = ()) -> None:
    """Replaces the file. A list is written as JSON. `guide` has paragraphs for a workbook's second sheet."""
    if path.suffix.lower() not in SUFFIXES:
        raise BadInput(f"{path}: the name of a sheet ends in .csv or .xlsx.")
    cells = [[_text(row.get(column.name)) for column in columns] for row in rows]
    with replacing(path) as draft:
        if path.suffix.lower() == ".csv":
            _write_csv(draft, columns, cells)
        else:
            _write_workbook(draft, columns, cells, guide)


def read_table(path: Path, needed: Sequence[str], encoding: str = "utf-8") -> list[dict[str, str]]:
    """The rows of a table that `write_table` wrote and someone has filled in, keyed by its own column names."""
    with open_workspace(None) as workspace:
        source = read_source(workspace, path, "", needed, Options(encoding=encoding))
        names = {field.name: field.name.lower().replace(" ", "_") for field in source.fields}
        if missing := [name for name in needed if name not in names.values()]:
            raise BadInput(f"{path} has no column {', '.join(missing)}.")
        rows = [{names[name]: text for name, text in row.items()} for row in text_rows(workspace, source)]
    for row in rows:
        if path.suffix.lower() == ".csv":
            row.update({name: text[1:] for name, text in row.items() if text[:1] == "'" and _FORMULA.match(text)})
        try:
            row.update(json.loads(row.pop(EXACT_IDS, "") or "{}"))
        except TypeError, ValueError:
            raise BadInput(f"{path}: the column {EXACT_IDS} has been edited.") from None
    return rows


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A private draft, which takes the file's place once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".citegauge-") as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)
        yield draft
        draft.replace(path)


def without_formula(text: str) -> str:
    """A CSV cell that a spreadsheet shows and does not run."""
    return f"'{text}" if _FORMULA.match(text) else text


def _text(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False) if isinstance(value, list) else "" if value is None else str(value)
    units = text.encode("utf-16-le")
    return text if len(units) <= 2 * MAX_CELL else units[: 2 * MAX_CELL].decode("utf-16-le", "ignore") + _CUT


def _write_csv(path: Path, columns: Sequence[Column], cells: list[list[str]]) -> None:
    # CSV has no types, so a spreadsheet saves 007 as 7. Such an id is repeated inside JSON, which it leaves alone.
    fragile = [
        {
            c.name: text
            for c, text in zip(columns, row, strict=True)
            if c.is_id and text and not _SAFE_ID.fullmatch(text)
        }
        for row in cells
    ]
    rows = [list(map(without_formula, row)) for row in cells]
    header = [column.name for column in columns]
    if any(fragile):
        header.append(EXACT_IDS)
        for row, ids in zip(rows, fragile, strict=True):
            row.append(json.dumps(ids) if ids else "")
    # Excel takes a file without a byte-order mark for the local code page.
    with path.open("w", encoding="utf-8-sig", newline="") as out:
        csv.writer(out).writerows([header, *rows])


def _write_workbook(path: Path, columns: Sequence[Column], cells: list[list[str]], guide: Sequence[str]) -> None:
    import xlsxwriter  # type: ignore[import-untyped]

    with path.open("wb") as out, xlsxwriter.Workbook(out, {"in_memory": True}) as workbook:
        plain = {"text_wrap": True, "valign": "top", "num_format": "@"}
        body, to_fill = workbook.add_format(plain), workbook.add_format(plain | {"bg_color": "#FFF8DC", "border": 4})
        # Some versions of Excel show long text in a cell of the text format as ####.
        prose = workbook.add_format({"text_wrap": True, "valign": "top"})
        heading = workbook.add_format({"bold": True, "bottom": 1, "valign": "top"})
        sheet = workbook.add_worksheet("Items")
        sheet.freeze_panes(1, 0)
        for x, column in enumerate(columns):
            style = to_fill if column.choices else body if column.is_id else prose
            sheet.set_column(x, x, column.width)
            sheet.write_string(0, x, column.name, heading)
            for y, row in enumerate(cells, start=1):
                if row[x]:
                    sheet.write_string(y, x, row[x], style)
                else:
                    sheet.write_blank(y, x, None, style)
            if column.choices and cells:
                sheet.data_validation(1, x, len(cells), x, {"validate": "list", "source": list(column.choices)})
        for y, row in enumerate(cells, start=1):
            sheet.set_row(y, max(_height(text, column.width) for column, text in zip(columns, row, strict=True)))

        meanings = [pair for column in columns for pair in (column.choices or {}).items()]
        if guide or meanings:
            help_sheet = workbook.add_worksheet("Guide")
            help_sheet.set_column(0, 0, 16)
            help_sheet.set_column(1, 1, 100)
            for y, (term, text) in enumerate([*(("", paragraph) for paragraph in guide), *meanings]):
                help_sheet.write_string(y, 0, term, workbook.add_format({"bold": True, "valign": "top"}))
                help_sheet.write_string(y, 1, text, prose)


def _height(text: str, width: int) -> int:
    """Enough for the wrapped text. Korean and Japanese take three bytes a character, and twice the width."""
    lines = sum((len(line) + len(line.encode())) // 2 // width + 1 for line in text.split("\n"))
    return min(_MAX_HEIGHT, _LINE_HEIGHT * lines + 3)
