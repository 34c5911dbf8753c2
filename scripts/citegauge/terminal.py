"""Results go to standard output. Progress and remarks go to standard error."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from rich import box
from rich.console import Console
from rich.status import Status
from rich.table import Table

# A user's text must not be read as markup, nor move the cursor.
out = Console(markup=False, highlight=False, emoji=False)
err = Console(markup=False, highlight=False, emoji=False, stderr=True, soft_wrap=True)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    return _CONTROL.sub("\N{REPLACEMENT CHARACTER}", text)


@contextmanager
def working(message: str) -> Iterator[Status]:
    """A spinner, shown only on a terminal."""
    with err.status(message) as status:
        yield status


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]], right_aligned: Iterable[int] = ()) -> None:
    table = Table(*map(printable, header), box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index in right_aligned:
        table.columns[index].justify = "right"
    for row in rows:
        table.add_row(*map(printable, row))
    # A table squeezed into the window would cut its figures short.
    Console(markup=False, highlight=False, emoji=False, width=100_000).print(table)
