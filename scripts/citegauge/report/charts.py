"""What a chart shows, apart from how it is drawn. The terminal report makes these too, so they cost nothing."""

from dataclasses import dataclass, field
from datetime import date
from typing import Literal, NamedTuple, Self

from citegauge.database import Row

Color = Literal["blue", "green", "amber", "red", "grey"]


@dataclass
class Chart:
    title: str
    # Each entry's symbol, as the style sheet names it, and its meaning.
    legend: dict[str, str] = field(default_factory=dict, kw_only=True)
    # One of several that share a row of the page, and a legend.
    is_small: bool = field(default=False, kw_only=True)

    def shows(self, symbol: str) -> bool:
        """Whether an entry of the legend is needed."""
        return True


class Range(NamedTuple):
    """A dot in its interval. The pale bar runs from `worst` to `best`, and the cross marks a rival figure."""

    label: str
    text: str
    value: float | None
    low: float | None = None
    high: float | None = None
    worst: float | None = None
    best: float | None = None
    cross: float | None = None
    color: Color = "blue"

    @classmethod
    def of(cls, row: Row, name: str, label: str, text: str, color: Color = "blue", cross: float | None = None) -> Self:
        """From a mart's figure, and the columns beside it that end in _low, _high, _min and _max."""
        low, high, worst, best = (row.get(f"{name}_{end}") for end in ("low", "high", "min", "max"))
        return cls(label, text, row[name], low, high, worst, best, cross, color)

    @property
    def symbols(self) -> set[str]:
        marks = {f"dot {self.color}": self.value, "interval": self.low, "cross": self.cross}
        return {name for name, at in marks.items() if at is not None} | ({"bar"} if self.worst != self.best else set())


@dataclass
class Ranges(Chart):
    rows: list[Range]
    # A d3 format for the axis, and the values that it must reach.
    axis_format: str = ".0%"
    reaches: tuple[float, ...] = ()
    line: float | None = None
    band: tuple[float, float] | None = None

    def shows(self, symbol: str) -> bool:
        return any(symbol in row.symbols for row in self.rows) or (symbol == "dashes" and self.line is not None)


class Cell(NamedTuple):
    row: str
    column: str
    text: str
    # From 0 to 1.
    strength: float
    color: Color


@dataclass
class HeatMap(Chart):
    rows: list[str]
    columns: list[str]
    cells: list[Cell]
    # What the rows and the columns are.
    corner: str = ""

    def shows(self, symbol: str) -> bool:
        return any(symbol == f"box {cell.color}" for cell in self.cells)


@dataclass
class CostPlot(Chart):
    points: list[tuple[float, Range]]


class Reading(NamedTuple):
    day: date
    value: float | None
    is_flagged: bool = False


@dataclass
class Timeline(Chart):
    series: dict[Color, list[Reading]]
    axis_format: str = ".0%"
