"""What every reader gives: a file's rows as SQL, with every field as text."""

import gzip
import io
import re
import zlib
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from citegauge.errors import BadInput

MAX_CELL_BYTES = 10_000_000
MAX_ROW_BYTES = 3 * MAX_CELL_BYTES
TOO_LONG = f"is longer than the limit of {MAX_CELL_BYTES // 1_000_000} MB"
# How far down a header is looked for.
HEADER_ROWS = 50


@dataclass(frozen=True)
class Field:
    name: str
    sql: str
    # Where a format has types, a writer may have turned the id 7 into the number 7.0.
    is_float: str = "false"


@dataclass(frozen=True)
class Source:
    name: str
    relation: str
    fields: Sequence[Field]
    # Names the row at an index, counted from 0, as its owner would look for it.
    place: Callable[[int], str] = lambda index: f"row {index + 1}"
    # True for a row that holds no data.
    is_filler: str = "false"
    # Whether the file has numbers such as 0,5. Then 1,234 is a little over one, and 1.234 may not be.
    decimal_comma: bool = False
    remarks: Sequence[str] = ()
    # Whether `name` is a path, which can be loaded again.
    is_file: bool = True
    # For when DuckDB cannot parse the file: names the cause, or gives the same rows in a form that it can.
    reread: Callable[[], Source] | None = None


@dataclass(frozen=True)
class File:
    """`name` is for messages. `path` can be read more than once."""

    name: str
    path: Path
    encoding: str = "utf-8"

    @property
    def compression(self) -> str:
        return "gzip" if self.name.lower().endswith(".gz") else "none"

    @contextmanager
    def open(self) -> Iterator[TextIO]:
        encoding = "utf-8-sig" if self.encoding == "utf-8" else self.encoding
        try:
            stream = gzip.GzipFile(self.path) if self.compression == "gzip" else self.path.open("rb")
            with io.TextIOWrapper(stream, encoding=encoding, newline="") as text:
                yield text
        except UnicodeError:
            raise BadInput(
                f"{self.name} is not {self.encoding.upper()} text. "
                "Name its encoding with --encoding, such as cp1252, cp949 or utf-16."
            ) from None
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise BadInput(f"{self.name} cannot be unpacked: {error}") from None

    def lines(self) -> Iterator[str]:
        with self.open() as text:
            for number, line in enumerate(iter(lambda: text.readline(MAX_ROW_BYTES), ""), start=1):
                if len(line) == MAX_ROW_BYTES:
                    raise BadInput(f"{self.name}, line {number}: a cell {TOO_LONG}.")
                yield line


def name_key(name: str) -> str:
    """`Run ID`, `runId` and `run_id` are one name."""
    return re.sub(r"[\s_\-\ufeff\u200b]", "", name).casefold()


def is_header(cells: Sequence[str], needed: Collection[str]) -> bool:
    return bool(needed) and set(map(name_key, needed)) <= set(map(name_key, cells))


def find_header(rows: Sequence[Sequence[str]], needed: Collection[str]) -> int:
    """The first row that names every needed field. Failing that, the likeliest, so that an error can list it."""
    named = (index for index, row in enumerate(rows) if is_header(row, needed))
    return next(named, next((index for index, row in enumerate(rows) if filled(row) > 1), 0))


def filled(cells: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)
