"""The main job: what each judge gets wrong, what its failures hid, and whether there are enough labels."""

from collections import Counter

from citegauge.database import Row
from citegauge.report.marts import Marts
from citegauge.report.section import Section, counted, decimal, percent, with_interval


def judges(marts: Marts) -> Section:
    section = Section("Judges", "Load a judge's verdicts: citegauge load verdicts FILE")
    rows = marts.judges()
    causes = marts.rows("v_citation_failure_causes", "n_calls, cause")
    main_causes = {(row["judge"], row["level"]): row["cause"] for row in causes}
    hidden = Counter((row["judge"], row["level"]) for row in marts.rows("v_citation_hidden_failures", "judge"))
    has_levels = len({row["level"] for row in rows}) > 1

    for row in rows:
        key = row["judge"], row["level"]
        name = f"{row['judge']} ({row['level']}s)" if has_levels else row["judge"]
        parts = [_mistakes(row), _failures(row, main_causes.get(key)), _hidden(hidden[key]), _labels(row, marts)]
        section.sentences.append(f"{name} {' '.join(filter(None, parts))}")

    labelled = [row for row in rows if row["n_labeled"]]
    section.add_table(
        labelled,
        {
            "judge": "judge",
            "level": "level",
            "κ (95% interval)": lambda row: with_interval(row, "kappa", decimal),
            "accuracy": lambda row: percent(row["accuracy"]),
            "F1": lambda row: decimal(row["f1"]),
            "tp/fp/fn/tn": lambda row: "/".join(str(row[cell]) for cell in ("tp", "fp", "fn", "tn")),
            "basis": "basis",
            "caveat": "caveat",
        },
    )
    return section


def _mistakes(row: Row) -> str:
    if not row["n_verified"]:
        return "has no verified verdict."
    if row["accuracy"] is None:
        return "is not measured yet."
    items = f"{row['level']}s"
    skills = [
        f"{verb} {percent(row[name])} of {kind} {items}"
        for verb, name, kind in (("catches", "specificity", "unsupported"), ("passes", "recall_supported", "supported"))
        if row[name] is not None
    ]
    if constant := [side for side in ("judge", "gold") if f"{side}_constant" in (row["caveat"] or "")]:
        return f"{' and '.join(skills)}; κ says nothing, since the {constant[0]} has one class only."
    return f"{' and '.join(skills)}: κ {with_interval(row, 'kappa', decimal)}."


def _failures(row: Row, main_cause: str | None) -> str:
    said = []
    if row["n_failed"]:
        cause = f", mostly {main_cause.replace('_', ' ')}" if main_cause else ""
        said.append(f"It failed on {row['n_failed']:,} of {counted(row['n_verdicts'], row['level'])}{cause}.")
    if row["n_failed_open"]:
        said.append(
            f"{row['n_failed_open']:,} of those were recorded as passes, so its support rate reads"
            f" {percent(row['naive_support_rate'])}"
            + (f" where it verified {percent(row['verified_support_rate'])}." if row["n_verified"] else ".")
        )
    if row["n_missing"]:
        said.append(f"It has no verdict on {counted(row['n_missing'], row['level'])}.")
    if row["failure_gap"] is not None and not row["failure_gap_low"] <= 0 <= row["failure_gap_high"]:
        said.append(
            f"What it left unjudged is not random: {percent(row['unverified_gold_rate'])} of it is supported,"
            f" {'less' if row['failure_gap'] < 0 else 'more'} than of the rest."
        )
    return " ".join(said)


def _hidden(n: int) -> str:
    return f"The rationale of {counted(n, 'verdict')} reads like an error (v_citation_hidden_failures)." if n else ""


def _labels(row: Row, marts: Marts) -> str:
    if not row["n_labeled"]:
        return "It has no labels: draw some with `citegauge sample`, and load them as gold."
    labels = counted(row["n_labeled"], "label")
    if "unlabeled_stratum" in (row["caveat"] or ""):
        return f"It has {labels}, but a stratum has none: label more of the sheet."
    if row["basis"] == "labeled_only":
        return f"Its {labels} came from no draw, so this describes only the labelled items."
    if row["n_labels_needed"] is None:
        return ""
    margin = f"±{marts.settings['citegauge_kappa_margin']}"
    if row["n_labels_needed"] <= row["n_labeled"] and "few_labels" not in (row["caveat"] or ""):
        return f"Its {labels} are enough for κ to {margin}."
    needed = max(row["n_labels_needed"], marts.settings["citegauge_few_labels"])
    return f"It has {labels}; κ to {margin} would take about {needed:,}."


def support(marts: Marts) -> Section:
    section = Section("Support rate", "Load a judge's verdicts: citegauge load verdicts FILE")
    for row in marts.overall("v_citation_support_estimate", "level"):
        if row["support_rate"] is None:
            continue
        items = f"{row['level']}s"
        if row["basis"] == "labeled_only":
            said = (
                f"Of the {row['n_labeled']:,} labelled {items}, {percent(row['support_rate'])} are supported. That is no"
                " estimate for the rest, unless they were a random sample: then load them with --random-sample."
            )
        else:
            said = f"By {counted(row['n_labeled'], 'label')}, {with_interval(row, 'support_rate')} of {items} are supported."
            if row["n_not_covered"]:
                said += f" That leaves out {row['n_not_covered']:,} that are newer than the last draw."
        if "model_labeled_gold" in (row["caveat"] or ""):
            said += " Some of the labels are a model's."
        section.sentences.append(said)

    section.add_table(
        marts.judges(),
        {
            "judge": "judge",
            "level": "level",
            "verified": "n_verified",
            "failed": "n_failed",
            "missing": "n_missing",
            "naive rate": lambda row: percent(row["naive_support_rate"]),
            "verified rate": lambda row: percent(row["verified_support_rate"]),
            "worst to best case": lambda row: (
                f"{percent(row['support_rate_min'])} to {percent(row['support_rate_max'])}"
            ),
        },
    )
    return section
