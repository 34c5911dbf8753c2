"""What to change: which judge is better, what it costs, which stage has earned its place, and where to cut a score."""

from citegauge.database import Row
from citegauge.report.charts import Color, CostPlot, Range, Ranges
from citegauge.report.marts import Marts, grouped, is_built_in
from citegauge.report.section import (
    UNDEFINED,
    Section,
    decimal,
    dollars,
    figure,
    listed,
    percent,
    points,
    signed,
    with_interval,
    words,
)
from citegauge.report.topics.judges import has_kappa, kappa, kappa_range

_COLORS: dict[str, Color] = {"promote": "green", "reject": "red", "undecided": "grey"}
_delta = figure("kappa_delta", signed)


def comparison(marts: Marts) -> Section:
    section = Section(
        "Judge comparison",
        "Load a second judge's verdicts on the labelled items.",
        "Two judges are compared on the labelled items that both verified, so a difference can be clear where their"
        " own intervals overlap. Undecided does not mean equal. The var citegauge_ladder_judge sets the baseline.",
        "v_citation_judge_comparison",
    )
    # The ladder's judge is not picked by its kappa, which would be tuning on the labels.
    for stage in marts.rows("v_citation_promotion_ladder", "level", stage="judge_measured"):
        where = {"slice_by": "all", "level": stage["level"], "baseline": stage["judge"]}
        rows = marts.rows("v_citation_judge_comparison", "-kappa_delta, candidate", **where)
        if rows := [row for row in rows if row["kappa_delta"] is not None]:
            _compare(section, rows)
    return section


def _compare(section: Section, rows: list[Row]) -> None:
    baseline, items = rows[0]["baseline"], f"{rows[0]['level']}s"
    findings = {
        "promote": f"On the same labelled {items}, {baseline} is beaten by",
        "reject": f"On the same labelled {items}, {baseline} beats",
        "no_draw": f"Labels that came from no draw leave {baseline} undecided against",
        "failures": f"Failed or missing calls leave {baseline} undecided against",
        "too_close": f"The labelled {items} do not yet tell {baseline} apart from",
    }
    for finding, opening in findings.items():
        if names := [row["candidate"] for row in rows if _finding(row) == finding]:
            section.say(f"{opening} {listed(names)}.", "good" if finding == "promote" else None)

    ranges = [Range.of(row, "kappa_delta", row["candidate"], _delta(row), _COLORS[row["decision"]]) for row in rows]
    legend = {f"dot {color}": decision for decision, color in _COLORS.items()}
    section.charts.append(
        Ranges(f"Change in κ on {items}, from {baseline}", ranges, ".2~f", (0,), line=0, legend=legend)
    )
    section.add_table(
        rows,
        {
            "candidate": "candidate",
            "decision": "decision",
            "change in κ": _delta,
            "paired": "n_paired",
            "fixed": "n_fixed",
            "broken": "n_broken",
            "labels to settle it": "n_labels_needed",
            "$ per 1,000": figure("cost_delta", signed),
            "caveat": "caveat",
        },
        f"Each candidate on {items}",
    )


def _finding(row: Row) -> str:
    if row["decision"] != "undecided":
        return str(row["decision"])
    if row["basis"] == "labeled_only":
        return "no_draw"
    is_clear = row["kappa_delta_low"] is not None and not row["kappa_delta_low"] <= 0 <= row["kappa_delta_high"]
    return "failures" if is_clear else "too_close"


def cost(marts: Marts) -> Section:
    section = Section(
        "Agreement against cost",
        "Load verdicts with cost_usd, and labels.",
        "Up and to the left is better. Costs include retries.",
        "v_citation_judge_eval",
    )
    priced = [row for row in marts.judges if row["cost_per_1000"] and row["cost_per_1000"] > 0 and has_kappa(row)]
    for (level,), rows in grouped(priced, "level").items():
        best, cheapest = rows[0], min(rows, key=lambda row: round(row["cost_per_1000"], 9))
        said = f"{best['judge']} costs {dollars(best['cost_per_1000'])} per 1,000 {level}s, for κ {kappa(best)}."
        if cheapest is not best:
            said += f" The cheapest, {cheapest['judge']}, costs {dollars(cheapest['cost_per_1000'])}"
            said += f" for κ {kappa(cheapest)}."
        section.say(said)
        if len(rows) > 1:
            points = [(row["cost_per_1000"], kappa_range(row, marts)._replace(label=row["judge"])) for row in rows]
            section.charts.append(CostPlot(f"κ against US dollars per 1,000 {level}s", points))
    section.add_table(
        priced,
        {
            "judge": marts.name,
            "κ (95% interval)": kappa,
            "cost per 1,000": figure("cost_per_1000", dollars),
            "calls per 1,000": lambda row: f"{row['calls_per_1000']:,.0f}",
        },
        "Each judge's cost",
    )
    return section


def ladder(marts: Marts) -> Section:
    section = Section(
        "Promotion ladder",
        "Load a judge's verdicts, and labels from a draw.",
        "Each way of judging has to earn its place, and is tested on its own. Not met can mean too few labels,"
        " or too many failed calls.",
        "v_citation_promotion_ladder",
    )
    stages = marts.rows("v_citation_promotion_ladder", "level, stage_order")
    tested = [row for row in stages if row["status"] != "no_data"]
    for (level,) in grouped(tested, "level"):
        by_status = grouped(stages, "level", "status")
        said = [
            f"{opening}: {', '.join(_stage(row) for row in by_status[level, status])}."
            for status, opening in (
                ("met", f"Met for {level}s"),
                ("not_met", f"Not met for {level}s"),
                ("no_data", "No data"),
            )
            if (level, status) in by_status
        ]
        section.say(" ".join(said))
    section.add_table(
        tested,
        {
            "stage": lambda row: marts.name(row | {"stage": words(row["stage"])}, "stage"),
            "status": lambda row: words(row["status"]),
            "of": "judge",
            "against": "baseline",
            "figure": _stage_figure,
            "criterion": "criterion",
        },
        "Each stage and its criterion",
    )
    return section


def _stage(row: Row) -> str:
    is_named = row["status"] != "no_data" and row["judge"] != row["stage"]
    return words(row["stage"]) + (f" ({row['judge']})" if is_named else "")


def _stage_figure(row: Row) -> str:
    if row["figure"] is None:
        return UNDEFINED
    write = {"kappa": decimal, "kappa_delta": signed, "current_rate_delta": points}.get(row["metric"], percent)
    return f"{words(row['metric']).replace('kappa', 'κ')} {with_interval(row, 'figure', write)}"


def thresholds(marts: Marts) -> Section:
    section = Section(
        "Thresholds",
        "Load verdicts that have a score, and labels.",
        "AUC is the chance that a supported item outscores an unsupported one. The tuned κ is cross-fitted: each fifth"
        " of the labels is judged by the best threshold of the rest. Confirm a new threshold on a later batch.",
        "v_citation_score_eval",
    )
    rows = marts.rows("v_citation_score_eval", "level, -auc, judge")
    # Of the built-in judges, only this one has a threshold to set.
    rows = [
        row for row in rows if row["auc"] is not None and (row["judge"] == "lexical" or not is_built_in(row["judge"]))
    ]
    for row in rows:
        now, tuned = row["kappa_now"], row["kappa_cross_fitted"]
        # A smaller gain is within the noise of the folds.
        if None not in (now, tuned) and tuned >= now + 0.05 and not is_built_in(row["judge"]):
            change = f"κ {decimal(now)} now, and about {decimal(tuned)} after tuning"
            section.say_of(marts.name(row), f"may do better with a threshold of {row['best_threshold']:.3g}: {change}.")
    section.add_table(
        rows,
        {
            "judge": marts.name,
            "AUC": figure("auc", decimal),
            "κ now": figure("kappa_now", decimal),
            "best threshold": lambda row: (
                UNDEFINED if row["best_threshold"] is None else f"{row['best_threshold']:.3g}"
            ),
            "κ if tuned": figure("kappa_cross_fitted", decimal),
            "Brier score": figure("brier_score", decimal),
        },
        "Each judge's scores",
    )
    return section
