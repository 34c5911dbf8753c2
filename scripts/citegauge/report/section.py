"""One part of a report, and how figures and names are written in it."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from citegauge.database import Row
from citegauge.report.charts import Chart
from citegauge.terminal import printable

UNDEFINED = "-"
Tone = Literal["good", "warning", "note"]
Write = Callable[[float | None], str]
Columns = Mapping[str, str | Callable[[Row], str]]

_FIGURE = re.compile(r"-|[-+$]?\d[\d,./]*%?( .*)?")
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069\ufffe\uffff]")


class Sentence(str):
    """Text that starts with its subject's name, which a page sets in bold."""

    subject = ""


class Conclusion(NamedTuple):
    text: str
    tone: Tone


class Headline(NamedTuple):
    label: str
    value: str
    note: str


class Example(NamedTuple):
    title: str
    texts: dict[str, str]


@dataclass
class Table:
    header: list[str]
    rows: list[list[str]]
    # A table with a title is a detail: folded away on a page, and left out of text.
    title: str = ""

    @property
    def numeric_columns(self) -> list[int]:
        return [i for i in range(1, len(self.header)) if all(_FIGURE.fullmatch(row[i]) for row in self.rows)]


@dataclass
class Section:
    """With nothing to show it has no data, and `to_fill` says what to load."""

    title: str
    to_fill: str
    # How to read it, and the relations that hold its figures. Only a page has room for these.
    reading: str = ""
    source: str = ""
    sentences: list[str] = field(default_factory=list)
    tables: list[Table] = field(default_factory=list)
    charts: list[Chart] = field(default_factory=list)
    examples: list[Example] = field(default_factory=list)
    # What it adds to the top of the report.
    conclusions: list[Conclusion] = field(default_factory=list)
    headlines: list[Headline] = field(default_factory=list)

    def say(self, text: str, tone: Tone | None = None) -> None:
        """With a tone, the sentence is also one of the report's conclusions."""
        self.sentences.append(text)
        if tone:
            self.conclude(text, tone)

    def say_of(self, subject: str, predicate: str) -> None:
        sentence = Sentence(f"{subject} {predicate}")
        sentence.subject = subject
        self.sentences.append(sentence)

    def conclude(self, text: str, tone: Tone) -> None:
        self.conclusions.append(Conclusion(text, tone))

    def add_table(self, rows: Sequence[Row], columns: Columns, title: str = "") -> None:
        """Each column is a field's name, or a function that writes the cell. One that is all blank is left out."""
        cells = {name: [c(row) if callable(c) else plain(row[c]) for row in rows] for name, c in columns.items()}
        if kept := {name: column for name, column in cells.items() if set(column) - {UNDEFINED}}:
            self.tables.append(Table(list(kept), [list(row) for row in zip(*kept.values(), strict=True)], title))

    @property
    def main_tables(self) -> list[Table]:
        return [table for table in self.tables if not table.title]

    @property
    def has_text(self) -> bool:
        return bool(self.sentences or self.main_tables or self.examples)

    @property
    def is_empty(self) -> bool:
        return not (self.has_text or self.tables or self.charts)


# Each suite's sections. Those that span the suites come first, under a name that no suite can have.
Report = Mapping[str, Sequence[Section]]
ALL_SUITES = ""


def has_examples(report: Report) -> bool:
    return any(section.examples for sections in report.values() for section in sections)


def one_line(text: str) -> str:
    """A user's text, unable to start a line of its own, move the cursor or turn the words after it around."""
    return _DIRECTION_MARKS.sub("\N{REPLACEMENT CHARACTER}", " ".join(printable(text).split()))


def plain(value: object) -> str:
    return UNDEFINED if value is None else f"{value:,}" if type(value) is int else str(value)


def words(code: str) -> str:
    return code.replace("_", " ")


def percent(value: float | None) -> str:
    return UNDEFINED if value is None else f"{value:z.1%}"


def decimal(value: float | None) -> str:
    return UNDEFINED if value is None else f"{value:z.2f}"


def signed(value: float | None) -> str:
    return UNDEFINED if value is None else f"{value:+z.2f}"


def points(value: float | None) -> str:
    """A difference between two rates, in percentage points."""
    return UNDEFINED if value is None else f"{value:+z.1%}".removesuffix("%")


def dollars(value: float | None) -> str:
    return UNDEFINED if value is None else f"${value:.2g}" if 0 < value < 0.095 else f"${value:,.2f}"


def with_interval(row: Row, name: str, write: Write = percent) -> str:
    if row[name] is None or row.get(f"{name}_low") is None:
        return write(row[name])
    return f"{write(row[name])} ({write(row[f'{name}_low'])} to {write(row[f'{name}_high'])})"


def figure(name: str, write: Write = percent) -> Callable[[Row], str]:
    """A table's column for one figure, with its interval if it has one."""
    return lambda row: with_interval(row, name, write)


def bounds(name: str, write: Write = percent) -> Callable[[Row], str]:
    """A table's column for the worst and the best case of a figure."""
    return lambda row: " to ".join(dict.fromkeys(write(row[f"{name}_{end}"]) for end in ("min", "max")))


def counted(n: int, noun: str) -> str:
    return f"{n:,} {noun}{'' if n == 1 else 's'}"


def listed(names: Sequence[str], most: int = 4) -> str:
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1:,} others"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def has_caveat(row: Row, *caveats: str) -> bool:
    return any(caveat in (row["caveat"] or "") for caveat in caveats)
