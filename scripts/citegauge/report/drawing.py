"""Draws a chart with Vega-Lite, as SVG whose labels are text, so that the reader's own fonts show any script.

A user's names go only into a chart's data, never into a field name or an expression. Sizes are fixed here and not
measured, since the machine that draws may lack the reader's fonts.
"""

import math
from itertools import product
from typing import Any

import vl_convert
from rich.cells import cell_len

from citegauge.report.charts import Cell, Chart, CostPlot, HeatMap, Ranges, Timeline
from citegauge.report.section import dollars, one_line

Spec = dict[str, Any]

WIDE, NARROW = 800, 330
COLORS = {"blue": "#1f5fbf", "green": "#0b7d5c", "amber": "#c27400", "red": "#c8382e", "grey": "#76808f"}
_INK, _FAINT, _GRID, _BAR = "#1b2330", "#566173", "#e6e9ef", "#c5d7f2"
_THIN, _ORDINARY = "fijlrt .,:;/-()[]", "abcdeghknopqsuvxyz0123456789_$"
_CROSS = "M-1,-1L1,1M-1,1L1,-1"
_CONFIG = {
    "aria": False,
    "background": None,
    "font": "sans-serif",
    "view": {"stroke": None},
    "text": {"fontSize": 13, "color": _INK, "baseline": "middle"},
    "axis": {
        "title": None,
        "domain": False,
        "ticks": False,
        "gridColor": _GRID,
        "labelColor": _FAINT,
        "labelFontSize": 11,
        "labelPadding": 6,
        "labelOverlap": True,
        "labelFlush": False,
    },
}


def svg(chart: Chart, width: int) -> str:
    draw: Any = {Ranges: _ranges, HeatMap: _heat_map, CostPlot: _cost_plot, Timeline: _timeline}[type(chart)]
    spec = draw(chart, width) | {"autosize": "none", "config": _CONFIG}
    return vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])


def _frame(layers: list[Spec], width: int, height: int, left: int, right: int, top: int, bottom: int) -> Spec:
    padding = {"left": left, "right": right, "top": top, "bottom": bottom}
    return {"width": width - left - right, "height": height, "padding": padding, "layer": layers}


def _layer(kind: str, rows: list[Spec], encoding: Spec, **mark: object) -> Spec:
    return {"data": {"values": rows}, "mark": {"type": kind, **mark}, "encoding": encoding}


def _as_is(field: str) -> Spec:
    """A field that already holds pixels, a colour or an opacity."""
    return {"field": field, "type": "nominal" if field == "color" else "quantitative", "scale": None}


def _texts(rows: list[Spec], **mark: object) -> Spec:
    return _layer("text", rows, {"x": _as_is("x"), "y": _as_is("y"), "text": {"field": "text"}}, **mark)


def _pixels(text: str) -> float:
    """About how wide a text is in a broad font."""
    return sum(
        13.5 if cell_len(letter) == 2 else 4.8 if letter in _THIN else 8.2 if letter in _ORDINARY else 11.5
        for letter in text
    )


def _fitted(name: str, room: float) -> str:
    """Cut in the middle, since long names mostly differ at their ends."""
    name = one_line(name)
    cuts = (f"{name[:keep]}…{name[-keep:]}" for keep in range(min(len(name) // 2, 40), 0, -1))
    return next((text for text in (name, *cuts) if _pixels(text) <= room), "…")


def _room_for(texts: list[str], most: int) -> int:
    return min(most, math.ceil(max(_pixels(one_line(text)) for text in texts)))


def _span(values: list[float | None]) -> list[float]:
    """Whole tenths that hold the values."""
    known = [value for value in values if value is not None] or [0, 1]
    low, high = math.floor(min(known) * 10 + 1e-6), math.ceil(max(known) * 10 - 1e-6)
    return [low / 10, high / 10] if high > low else [(low - (low > 0)) / 10, (high + (high < 10)) / 10]


def _ranges(chart: Ranges, width: int) -> Spec:
    """Names to the left and figures to the right, or both above the row where there is no room for that."""
    is_stacked = width < WIDE
    text_room = _room_for([row.text for row in chart.rows], 200)
    name_room = width - text_room - 6 if is_stacked else _room_for([row.label for row in chart.rows], 260)
    left, right, step = (
        (14, 16, 42) if is_stacked else (name_room + 22, text_room + 16, 28 if len(chart.rows) < 20 else 20)
    )
    places = [(number + 0.5) * step + 9 * is_stacked for number in range(len(chart.rows))]
    rows: list[Spec] = [
        row._asdict() | {"y": y, "color": COLORS[row.color]} for row, y in zip(chart.rows, places, strict=True)
    ]

    figures = ("value", "low", "high", "worst", "best", "cross")
    domain = _span([row[name] for row in rows for name in figures] + [*chart.reaches, chart.line])
    axis = {"format": chart.axis_format, "tickCount": 5}
    x = {"type": "quantitative", "scale": {"domain": domain, "nice": False, "zero": False}, "axis": axis}

    def marks(kind: str, start: str, end: str = "", **mark: object) -> Spec:
        encoding = {"x": x | {"field": start}, "y": _as_is("y")} | ({"x2": {"field": end}} if end else {})
        encoding |= {} if "color" in mark else {"color": _as_is("color")}
        return _layer(kind, [row for row in rows if row[start] is not None], encoding, **mark)

    layers = [_layer("rule", rows, {"y": _as_is("y")}, color=_GRID, strokeDash=[2, 2])]
    if chart.band:
        band = {"x": x | {"field": "low"}, "x2": {"field": "high"}}
        ends = dict(zip(("low", "high"), chart.band, strict=True))
        layers.append(_layer("rect", [ends], band, color=COLORS["green"], opacity=0.12))
    if chart.line is not None:
        layers.append(_layer("rule", [{"at": chart.line}], {"x": x | {"field": "at"}}, color=_INK, strokeDash=[4, 3]))
    above = 17 * is_stacked
    names = [{"x": -left, "y": row["y"] - above, "text": _fitted(row["label"], name_room)} for row in rows]
    texts = [{"x": width - left, "y": row["y"] - above, "text": row["text"]} for row in rows]
    layers += [
        marks("rule", "worst", "best", color=_BAR, strokeWidth=12),
        marks("rule", "low", "high", strokeWidth=2.5, strokeCap="round"),
        marks("point", "cross", color=_INK, shape=_CROSS, size=70, strokeWidth=1.8, opacity=1),
        marks("circle", "value", size=110, opacity=1, stroke="white", strokeWidth=1),
        _texts(names, align="left"),
        _texts(texts, align="right", color=_FAINT, fontSize=12.5),
    ]
    return _frame(layers, width, step * len(rows), left, right, 4, 24)


def _heat_map(chart: HeatMap, width: int) -> Spec:
    name_room = _room_for(chart.rows, 260 if width == WIDE else 104)
    left, step = name_room + 8, 40
    # With many columns the whole drawing is wider, and shrinks to fit.
    width = max(width, left + 50 * len(chart.columns))
    cell_width = min(180, (width - left) / len(chart.columns))
    is_slanted = 6.4 * max(map(len, chart.columns)) > cell_width
    cells: list[Spec] = []
    filled = {(cell.row, cell.column): cell for cell in chart.cells}
    for row, column in product(chart.rows, chart.columns):
        cell = filled.get((row, column), Cell(row, column, "", 0, "grey"))
        x, y = chart.columns.index(cell.column) * cell_width, chart.rows.index(cell.row) * step
        # By the square root, so that a rare mistake still shows.
        shade = 0.05 + 0.5 * math.sqrt(max(cell.strength, 0))
        box = {"x": x + 1, "x2": x + cell_width - 1, "y": y + 1, "y2": y + step - 1}
        cells.append(box | {"color": COLORS[cell.color], "shade": shade, "lines": cell.text.partition("\n")[::2]})

    def lines(number: int, drop: int) -> list[Spec]:
        return [{"x": (c["x"] + c["x2"]) / 2, "y": c["y"] + drop, "text": c["lines"][number]} for c in cells]

    boxes = {"x": _as_is("x"), "x2": {"field": "x2"}, "y": _as_is("y"), "y2": {"field": "y2"}}
    names = [{"x": -left, "y": (i + 0.5) * step, "text": _fitted(row, name_room)} for i, row in enumerate(chart.rows)]
    heads = [{"x": (i + 0.5) * cell_width, "y": -10, "text": column} for i, column in enumerate(chart.columns)]
    slant = {"angle": 35, "align": "right"} if is_slanted else {}
    corner = [{"x": -left, "y": -10, "text": chart.corner}]
    layers = [
        _layer("rect", cells, boxes | {"color": _as_is("color"), "opacity": _as_is("shade")}, cornerRadius=3),
        _texts(lines(0, 13), fontWeight=600, fontSize=11 if cell_width < 62 else 13),
        _texts(lines(1, 28), fontSize=10.5),
        _texts(names, align="left", fontSize=12.5),
        _texts(heads, fontSize=11.5, color=_FAINT, **slant),
        _texts(corner, align="left", fontSize=10.5, color=_FAINT, fontStyle="italic"),
    ]
    return _frame(layers, width, step * len(chart.rows), left, 0, 68 if is_slanted else 22, 2)


def _cost_plot(chart: CostPlot, width: int) -> Spec:
    """The names stand in a column, in order of κ and each on a line to its dot, so that they never overlap."""
    points = sorted(chart.points, key=lambda point: -round(point[1].value or 0, 9))
    prices = [dollars(cost) if width == WIDE else "" for cost, _ in points]
    price_room = _room_for(prices, 100) + 10 * (width == WIDE)
    name_room = _room_for([point.label for _, point in points], 240 if width == WIDE else 125)
    height, left, right = max(240, 20 * len(points)), 34, name_room + price_room + 26
    low, high = _span([figure for _, point in points for figure in (point.value, point.low, point.high)])
    rows, place = [], -math.inf
    for number, (cost, point) in enumerate(points):
        level = height * (high - (point.value or 0)) / (high - low)
        place = min(max(level, place + 18), height - 18 * (len(points) - 1 - number))
        name = {"x": width - left - right + 26, "y": place, "text": _fitted(point.label, name_room)}
        rows.append(point._asdict() | name | {"cost": cost, "color": COLORS[point.color], "level": level})

    least, most = min(cost for cost, _ in points), max(cost for cost, _ in points)
    is_log = most > 50 * least
    scale = {"type": "log", "domain": [least / 1.5, most * 1.5]} if is_log else {"domain": [0, most * 1.08]}
    axis: Spec = {"format": "$,.6~f", "tickCount": 5 if width == WIDE else 3}
    if is_log:
        axis["values"] = [
            10.0**power for power in range(math.floor(math.log10(least)), math.ceil(math.log10(most)) + 1)
        ]
    x = {"field": "cost", "type": "quantitative", "scale": scale | {"nice": False}, "axis": axis}
    y = {"type": "quantitative", "scale": {"domain": [low, high], "nice": False}, "axis": {"tickCount": 5}}
    dots = {"x": x, "y": y | {"field": "value"}, "color": _as_is("color")}
    edge = width - left - right
    bends = {"x": {"value": edge}, "x2": {"value": edge + 20}, "y": _as_is("level"), "y2": {"field": "y"}}
    price_tags = [{"x": width - left, "y": row["y"], "text": price} for row, price in zip(rows, prices, strict=True)]
    leader: Spec = {"color": COLORS["grey"], "strokeDash": [1, 3]}
    layers = [
        _layer("rule", rows, {"x": x, "x2": {"value": edge}, "y": dots["y"]}, **leader),
        _layer("rule", rows, bends, **leader),
        _layer("rule", rows, dots | {"y": y | {"field": "low"}, "y2": {"field": "high"}}, strokeWidth=2, opacity=0.55),
        _layer("circle", rows, dots, size=130, opacity=1, stroke="white", strokeWidth=1),
        _texts(rows, align="left"),
        _texts(price_tags, align="right", color=_FAINT, fontSize=12.5),
    ]
    return _frame(layers, width, height, left, right, 12, 24)


def _timeline(chart: Timeline, width: int) -> Spec:
    rows = [
        {"day": f"{day}T00:00:00Z", "value": value, "is_flagged": is_flagged, "color": COLORS[color]}
        for color, readings in chart.series.items()
        for day, value, is_flagged in readings
    ]
    days = sorted({reading.day for readings in chart.series.values() for reading in readings})
    ticks = [{"year": day.year, "month": day.month, "date": day.day, "utc": True} for day in (days[0], days[-1])]
    axis = {"values": ticks, "format": "%Y-%m-%d", "grid": False, "labelFlush": True}
    x = {"field": "day", "type": "temporal", "scale": {"type": "utc"}, "axis": axis}
    y_axis = {"format": chart.axis_format, "values": [0, 0.5, 1]}
    y = {"field": "value", "type": "quantitative", "scale": {"domain": [0, 1]}, "axis": y_axis}
    encoding = {"x": x, "y": y, "color": _as_is("color")}
    flagged = [row for row in rows if row["is_flagged"]]
    layers = [
        _layer("line", rows, encoding, strokeWidth=2 if len(days) < 90 else 1, strokeJoin="round"),
        _layer("circle", rows if len(days) < 45 else [], encoding, size=16, opacity=1),
        _layer("point", flagged, {"x": x, "y": y}, color=_INK, size=130, strokeWidth=1.5, opacity=1),
    ]
    return _frame(layers, width, 120, 38, 10, 10, 24)
