"""One part of a report, and how figures are written in it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from citegauge.database import Row

UNDEFINED = "-"


@dataclass
class Table:
    header: list[str]
    rows: list[list[str]]


@dataclass
class Section:
    """With neither sentences nor tables it has no data, and `to_fill` says what to load."""

    title: str
    to_fill: str
    sentences: list[str] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)

    def add_table(self, rows: Sequence[Row], columns: Mapping[str, str | Callable[[Row], str]]) -> None:
        """Each column is a field's name, or a function that writes the cell."""
        if rows:
            cells = [[c(row) if callable(c) else plain(row[c]) for c in columns.values()] for row in rows]
            self.tables.append(Table(list(columns), cells))

    @property
    def is_empty(self) -> bool:
        return not (self.sentences or self.tables)


def plain(value: object) -> str:
    return UNDEFINED if value is None else f"{value:,}" if type(value) is int else str(value)


def percent(value: float | None) -> str:
    return UNDEFINED if value is None else f"{value:.1%}"


def decimal(value: float | None) -> str:
    return UNDEFINED if value is None else f"{value:z.2f}"


def with_interval(row: Row, name: str, write: Callable[[float | None], str] = percent) -> str:
    if row[name] is None or row[f"{name}_low"] is None:
        return write(row[name])
    return f"{write(row[name])} ({write(row[f'{name}_low'])} to {write(row[f'{name}_high'])})"


def counted(n: int, noun: str) -> str:
    return f"{n:,} {noun}{'' if n == 1 else 's'}"
