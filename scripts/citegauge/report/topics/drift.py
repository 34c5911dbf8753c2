"""Failures that no total shows: those of one day, and those recorded as verdicts."""

from citegauge.database import Row
from citegauge.report.charts import Color, Reading, Timeline
from citegauge.report.marts import Marts, is_built_in
from citegauge.report.section import Section, counted, listed, percent

_RATES: dict[str, Color] = {"failure": "red", "support": "blue"}
_LEGEND = {"line blue": "verified support rate", "line red": "failure rate", "ring": "a shift"}
_SIGNS = {"unreadable_reply": "an unreadable reply", "api_error": "an API error"}


def drift(marts: Marts) -> Section:
    section = Section(
        "Drift",
        "Load verdicts with judged_at, or runs with answered_at, from two days or more.",
        "A shift is a day that stands out from the 14 before it. It says that something changed, not whether that"
        " was the judge, your system or the traffic.",
        "v_citation_drift",
    )
    shifts: list[Row] = []
    by_judge = marts.by_judge(marts.overall("v_citation_drift", "day"))
    # Those with a shift come first, since only the first few are in view.
    by_judge.sort(key=lambda pair: not any(row[f"is_{rate}_shift"] for row in pair[1] for rate in _RATES))
    for judge, days in by_judge:
        if len(days) < 2 or is_built_in(judge["judge"]):
            continue
        series = {
            color: [Reading(row["day"], row[f"{rate}_rate"], bool(row[f"is_{rate}_shift"])) for row in days]
            for rate, color in _RATES.items()
        }
        section.charts.append(Timeline(marts.name(judge), series, legend=_LEGEND, is_small=True))
        shifts += [
            row | {"rate": rate, "now": row[f"{rate}_rate"], "before": row[f"{rate}_rate_baseline"]}
            for row in days
            for rate in _RATES
            if row[f"is_{rate}_shift"]
        ]

    shifts.sort(key=lambda row: row["day"], reverse=True)
    if shifts:
        last = shifts[0]
        said = (
            f"On {last['day']}, the {last['rate']} rate of {marts.name(last)}"
            f" {'rose' if last['now'] > last['before'] else 'fell'} to {percent(last['now'])},"
            f" from {percent(last['before'])} over the days before."
        )
        section.say(said + (f" That is the latest of {len(shifts):,} shifts." if len(shifts) > 1 else ""), "warning")
    elif section.charts:
        section.say("No day stands out in any judge's failure or support rate.")
    section.add_table(
        shifts,
        {
            "day": "day",
            "judge": marts.name,
            "rate": "rate",
            "that day": lambda row: percent(row["now"]),
            "before": lambda row: percent(row["before"]),
            "verdicts": "n_verdicts",
        },
        "Each shift",
    )
    return section


def hidden_failures(marts: Marts) -> Section:
    section = Section(
        "Hidden failures",
        "No sign of any. They are looked for in the verdicts' rationale, if that is loaded.",
        "They still count as verified, since the words are only a sign. Look at a few, and if they are failures, store"
        " an error for them.",
        "v_citation_hidden_failures",
    )
    rows = marts.counts("v_citation_hidden_failures", "judge, level, reads_as")
    for row in rows:
        section.say_of(
            marts.name(row),
            f"has {counted(row['n'], 'verdict')} with no error, whose rationale reads like {_SIGNS[row['reads_as']]}.",
        )
    if rows:
        names = listed(list(dict.fromkeys(row["judge"] for row in rows)))
        verdicts = counted(sum(row["n"] for row in rows), "verdict")
        section.conclude(
            f"{names} may have hidden failures: the rationale of {verdicts} reads like an error.", "warning"
        )
    return section
