"""Whether claims were current, beside the proxy that only looks for a recent year."""

from citegauge.database import Row
from citegauge.report.charts import Range, Ranges
from citegauge.report.marts import Marts, ordered
from citegauge.report.section import Section, bounds, counted, decimal, figure, percent, points, words

_MOST_SENTENCES = 4
_current, _illusion = figure("current_rate"), figure("illusion_rate")


def recency(marts: Marts) -> Section:
    section = Section(
        "Recency",
        "Load runs with answered_at, and either sources with published_at or facts.",
        "A claim is current or stale only where dated evidence can tell. An illusion sounds recent and has no such"
        " evidence. Recency says nothing of support: a source can back a claim word for word and be out of date.",
        "v_citation_recency_summary and v_citation_recency_comparison",
    )
    rows = marts.rows("v_citation_recency_summary", "-current_rate, config")
    rows = [row for row in rows if row["n_current"] or row["n_stale"] or row["n_illusions"]]
    rows, every_row = marts.of_systems(rows), rows
    for row in every_row:
        if row not in rows and row["n_stale"]:
            section.say(f"Of the {words(row['config'])} probes, {row['n_stale']:,} of {_decided(row)} are found stale.")
    for row in rows if len(rows) <= _MOST_SENTENCES else (rows[0], rows[-1]):
        section.say_of(row["config"], _describe(row))
    _conclude(section, rows)

    if decided := [row for row in rows if row["current_rate"] is not None]:
        ranges = [
            Range.of(row, "current_rate", row["config"], _current(row), cross=row["year_mention_rate"])
            for row in decided
        ]
        legend = {
            "interval": "current, of the claims decided",
            "bar": "if the unknown are all stale, or all current",
            "cross": "the proxy: answers that name a recent year",
        }
        section.charts.append(Ranges("Share of claims that were current", ranges, reaches=(0, 1), legend=legend))
    if any(row["n_volatile_illusions"] for row in rows):
        volatile = [row for row in rows if row["illusion_rate"] is not None]
        ranges = [Range.of(row, "illusion_rate", row["config"], _illusion(row), "red") for row in volatile]
        section.charts.append(Ranges("Share of volatile claims that only sound recent", ranges, reaches=(0, 1)))

    section.add_table(
        rows,
        {
            "config": "config",
            "names a recent year": figure("year_mention_rate"),
            "current": _current,
            "worst to best case": bounds("current_rate"),
            "decided": figure("decided_rate"),
            "illusions": _illusion,
        },
    )
    _compare(section, marts)
    for row in marts.rows("v_citation_time_eval", "classes", classes="three"):
        agreement = f"κ {figure('kappa', decimal)(row)} on {counted(row['n_labeled'], 'claim')}"
        section.say(f"The classes static, slow and volatile agree with yours at {agreement}.")
    return section


def _describe(row: Row) -> str:
    said = f"names a recent year in {percent(row['year_mention_rate'])} of its answers."
    if row["current_rate"] is None:
        return f"{said} No dated evidence decides any of its {counted(row['n_unknown'], 'claim')} that can go stale."
    unknown = f", and {row['n_unknown']:,} more cannot be told" if row["n_unknown"] else ""
    return f"{said} Of {_decided(row)}, {_current(row)} are current{unknown}."


def _decided(row: Row) -> str:
    """An old source does not make a claim false, so the basis is named."""
    n = row["n_current"] + row["n_stale"]
    basis = {0: "the age of their sources", n: "dated facts"}.get(row["n_decided_by_fact"], "facts or source age")
    return f"{counted(n, 'claim')} checked by {basis}"


def _conclude(section: Section, rows: list[Row]) -> None:
    if stale := ordered([row for row in rows if row["n_stale"]], "current_rate_high, config"):
        row = stale[0]
        section.conclude(f"{row['config']} is stale on {row['n_stale']:,} of {_decided(row)}.", "warning")
    elif any(row["n_current"] for row in rows):
        section.conclude("No claim with dated evidence is stale.", "good")
    if misleading := ordered([row for row in rows if row["n_volatile_illusions"]], "-illusion_rate_low, config"):
        row = misleading[0]
        section.say(
            f"{row['config']} sounds recent with nothing dated behind it in {_illusion(row)} of its volatile claims.",
            "warning",
        )


def _compare(section: Section, marts: Marts) -> None:
    order = "-current_rate_delta, candidate, baseline"
    pairs = marts.of_systems(marts.rows("v_citation_recency_comparison", order), "candidate")
    gains = [row for row in pairs if "promote" in (row["decision"], row["illusion_decision"])]
    change = figure("current_rate_delta", points)
    if row := next((row for row in gains if row["decision"] == "promote"), None):
        section.say(f"{row['candidate']} is more current than {row['baseline']}, by {change(row)} points.")
    section.add_table(
        gains,
        {
            "config": "candidate",
            "beats": "baseline",
            "current, in points": change,
            "illusions, in points": figure("illusion_rate_delta", points),
            "proxy, in points": figure("year_mention_rate_delta", points),
        },
        "Each pair of configs with a clear difference",
    )
