"""CSV and its kin.

DuckDB's sniffer is never used: one bad row makes it guess another layout and drop the rest. The header gives the
layout, and a row that does not fit it is an error.
"""

import csv
import itertools
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from citegauge.errors import BadInput
from citegauge.loading.readers.source import (
    HEADER_ROWS,
    MAX_CELL_BYTES,
    MAX_ROW_BYTES,
    TOO_LONG,
    Field,
    File,
    Source,
    filled,
    find_header,
    is_header,
)
from citegauge.loading.values import trimmed
from citegauge.loading.workspace import Workspace, file_literal, literal

_DELIMITERS = ",\t;|"
_DECIMAL_COMMA = re.compile(r'[;\t|"] *-?0,\d+ *([;\t|"\r]|$)')
NumberedRows = Iterable[tuple[int, Sequence[str]]]


def read_delimited(workspace: Workspace, file: File, needed: Collection[str]) -> Source:
    csv.field_size_limit(MAX_CELL_BYTES)
    head = list(itertools.islice(file.lines(), HEADER_ROWS))
    delimiter, header_row, header = _layout(file, head, needed)

    decimal_comma = any(_DECIMAL_COMMA.search(line) for line in head)

    def body(strict: bool) -> NumberedRows:
        # DuckDB passes over an empty line, unless that is a row of a one-column file.
        rows = itertools.islice(_rows(file, delimiter, strict), header_row, None)
        return ((number, row) for number, row in rows if row or len(header) == 1)

    def place(index: int) -> str:
        return f"row {next(itertools.islice(body(strict=False), index, None))[0]}"

    def reread() -> Source:
        source = from_rows(workspace, file.name, header_row, header, _fitted(file, body(strict=True), len(header)))
        return replace(source, place=place, decimal_comma=decimal_comma)

    # DuckDB takes the first line break for the file's line ending, even a quoted one, and may then find no rows.
    has_break = not {"\r", "\n"}.isdisjoint("".join(header))
    # It also keeps the quotes of a cell that is padded to line up.
    is_aligned = any('  "' in line for line in head)
    if header_row > 1 or file.encoding != "utf-8" or has_break or is_aligned:
        return reread()
    options = f"header = true, delim = {literal(delimiter)}, compression = '{file.compression}'"
    return replace(_source(file, header, options), place=place, decimal_comma=decimal_comma, reread=reread)


def from_rows(workspace: Workspace, name: str, header_row: int, header: Sequence[str], rows: NumberedRows) -> Source:
    """The rows below a header, each with a cell for every column."""
    copy = File(name, workspace.new_file())
    with copy.path.open("w", encoding="utf-8", newline="") as out:
        csv.writer(out, quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(row for _, row in rows)
    options = f"header = false, new_line = '\\n', max_line_size = {MAX_ROW_BYTES}, buffer_size = {MAX_ROW_BYTES}"
    return replace(
        _source(copy, header, options),
        place=lambda index: f"row {header_row + index + 1}",
        remarks=[f"The header is row {header_row}. What is above it was not read."] if header_row > 1 else [],
    )


def _source(file: File, header: Sequence[str], options: str) -> Source:
    cells = [f"cell_{index}" for index in range(len(header))]
    columns = ", ".join(f"{cell}: 'text'" for cell in cells)
    # With the usual null, DuckDB forgives an extra empty cell, which is how an unquoted comma often shows.
    relation = (
        f"read_csv({file_literal(file.path)}, auto_detect = false, hive_partitioning = false, strict_mode = true,"
        f" quote = '\"', escape = '\"', nullstr = chr(1), columns = {{{columns}}}, {options})"
    )
    is_blank = " and ".join(f"{trimmed(cell)} is null" for cell in cells)
    # Files joined end to end repeat their header.
    is_heading = " and ".join(f"{cell} = {literal(name)}" for cell, name in zip(cells[1:], header[1:], strict=True))
    is_heading = f"{is_heading or 'false'} and ltrim({cells[0]}, chr(65279)) = {literal(header[0])}"
    fields = [Field(name.strip(), cell) for name, cell in zip(header, cells, strict=True)]
    # Nearly every row is cleared by its first cell, and `case` then skips the rest.
    is_data = f"{cells[0]} >= '!' and {cells[0]} < chr(127) and {cells[0]} != {literal(header[0])}"
    is_filler = f"case when {is_data} then false else ({is_blank}) or ({is_heading}) end"
    return Source(file.name, relation, fields, is_filler=is_filler)


def _layout(file: File, head: list[str], needed: Collection[str]) -> tuple[str, int, list[str]]:
    """The delimiter, and the header with its row number."""
    candidates = []
    for delimiter in _DELIMITERS:
        rows: list[list[str]] = []
        # A row that cannot be parsed is reported when the body is read.
        with suppress(csv.Error):
            rows.extend(csv.reader(head, delimiter=delimiter, skipinitialspace=True))
        if any(map(filled, rows)):
            index = find_header(rows, needed)
            header = rows[index]
            rank = (is_header(header, needed), filled(header) > 1, -index, filled(header))
            candidates.append((rank, (delimiter, index + 1, header)))
    if not candidates:
        raise BadInput(f"{file.name} has no header row.")
    layout = max(candidates, key=lambda candidate: candidate[0])[1]
    if "\0" in "".join(layout[2]):
        raise BadInput(f"{file.name} has a NUL byte in its header. If it is text, name its encoding with --encoding.")
    return layout


def _rows(file: File, delimiter: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
    number = 0
    try:
        reader = csv.reader(file.lines(), delimiter=delimiter, skipinitialspace=True, strict=strict)
        for number, row in enumerate(reader, start=1):
            yield number, row
    except csv.Error as error:
        cause = f"a cell {TOO_LONG}" if "field limit" in str(error) else f"a quote is not closed properly ({error})"
        raise BadInput(f"{file.name}, row {number + 1}: {cause}.") from None


def _fitted(file: File, rows: NumberedRows, width: int) -> NumberedRows:
    for number, row in rows:
        if len(row) == width:
            yield number, row
        elif not filled(row):
            yield number, [""] * width
        else:
            advice = "Quote a cell that holds the delimiter." if len(row) > width else "Is the row cut short?"
            raise BadInput(
                f"{file.name}, row {number}: the header has {width} cells, and this row, which starts"
                f" {row[0][:40]!r}, has {len(row)}. {advice}"
            )
