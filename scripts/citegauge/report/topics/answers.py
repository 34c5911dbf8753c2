"""The answers' own scores: the right documents, support by them, and evidence in the trace."""

from citegauge.database import Row
from citegauge.report.charts import Color, Reading, Timeline
from citegauge.report.marts import Marts, grouped, ordered
from citegauge.report.section import Section, bounds, counted, decimal, figure, listed, percent, words

_SCORES: dict[str, Color] = {"cite_f1": "grey", "cite_f1_entail": "blue", "grounded": "green"}
_JUDGED = ("judge", "cite_f1_entail", "cite_f1_entail_min", "cite_f1_entail_max", "citation_precision", "delta")


def answers(marts: Marts) -> Section:
    section = Section(
        "Answer scores and grounding",
        "Load runs with their answers and sources. For grounding, load tool_calls too.",
        "Three separate questions: did an answer cite the right documents (cite_f1), do they support it"
        " (cite_f1_entail, a judge's opinion), and did its trace bring any evidence (grounded).",
        "v_citation_kpi and v_citation_prefilter_rules",
    )
    by_config = _days_by_config(marts)
    # The means are daily, and averaging them again is no job for a report.
    latest = [days[-1] for days in by_config]
    if scored := ordered([row for row in latest if row["cite_f1_entail"] is not None], "-cite_f1_entail, config"):
        ends = [
            f"{decimal(row['cite_f1_entail'])} for {row['config']} ({counted(row['n_answers'], 'answer')})"
            for row in (scored[-1], scored[0])
        ]
        span = f"runs from {ends[0]} to {ends[1]}" if len(scored) > 1 else f"is {ends[0]}"
        day = " on the latest day" if any(len(days) > 1 for days in by_config) else ""
        judges = listed(list(dict.fromkeys(row["judge"] for row in scored)))
        section.say(f"By {judges}, the mean cite_f1_entail{day} {span}.")
    if gaps := ordered([row for row in latest if (row["delta"] or 0) >= 0.1], "-delta, config"):
        section.say_of(
            gaps[0]["config"],
            f"cites the right documents for the wrong words: cite_f1 is ahead by {decimal(gaps[0]['delta'])}.",
        )
    if bare := [row for days in by_config for row in days if row["n_cites_without_evidence"]]:
        n_answers = counted(sum(row["n_cites_without_evidence"] for row in bare), "answer")
        configs = listed(list(dict.fromkeys(row["config"] for row in bare)))
        section.say(f"No call in the trace brought the evidence cited in {n_answers}, from {configs}.", "warning")

    for days in by_config:
        drawn = {name: color for name, color in _SCORES.items() if any(row[name] is not None for row in days)}
        if len(dated := [row for row in days if row["day"]]) > 1:
            series = {color: [Reading(row["day"], row[name]) for row in dated] for name, color in drawn.items()}
            legend = {f"line {color}": name for name, color in drawn.items()}
            section.charts.append(Timeline(days[0]["config"], series, ".1f", legend=legend, is_small=True))
    section.add_table(
        latest,
        {
            "config": "config",
            **({"judge": "judge"} if len({row["judge"] for row in latest}) > 1 else {}),
            "day": "day",
            "answers": "n_answers",
            "cite_f1": figure("cite_f1", decimal),
            "cite_f1_entail": figure("cite_f1_entail", decimal),
            "worst to best case": bounds("cite_f1_entail", decimal),
            "citation precision": figure("citation_precision", decimal),
            "grounded": figure("grounded"),
        },
        "Each config's latest scores",
    )
    _prefilter(section, marts)
    return section


def _days_by_config(marts: Marts) -> list[list[Row]]:
    """Each config's days that have a score, undated first, under the leading judge that scored it."""
    leading = list(dict.fromkeys(row["judge"] for row in marts.loaded_judges + marts.judges))
    pairs = ordered(marts.counts("v_citation_kpi", "config, judge"), "judge")
    pairs.sort(key=lambda row: leading.index(row["judge"]) if row["judge"] in leading else len(leading))
    judge_of = {row["config"]: row["judge"] for row in reversed(pairs)}
    rows = [
        # Where only an unmeasured built-in check scored it, two of the three scores need no judge.
        row if judge in leading else row | dict.fromkeys(_JUDGED)
        for judge in set(judge_of.values())
        for row in marts.rows("v_citation_kpi", "day", judge=judge)
        if judge_of[row["config"]] == judge
    ]
    rows = [row for row in marts.of_systems(rows) if any(row[name] is not None for name in _SCORES)]
    rows.sort(key=lambda row: (row["config"], row["day"] is not None))
    return list(grouped(rows, "config").values())


def _prefilter(section: Section, marts: Marts) -> None:
    rules = [row for row in marts.rows("v_citation_prefilter_rules", "-action, -n_flagged, rule") if row["n_flagged"]]
    for row in rules:
        if row["rule"] == "any_reject":
            said = f"The prefilter rejects {row['n_flagged']:,} of {counted(row['n_claims'], 'claim')} with no call."
            if row["rule_precision"] is not None:
                said += f" The labels agree on {percent(row['rule_precision'])} of those."
            section.say(said)
    section.add_table(
        rules,
        {
            "rule": lambda row: words(row["rule"]),
            "action": "action",
            "claims flagged": "n_flagged",
            "labelled": "n_labeled",
            "rightly flagged": figure("rule_precision"),
            "false alarms": figure("false_alarm_rate"),
        },
        "Each rule of the prefilter",
    )
