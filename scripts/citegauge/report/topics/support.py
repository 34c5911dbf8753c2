"""The support rate: as recorded, as verified, at worst and at best, and as the labels estimate it."""

from citegauge.database import Row
from citegauge.report.charts import Range, Ranges
from citegauge.report.marts import Marts, grouped, ordered
from citegauge.report.section import (
    Columns,
    Headline,
    Section,
    bounds,
    counted,
    figure,
    has_caveat,
    listed,
    percent,
    words,
)
from citegauge.report.topics.judges import LOAD_VERDICTS, failed_open

_rate = figure("support_rate")
_RATE_COLUMNS: Columns = {
    "verified": "n_verified",
    "failed": "n_failed",
    "missing": "n_missing",
    "naive rate": figure("naive_support_rate"),
    "verified rate": figure("verified_support_rate"),
    "worst to best case": bounds("support_rate"),
}
_RATE_LEGEND = {"dot blue": "verified calls only", "cross": "naive: as recorded", "bar": "worst to best case"}


def support(marts: Marts) -> Section:
    section = Section(
        "Support rate",
        LOAD_VERDICTS,
        "A judge's rates are its opinion. The naive rate counts failed calls as they were recorded, and the worst and"
        " best cases count them all against or all for. The estimate from the labels is the figure to quote.",
        "v_citation_verdict_quality and v_citation_support_estimate",
    )
    by_level = grouped(marts.judges, "level")
    for estimate in marts.overall("v_citation_support_estimate", "level"):
        items = f"{estimate['level']}s"
        ranges = [_judged(row, row["judge"]) for row in by_level.get((estimate["level"],), [])]
        chart = Ranges(f"Share of {items} supported", ranges, legend=dict(_RATE_LEGEND))
        if estimate["support_rate"] is not None and marts.probes:
            section.say(f"The suite holds probes, so its share of supported {items} describes no system.")
        elif estimate["support_rate"] is not None:
            _say_estimate(section, estimate)
        if estimate["support_rate"] is not None and estimate["basis"] != "labeled_only":
            label = f"by {counted(estimate['n_labeled'], 'label')}"
            ranges.insert(0, Range.of(estimate, "support_rate", label, _rate(estimate), "green"))
            chart.band = estimate["support_rate_low"], estimate["support_rate_high"]
            chart.legend = {"dot green": "estimated, with its 95% interval"} | chart.legend
        if by_level.get((estimate["level"],)):
            section.charts.append(chart)

    _conclude_on_failures(section, marts)
    section.add_table(marts.judges, {"judge": marts.name, **_RATE_COLUMNS})
    section.add_table(
        marts.rows("v_citation_failure_causes", "judge, level, -n_calls, cause"),
        {
            "judge": marts.name,
            "cause": lambda row: words(row["cause"]),
            "calls": "n_calls",
            "share": figure("share"),
            "recorded as passes": "n_recorded_supported",
        },
        "Why calls failed",
    )
    return section


def _judged(row: Row, label: str) -> Range:
    verified, naive = row["verified_support_rate"], row["naive_support_rate"] if row["n_failed"] else None
    text = "none verified" if verified is None else percent(verified)
    text += "" if naive is None else f" (naive {percent(naive)})"
    return Range(label, text, verified, worst=row["support_rate_min"], best=row["support_rate_max"], cross=naive)


def _say_estimate(section: Section, row: Row) -> None:
    items = f"{row['level']}s"
    if row["basis"] == "labeled_only":
        said = (
            f"Of the {row['n_labeled']:,} labelled {items}, {percent(row['support_rate'])} are supported. That is no"
            " estimate for the rest, unless they were a random sample: then load them with --random-sample."
        )
    else:
        said = f"By {counted(row['n_labeled'], 'label')}, {_rate(row)} of {items} are supported."
        if row["n_not_covered"]:
            said += f" That leaves out {row['n_not_covered']:,} that are newer than the last draw."
        interval = f"{percent(row['support_rate_low'])} to {percent(row['support_rate_high'])}"
        note = f"{interval}, by {counted(row['n_labeled'], 'label')}"
        section.headlines.append(Headline(f"{items.title()} supported", percent(row["support_rate"]), note))
    if has_caveat(row, "model_labeled_gold"):
        said += " Some of the labels are a model's."
    section.say(said, "note")


def _conclude_on_failures(section: Section, marts: Marts) -> None:
    failing = [row for row in marts.loaded_judges if row["n_failed"]]
    if not failing:
        return
    worst, *others = ordered(failing, "-n_failed_open, -failure_rate")
    share = f"{worst['n_failed']:,} of {counted(worst['n_verdicts'], worst['level'])}"
    said = f"{worst['judge']} failed on {share}"
    if worst["n_failed_open"]:
        verified = percent(worst["verified_support_rate"])
        said += (
            f", and passed {failed_open(worst)} anyway. Its support rate reads"
            f" {percent(worst['naive_support_rate'])}, "
            + (f"but is {verified} on the calls that succeeded." if worst["n_verified"] else "yet no call succeeded.")
        )
    else:
        said += f", so by its verdicts the support rate could be anywhere from {bounds('support_rate')(worst)}."
    if others:
        said += f" Calls also failed for {listed([marts.name(row) for row in others])}."
    section.conclude(said, "warning")
    section.headlines.append(Headline("Failed calls", percent(worst["failure_rate"]), f"{share}, {worst['judge']}"))


def configs(marts: Marts) -> Section:
    section = Section(
        "Configs",
        "To compare versions of your system, give each run or verdict a config.",
        "A config has only its share of the labels, so its interval is wider than the suite's.",
        "v_citation_support_estimate and v_citation_verdict_quality",
    )
    estimates = marts.rows("v_citation_support_estimate", "level, -support_rate, slice", slice_by="config")
    for (level,), rows in grouped(marts.of_systems(estimates, "slice"), "level").items():
        if len(rows) < 2:
            continue
        if is_estimated := any(row["support_rate"] is not None for row in rows):
            _estimated_configs(section, rows, f"{level}s")
        # The judge that fails open the most has the most to hide. Where none does, the leading one.
        for judge in ordered([row for row in marts.loaded_judges if row["level"] == level], "-n_failed_open")[:1]:
            where = {"slice_by": "config", "level": level, "judge": judge["judge"]}
            judged = marts.rows("v_citation_verdict_quality", "-verified_support_rate, slice", **where)
            _judged_configs(section, judged, is_estimated)
    return section


def _estimated_configs(section: Section, rows: list[Row], items: str) -> None:
    known = [row for row in rows if row["support_rate"] is not None]
    top, bottom = known[0], known[-1]
    is_partial = any(row["basis"] == "labeled_only" for row in known)
    items = f"labelled {items}" if is_partial else items
    if len(known) > 1:
        section.say(
            f"Over {len(known):,} configs, the share of {items} supported runs from {_rate(bottom)} for"
            f" {bottom['slice']} to {_rate(top)} for {top['slice']}."
        )
    ranges = [
        Range.of(row, "support_rate", row["slice"], _rate(row), "amber" if has_caveat(row, "few_labels") else "green")
        for row in known
    ]
    legend = {"dot green": "estimated, with its 95% interval", "dot amber": "few labels"}
    section.charts.append(Ranges(f"Share of {items} supported, by the labels", ranges, legend=legend))
    columns = {"config": "slice", "items": "n_items", "labels": "n_labeled", "basis": "basis", "caveat": "caveat"}
    section.add_table(rows, {**columns, "support rate": _rate}, f"Each config's {items}, by the labels")


def _judged_configs(section: Section, rows: list[Row], is_estimated: bool) -> None:
    if not rows:
        return
    judge, items = rows[0]["judge"], f"{rows[0]['level']}s"
    if blind := [row["slice"] for row in rows if row["n_failed_open"] and not row["n_verified"]]:
        section.say(
            f"Every call to {judge} failed on the config {listed(blind)}, yet passes were recorded there.", "warning"
        )
    title = f"Share of {items} supported, by {judge}"
    if not is_estimated or any(row["n_failed"] or row["n_missing"] for row in rows):
        section.charts.append(Ranges(title, [_judged(row, row["slice"]) for row in rows], legend=_RATE_LEGEND))
    section.add_table(rows, {"config": "slice", **_RATE_COLUMNS}, title)
