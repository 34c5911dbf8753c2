"""The main job: what each judge gets wrong, what its failures hid, and whether there are enough labels."""

from citegauge.database import Row
from citegauge.report.charts import Range, Ranges
from citegauge.report.marts import Marts, grouped, is_built_in
from citegauge.report.section import (
    Headline,
    Section,
    counted,
    decimal,
    figure,
    has_caveat,
    percent,
    words,
)

LOAD_VERDICTS = "Load a judge's verdicts: citegauge load verdicts FILE"
LOAD_LABELS = "Draw items with citegauge sample N --judge J --out sheet.xlsx, label them, and load the sheet as gold."
CONSTANT = ("judge_constant", "gold_constant")
WEAK_LEGEND = {"dot amber": "read with care: failed calls, or few labels"}

kappa = figure("kappa", decimal)


def judges(marts: Marts) -> Section:
    section = Section(
        "Judges",
        LOAD_VERDICTS,
        "κ is agreement with the labels beyond chance: 1 is perfect and 0 is guessing. Go by the lower end of its"
        " interval. It covers only the calls that succeeded, and cannot be compared between suites.",
        "v_citation_judge_eval",
    )
    causes = grouped(marts.rows("v_citation_failure_causes", "-n_calls, cause"), "judge", "level")
    for row in marts.judges:
        failures = _failures(row, causes.get((row["judge"], row["level"]), []))
        section.say_of(marts.name(row), " ".join(filter(None, [_mistakes(row), failures, _labels(row, marts)])))

    labelled = [row for row in marts.judges if row["n_labeled"]]
    if marts.judges and not labelled:
        section.say(f"No judge is measured, since nothing that they judged has a label. {LOAD_LABELS}", "warning")
    for rows in grouped(labelled, "level").values():
        _conclude(section, rows, marts)

    if ranges := [kappa_range(row, marts) for row in labelled if row["kappa"] is not None]:
        legend = {"interval": "κ, with its 95% interval"}
        legend |= WEAK_LEGEND if any(each.color == "amber" for each in ranges) else {}
        section.charts.append(Ranges("Agreement with the labels (κ)", ranges, ".1f", (0, 1), legend=legend))
    section.add_table(
        labelled,
        {
            "judge": marts.name,
            "κ (95% interval)": kappa,
            "accuracy": lambda row: percent(row["accuracy"]),
            "F1": lambda row: decimal(row["f1"]),
            "tp/fp/fn/tn": lambda row: "/".join(str(row[cell]) for cell in ("tp", "fp", "fn", "tn")),
            "basis": "basis",
            "caveat": "caveat",
        },
    )
    section.add_table(
        labelled,
        {
            "judge": marts.name,
            "catches (specificity)": figure("specificity"),
            "passes (recall)": figure("recall_supported"),
            "precision": figure("precision_supported"),
            "κ over all grades": figure("kappa_graded", decimal),
            "coverage": lambda row: percent(row["coverage"]),
        },
        "More measures, with their intervals",
    )
    return section


def kappa_range(row: Row, marts: Marts) -> Range:
    if has_caveat(row, *CONSTANT):
        return Range(marts.name(row), "one class only", row["kappa"], color="grey")
    return Range.of(row, "kappa", marts.name(row), kappa(row), "amber" if _is_weak(row) else "blue")


def failed_open(row: Row) -> str:
    return "those" if row["n_failed_open"] == row["n_failed"] else f"{row['n_failed_open']:,} of those"


def has_kappa(row: Row) -> bool:
    return row["kappa"] is not None and not has_caveat(row, *CONSTANT)


def _is_weak(row: Row) -> bool:
    return has_caveat(row, "partial_coverage", "few_labels")


def _conclude(section: Section, rows: list[Row], marts: Marts) -> None:
    items = f"{rows[0]['level']}s"
    measured = list(filter(has_kappa, rows))
    if not measured:
        first = min(rows, key=lambda row: is_built_in(row["judge"]))
        why = f"{first['judge']} {_mistakes(first)}"
        if has_caveat(first, "unlabeled_stratum"):
            why = "A stratum has no label yet: label more of the sheet."
        section.conclude(f"No judge of {items} has a κ to go by. {why}", "warning")
        return
    # A built-in check or panel is no answer to which of the team's own judges to trust.
    rivals = [row for row in measured if not is_built_in(row["judge"])] or measured
    best = rivals[0]
    said = f"{best['judge']} {_mistakes(best)}"
    if len(rivals) > 1:
        is_top = all(row["kappa"] <= best["kappa"] + 1e-9 for row in rivals)
        among = f"{len(rivals)} judges" if is_top else "the judges that seldom fail"
        said = f"{best['judge']} has the highest κ of {among}. It {_mistakes(best)}{_lead(best, rivals[1], marts)}"
    is_chance = best["kappa_low"] is None or best["kappa_low"] <= 0
    doubts = {
        "The labels do not show that it beats guessing.": is_chance,
        f"That rests on only {counted(best['n_labeled'], 'label')}.": has_caveat(best, "few_labels"),
        f"That covers only the {percent(best['coverage'])} that it verified.": has_caveat(best, "partial_coverage"),
        "The labels came from no draw, so this describes only the labelled items.": best["basis"] == "labeled_only",
        "Some of the labels are a model's.": has_caveat(best, "model_labeled_gold"),
    }
    raised = [doubt for doubt, applies in doubts.items() if applies]
    top = measured[0]
    higher = [f"The built-in {top['judge']} reaches {kappa(top)}."] if top["kappa"] > best["kappa"] else []
    section.conclude(" ".join([said, *raised, *higher]), "warning" if raised else "note")
    interval = "" if best["kappa_low"] is None else f"{decimal(best['kappa_low'])} to {decimal(best['kappa_high'])}, "
    label = f"{'Best' if len(rivals) > 1 else 'The'} {best['level']} judge"
    section.headlines.append(Headline(label, f"κ {decimal(best['kappa'])}", f"{interval}{best['judge']}"))


def _lead(best: Row, second: Row, marts: Marts) -> str:
    pair = {"slice_by": "all", "level": best["level"], "baseline": second["judge"], "candidate": best["judge"]}
    is_clear = bool(marts.rows("v_citation_judge_comparison", "level", **pair, decision="promote"))
    return "" if is_clear else f" That does not yet prove it better than {second['judge']}."


def _mistakes(row: Row) -> str:
    items = f"{row['level']}s"
    if not row["n_verified"]:
        return "has no verified verdict."
    if row["accuracy"] is None:
        rate = percent(row["verified_support_rate"])
        return (
            f"is not measured yet. It passed {rate} of the {counted(row['n_verified'], row['level'])} that it verified."
        )
    skills = " and ".join(
        f"{verb} {percent(row[name])} of {kind} {items}"
        for verb, name, kind in (("catches", "specificity", "unsupported"), ("passes", "recall_supported", "supported"))
        if row[name] is not None
    )
    if has_caveat(row, "gold_constant"):
        return f"{skills}; κ says nothing, since the labels are all of one class."
    if has_caveat(row, "judge_constant"):
        return f"{skills}; κ says nothing, since it gave every labelled item the same verdict."
    return f"{skills}: κ {kappa(row)}."


def _failures(row: Row, causes: list[Row]) -> str:
    said = []
    if row["n_failed"]:
        has_cause = causes and causes[0]["share"] > 0.5 and causes[0]["cause"] not in ("not_ok", "other_error")
        cause = f", mostly {words(causes[0]['cause'])}" if has_cause else ""
        verb = "reached no verdict" if is_built_in(row["judge"]) else "failed"
        said.append(f"It {verb} on {row['n_failed']:,} of {counted(row['n_verdicts'], row['level'])}{cause}.")
    if row["n_failed_open"]:
        said.append(
            f"It passed {failed_open(row)} anyway, so its support rate reads"
            f" {percent(row['naive_support_rate'])}"
            + (f" where it verified {percent(row['verified_support_rate'])}." if row["n_verified"] else ".")
        )
    if row["n_missing"]:
        said.append(f"It has no verdict on {counted(row['n_missing'], row['level'])}.")
    if row["failure_gap_low"] is not None and not row["failure_gap_low"] <= 0 <= row["failure_gap_high"]:
        said.append(
            f"What it left unjudged is not random: {percent(row['unverified_gold_rate'])} of it is supported,"
            f" {'less' if row['failure_gap'] < 0 else 'more'} than of the rest."
        )
    return " ".join(said)


def _labels(row: Row, marts: Marts) -> str:
    if not row["n_labeled"]:
        return ""
    labels = counted(row["n_labeled"], "label")
    if has_caveat(row, "unlabeled_stratum"):
        return f"It has {labels}, but a stratum has none: label more of the sheet."
    if row["basis"] == "labeled_only":
        return f"Its {labels} came from no draw, so this describes only the labelled items."
    # A constant side makes the interval narrow by arithmetic, and not by evidence.
    if row["n_labels_needed"] is None or not has_kappa(row):
        return ""
    margin = f"±{marts.settings['citegauge_kappa_margin']}"
    needed = max(row["n_labels_needed"], marts.settings["citegauge_few_labels"])
    if needed > row["n_labeled"]:
        return f"It has {labels}; κ to {margin} would take about {needed:,}."
    if has_caveat(row, "few_labels"):
        return f"Too few of its {labels} count: label more."
    return f"Its {labels} are enough for κ to {margin}."
