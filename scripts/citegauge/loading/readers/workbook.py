"""Excel workbooks."""

import datetime
import re
from collections.abc import Collection
from dataclasses import replace

import python_calamine

from citegauge.errors import BadInput
from citegauge.loading.readers.delimited import from_rows
from citegauge.loading.readers.source import HEADER_ROWS, File, Source, filled, find_header, is_header
from citegauge.loading.workspace import Workspace

# A spreadsheet keeps this many digits of a number.
_EXACT_BELOW = 1e15
_DECIMAL_COMMA = re.compile(r"-?0,\d+")


def read_workbook(workspace: Workspace, file: File, needed: Collection[str], sheet: str | None) -> Source:
    sheets = {name: rows for name, rows in _sheets(file).items() if any(map(filled, rows))}
    if not sheets:
        raise BadInput(f"{file.name} has no header row.")
    fitting = [name for name, rows in sheets.items() if any(is_header(row, needed) for row in rows[:HEADER_ROWS])]
    if sheet not in sheets and (sheet or len(fitting) > 1):
        raise BadInput(f"{file.name} has the sheets {', '.join(map(repr, sheets))}. Name one with --sheet.")
    name = sheet or next(iter(fitting or sheets))
    rows = sheets[name]
    index = find_header(rows[:HEADER_ROWS], needed)
    source = from_rows(workspace, file.name, index + 1, rows[index], enumerate(rows[index + 1 :]))
    remarks = [f"Only the sheet {name!r} was read."] if len(sheets) > 1 and not sheet else []
    decimal_comma = any(_DECIMAL_COMMA.fullmatch(cell) for row in rows[:HEADER_ROWS] for cell in row)
    return replace(source, remarks=[*remarks, *source.remarks], decimal_comma=decimal_comma)


def _sheets(file: File) -> dict[str, list[list[str]]]:
    try:
        with file.path.open("rb") as stream:
            workbook = python_calamine.CalamineWorkbook.from_filelike(stream)
        merges = not file.name.lower().endswith(".ods")
        names = workbook.sheet_names
        return {name: _rows(workbook.get_sheet_by_name(name, load_merged_cells=merges), merges) for name in names}
    except python_calamine.CalamineError as error:
        raise BadInput(f"{file.name} is not a readable workbook: {error}") from None


def _rows(sheet: python_calamine.CalamineSheet, merges: bool) -> list[list[str]]:
    rows = [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    # A cell that is merged down a column belongs to each of its rows, and is stored in the first alone.
    for (top, left), (bottom, _) in (merges and sheet.merged_cell_ranges) or []:
        for row in rows[top + 1 : bottom + 1]:
            if left < len(row):
                row[left] = rows[top][left]
    return rows


def _text(cell: object) -> str:
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < _EXACT_BELOW:
        return str(int(cell))
    if isinstance(cell, datetime.date):
        return cell.isoformat()
    return str(cell)
