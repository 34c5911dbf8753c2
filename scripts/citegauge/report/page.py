"""A report as one HTML file, with no script and nothing to fetch."""

from dataclasses import replace
from itertools import groupby

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from citegauge.report import drawing
from citegauge.report.charts import Chart, HeatMap, Ranges
from citegauge.report.section import ALL_SUITES, Report, Section, has_examples, one_line
from citegauge.report.text import rows_left_out

MOST_ROWS = 1000
MOST_CHART_ROWS = 60
MOST_CHARTS = 30
# Of small charts that stand together. The rest are folded away.
CHARTS_IN_VIEW = 4


def page(report: Report) -> str:
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: value if isinstance(value, Markup) else one_line(str(value)),
    )
    return templates.get_template("page.html").render(
        report=report,
        suites=[suite for suite in report if suite != ALL_SUITES],
        has_examples=has_examples(report),
        colors=drawing.COLORS,
        chart_groups=_chart_groups,
        drawn=_drawn,
        rows_left_out=rows_left_out,
        most_rows=MOST_ROWS,
        most_charts=MOST_CHARTS,
        in_view=CHARTS_IN_VIEW,
    )


def _chart_groups(section: Section) -> list[tuple[list[Chart], dict[str, str]]]:
    """Charts that stand together, with their legend. Small ones share a row; any other stands alone."""
    groups = [
        list(charts)
        for _, charts in groupby(map(_shortened, section.charts[:MOST_CHARTS]), lambda c: c.is_small or object())
    ]
    return [
        (charts, {symbol: text for chart in charts for symbol, text in chart.legend.items() if chart.shows(symbol)})
        for charts in groups
    ]


def _shortened(chart: Chart) -> Chart:
    if not isinstance(chart, Ranges | HeatMap) or len(chart.rows) <= MOST_CHART_ROWS:
        return chart
    title = f"{chart.title}: the first {MOST_CHART_ROWS} of {len(chart.rows):,}"
    if isinstance(chart, Ranges):
        return replace(chart, title=title, rows=chart.rows[:MOST_CHART_ROWS])
    rows = chart.rows[:MOST_CHART_ROWS]
    return replace(chart, title=title, rows=rows, cells=[cell for cell in chart.cells if cell.row in rows])


def _drawn(chart: Chart) -> dict[str, Markup]:
    """A drawing for each width of screen, since one that is merely shrunk cannot be read."""
    widths = {"small": drawing.NARROW} if chart.is_small else {"wide": drawing.WIDE, "narrow": drawing.NARROW}
    # Vega escapes the text that it writes.
    return {name: Markup(drawing.svg(chart, width)) for name, width in widths.items()}
