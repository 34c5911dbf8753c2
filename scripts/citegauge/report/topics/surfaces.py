"""Test cases: whether their gold can be passed fairly, and how each system did on it."""

from citegauge.database import Row
from citegauge.report.charts import Range, Ranges
from citegauge.report.marts import Marts, grouped
from citegauge.report.section import Section, counted, figure, percent, points, words

_FAILURE_MODES = (
    "gold_not_in_body",
    "retrieval_miss",
    "under_decomposition",
    "answer_synthesis",
    "verifier_false_positive",
    "verifier_false_negative",
    "unknown",
)
_MOST_CONCLUSIONS = 4
_accuracy, _change = figure("accuracy"), figure("accuracy_delta", points)


def surfaces(marts: Marts) -> Section:
    section = Section(
        "Gold surfaces",
        "Load documents and cases (citegauge cases generate makes some), then runs with a case_id.",
        "A surface is one source of test cases, and surfaces are never pooled. No system can say what its documents"
        " do not hold: while the ceiling is low, mend the gold and not the system. The oracle arm is given the right"
        " documents, and the leak arm their title.",
        "v_gold_surface_validity, v_gold_surface_eval and v_gold_paired_differences",
    )
    scores = marts.rows("v_gold_surface_eval", "surface, -accuracy, config, arm")
    differences = marts.rows("v_gold_paired_differences", "surface, comparison, -accuracy_delta, candidate, baseline")
    scores_of, differences_of = grouped(scores, "surface"), grouped(differences, "surface")
    for gold in marts.rows("v_gold_surface_validity", "surface"):
        name = gold["surface"]
        rows = [row for row in scores_of.get((name,), []) if row["accuracy"] is not None]
        faults, results = _faults(gold), _results(rows, differences_of.get((name,), []))
        audit = {
            1: ["Its documents hold every expected answer."],
            None: ["No case could be checked against a document."],
        }
        said = [f"has {counted(gold['n_cases'], 'case')}.", *audit.get(gold["accuracy_ceiling"], []), *faults, *results]
        section.say_of(name, " ".join(said))
        if results:
            section.conclude(f"On the gold surface {name}, {' '.join(results[:2])}", "note")
        if faults:
            section.conclude(" ".join([f"The gold surface {name} has faults of its own.", *faults]), "warning")
        if rows:
            section.charts.append(_chart(gold, rows))
    # Faults first, and not so many that they bury the other sections' conclusions.
    section.conclusions = sorted(section.conclusions, key=lambda each: each.tone != "warning")[:_MOST_CONCLUSIONS]

    section.add_table(
        [row for row in scores if row["arm"] == "normal"],
        {
            "surface": "surface",
            "config": "config",
            "cases": "n_cases",
            "accuracy": _accuracy,
            "retrieval misses": lambda row: percent(row["retrieval_miss_rate"]),
            "abstains when it should": lambda row: percent(row["abstention_rate"]),
        },
    )
    modes = {words(mode): f"n_{mode}" for mode in _FAILURE_MODES if any(row[f"n_{mode}"] for row in scores)}
    section.add_table(scores if modes else [], {"surface": "surface", "system": _system, **modes}, "Why runs failed")
    section.add_table(
        [row for row in differences if row["comparison"] != "config" or (row["accuracy_delta"] or 0) > 0],
        {
            "surface": "surface",
            "from": lambda row: _system({"config": row["baseline"], "arm": row["baseline_arm"]}),
            "to": lambda row: _system({"config": row["candidate"], "arm": row["candidate_arm"]}),
            "cases": "n_paired",
            "change, in points": _change,
        },
        "What each change does, on the same cases",
    )
    return section


def _system(row: Row) -> str:
    return str(row["config"]) if row["arm"] == "normal" else f"{row['config']} ({row['arm']})"


def _faults(gold: Row) -> list[str]:
    faults = []
    if gold["accuracy_ceiling"] is not None and gold["accuracy_ceiling"] < 1:
        faults.append(f"No system can score above {percent(gold['accuracy_ceiling'])} by quoting its documents.")
    if gold["n_query_leaks"]:
        faults.append(f"The query gives away its document or answer in {counted(gold['n_query_leaks'], 'case')}.")
    return faults


def _results(rows: list[Row], differences: list[Row]) -> list[str]:
    normal = [row for row in rows if row["arm"] == "normal"]
    if not normal:
        return []
    best = normal[0]
    said = [f"{best['config']} scores {_accuracy(best)}{f', the best of {len(normal)} configs' * (len(normal) > 1)}."]
    arms = {row["comparison"]: row for row in differences if row["baseline"] == best["config"] and row["n_paired"]}
    for arm, cause in (("oracle", "Perfect retrieval"), ("leak", "Naming the document in the query")):
        if arm in arms:
            said.append(f"{cause} changes that by {_change(arms[arm])} points.")
    return said


def _chart(gold: Row, rows: list[Row]) -> Ranges:
    # Each config's other arms stand under its normal one.
    rows = sorted(rows, key=lambda row: (row["arm"] != "normal", row["arm"] == "leak"))
    ranges = [
        Range.of(row, "accuracy", _system(row), _accuracy(row), "blue" if row["arm"] == "normal" else "grey")
        for arms in grouped(rows, "config").values()
        for row in arms
    ]
    legend = {"interval": "accuracy, with its 95% interval", "dot grey": "with help"}
    if gold["accuracy_ceiling"] is not None:
        legend["dashes"] = f"what the gold allows: {percent(gold['accuracy_ceiling'])}"
    title = f"Accuracy on {gold['surface']}"
    return Ranges(title, ranges, reaches=(0, 1), line=gold["accuracy_ceiling"], legend=legend)
