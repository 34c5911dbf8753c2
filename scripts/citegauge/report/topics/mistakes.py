"""Where each judge goes wrong: by label, by stratum, and on probes with a known answer."""

from citegauge.database import Row
from citegauge.report.charts import Cell, Color, HeatMap
from citegauge.report.marts import Marts, is_built_in, ordered
from citegauge.report.section import UNDEFINED, Section, counted, decimal, figure, listed, percent, words
from citegauge.report.topics.judges import LOAD_LABELS

_LABELS = ["supported", "partial", "misattributed", "hallucinated", "unsupported", "unverifiable", "failed", "missing"]
_STRATA = ["disagree", "fail_open", "entail_low", "random"]


def confusion(marts: Marts) -> Section:
    section = Section(
        "Confusion",
        LOAD_LABELS,
        "Each row is what the labels say, and each column what the judge said. A cell has its weighted share of all"
        " items, and under it the number of labels behind that.",
        "v_citation_confusion",
    )
    legend = {"box blue": "agree on whether it is supported", "box red": "disagree", "box grey": "no verdict"}
    by_judge = marts.by_judge(marts.overall("v_citation_confusion", "gold_label, judge_label"))
    for judge, rows in sorted(by_judge, key=lambda pair: is_built_in(pair[0]["judge"])):
        wrong = [row for row in rows if _outcome(row, marts) == "red" and row["weighted_share"]]
        if wrong and not section.charts:
            row = ordered(wrong, "-weighted_share")[0]
            section.say(
                f"The commonest mistake of {row['judge']} is to say {row['judge_label']} where the label is"
                f" {row['gold_label']}, on {percent(row['weighted_share'])} of {row['level']}s."
            )
        cells = [
            Cell(
                row["gold_label"],
                row["judge_label"],
                f"{percent(row['weighted_share'])}\n{row['n']:,}",
                row["weighted_share"] or 0,
                _outcome(row, marts),
            )
            for row in rows
        ]
        said = [label for label in _LABELS if any(cell.column == label for cell in cells)]
        gold = [label for label in _LABELS if any(cell.row == label for cell in cells)]
        section.charts.append(
            HeatMap(marts.name(judge), gold, said, cells, "label ↓ judge →", legend=legend, is_small=True)
        )
    return section


def _outcome(row: Row, marts: Marts) -> Color:
    if row["judge_label"] in ("failed", "missing"):
        return "grey"
    return "blue" if marts.is_supported(row["judge_label"]) == marts.is_supported(row["gold_label"]) else "red"


def strata(marts: Marts) -> Section:
    section = Section(
        "Strata",
        LOAD_LABELS,
        "The sample leans towards likely errors. In disagree, overlap is high and the judge said no; in fail_open the"
        " call failed; in entail_low the judge said no; random is the rest. Low accuracy in a small stratum shows"
        " where a judge errs, not how often: the figures above weight the strata back to the population. A draw fixes"
        " the strata by one judge; until then each judge has its own.",
        "v_citation_judge_eval",
    )
    labelled = [row for row in marts.rows("v_citation_judge_eval", "slice", slice_by="stratum") if row["n_labeled"]]
    rows = [
        row for _, own in marts.by_judge(labelled) for row in sorted(own, key=lambda row: _STRATA.index(row["slice"]))
    ]
    if not rows:
        return section
    # By the upper end, so that a stratum of two labels does not win.
    wrong = [
        row for row in rows if row["accuracy"] is not None and row["fp"] + row["fn"] and not is_built_in(row["judge"])
    ]
    for row in ordered(wrong, "accuracy_high")[:1]:
        section.say(
            f"The clearest weak spot is {marts.name(row)} in the {row['slice']} stratum: accuracy"
            f" {figure('accuracy')(row)}, with {row['fp']:,} wrongly passed and {row['fn']:,} wrongly rejected of"
            f" {counted(row['n_labeled'], 'label')}."
        )
    cells = [
        Cell(
            marts.name(row),
            row["slice"],
            f"{percent(row['accuracy'])}\n{row['n_labeled']:,}",
            0 if row["accuracy"] is None else 1 - row["accuracy"],
            "grey" if row["accuracy"] is None else "red",
        )
        for row in rows
    ]
    columns = [stratum for stratum in _STRATA if any(cell.column == stratum for cell in cells)]
    legend = {"box red": "darker is more often wrong; under each figure, its labels", "box grey": "no verified verdict"}
    section.charts.append(HeatMap("Accuracy in each stratum", _rows_of(cells), columns, cells, legend=legend))
    section.add_table(
        rows,
        {
            "judge": marts.name,
            "stratum": "slice",
            "labels": "n_labeled",
            "accuracy": figure("accuracy"),
            "false passes": "fp",
            "false rejections": "fn",
            "κ": lambda row: decimal(row["kappa"]),
            "caveat": "caveat",
        },
        "Each judge in each stratum",
    )
    return section


def probes(marts: Marts) -> Section:
    section = Section(
        "Probes",
        "Make claims with a known label (citegauge cases probes), and load a judge's verdicts on them.",
        "A miss is a false claim accepted, or a true one rejected. Probes are cleaner than real answers, so a high"
        " rate shows a fault and a low one proves no fitness.",
        "v_citation_probe_misses",
    )
    by_judge = marts.by_judge(marts.probes)
    rows = [row for _, own in by_judge for row in own]
    if not rows:
        return section
    # The built-in checks get a sentence only while no loaded judge has seen a probe.
    spoken_of = [(judge, own) for judge, own in by_judge if not is_built_in(judge["judge"])] or by_judge
    for judge, own in spoken_of:
        section.say_of(marts.name(judge), _blind_spot(own))
    if missed := [row for _, own in spoken_of for row in own if row["n_missed"]]:
        worst = ordered(missed, "-miss_rate_low")[0]
        section.conclude(f"{marts.name(worst)} {_misses(worst)}.", "warning")
    elif any(row["n_caught"] for _, own in spoken_of for row in own):
        section.conclude("No verified verdict on a probe was wrong.", "good")

    cells = [
        Cell(
            marts.name(row),
            words(row["probe_kind"]),
            f"{percent(row['miss_rate'])}\n{row['n_missed']:,}/{row['n_missed'] + row['n_caught']:,}"
            if row["miss_rate"] is not None
            else UNDEFINED,
            row["miss_rate"] or 0,
            "grey" if row["miss_rate"] is None else "red",
        )
        for row in rows
    ]
    kinds = sorted({(row["gold_label"] != "supported", words(row["probe_kind"])) for row in rows})
    section.charts.append(HeatMap("Share of probes missed", _rows_of(cells), [kind for _, kind in kinds], cells))
    section.add_table(
        rows,
        {
            "judge": marts.name,
            "probe": "probe_kind",
            "probes": "n_probes",
            "missed": "n_missed",
            "failed": "n_failed",
            "missing": "n_missing",
            "miss rate": figure("miss_rate"),
            "at worst": figure("miss_rate_max"),
        },
        "Each judge on each kind of probe",
    )
    return section


def _blind_spot(rows: list[Row]) -> str:
    worst = ordered(rows, "-miss_rate")[0]
    if worst["miss_rate"] is None:
        return "has no verified verdict on a probe."
    unjudged = sum(row["n_failed"] + row["n_missing"] for row in rows)
    rest = f" It gave no verdict on {counted(unjudged, 'probe')}." if unjudged else ""
    if not worst["n_missed"]:
        return f"missed none of the probes that it judged.{rest}"
    others = [words(row["probe_kind"]) for row in ordered(rows, "-miss_rate")[1:] if row["n_missed"]]
    return f"{_misses(worst)}{f', and also misses {listed(others)} ones' if others else ''}.{rest}"


def _misses(row: Row) -> str:
    return f"misses {figure('miss_rate')(row)} of the {words(row['probe_kind'])} probes"


def _rows_of(cells: list[Cell]) -> list[str]:
    return list(dict.fromkeys(cell.row for cell in cells))
