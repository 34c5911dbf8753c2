"""Runs the whole loop as a team would, then shows how near each way of counting came to the truth."""

import csv
from pathlib import Path

from citegauge import building, loading
from citegauge.database import Database
from citegauge.demo.cases import CASE_SUITE, PROBE_SUITE, store_case_demo
from citegauge.demo.judges import FIRST_JUDGE, JUDGES, SUITE, Rows, Traffic, make_traffic
from citegauge.demo.recency import RECENCY_SUITE, store_recency_demo
from citegauge.report import assembly
from citegauge.report.section import Section, decimal, percent, with_interval
from citegauge.report.topics import mistakes, recency, surfaces
from citegauge.terminal import err

N_LABELS = 300
# The same verdicts again, so that the same SQL gives the true and the unweighted figures.
ALL_LABELED, UNWEIGHTED = "synthetic-answers-all-labelled", "synthetic-answers-unweighted"


def run_loop(database: Database, folder: Path) -> None:
    traffic = make_traffic()
    err.print(f"1. Loading {len(traffic.runs):,} synthetic answers and three judges' verdicts on them.")
    files = {"runs": traffic.runs, "sources": traffic.sources, "verdicts": traffic.verdicts, "judges": JUDGES}
    for kind, rows in files.items():
        _load(database, kind, folder / f"{kind}.csv", rows)

    # Everything is stored before the first build, so that the second has only the labels to account for.
    err.print("2. Testing an example RAG system on cases cut from documents.")
    for line in store_case_demo(database, folder):
        err.print(f"   {line}")
    err.print(f"3. Loading {store_recency_demo(database)} answers on facts that change, with the facts' histories.")

    err.print(f"4. Drawing {N_LABELS} of the judged answers to label.")
    building.run_operation(database, "citegauge_sample", {"n": N_LABELS, "judge": FIRST_JUDGE}, "Drawing")
    # A sheet would take one more build, and nobody is here to read it.
    drawn = [row["run_id"] for row in database.rows("select run_id from citation_draws order by run_id")]

    err.print("5. Labelling them from the known truth, in place of a person.")
    _load(database, "gold", folder / "gold.csv", _labels(traffic, SUITE, drawn))
    for suite, run_ids in ((ALL_LABELED, list(traffic.truth)), (UNWEIGHTED, drawn)):
        verdicts = (row | {"suite": suite} for row in traffic.verdicts if row["judge"] == FIRST_JUDGE)
        loading.store_records(database, "verdicts", verdicts)
        loading.store_records(database, "gold", _labels(traffic, suite, run_ids))


def _labels(traffic: Traffic, suite: str, run_ids: list[str]) -> Rows:
    return [
        {"suite": suite, "run_id": run_id, "gold_label": traffic.truth[run_id], "labeler_kind": "constructed"}
        for run_id in run_ids
    ]


def _load(database: Database, kind: str, path: Path, rows: Rows) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    loading.load_files(database, kind, [path])


def demo_report(database: Database) -> dict[str, list[Section]]:
    """The judged answers in full, and of each other suite the section that it was made for."""
    topics = {PROBE_SUITE: mistakes.probes, CASE_SUITE: surfaces.surfaces, RECENCY_SUITE: recency.recency}
    answers, *others = assembly.suites_to_report(database, (SUITE, *topics))
    return {SUITE: assembly.sections(answers)} | {marts.suite: [topics[marts.suite](marts)] for marts in others}


def against_truth(database: Database) -> Section:
    query = """
        select rates.*, eval.kappa, eval.kappa_low, eval.kappa_high, quality.naive_support_rate
        from v_citation_support_estimate as rates
        inner join v_citation_judge_eval as eval using (suite, level, slice_by, slice)
        inner join v_citation_verdict_quality as quality using (suite, judge, level, slice_by, slice)
        where slice_by = 'all' and level = 'answer' and judge = $1
    """
    found = {row["suite"]: row for row in database.rows(query, [FIRST_JUDGE])}
    weighted, unweighted, true = found[SUITE], found[UNWEIGHTED], found[ALL_LABELED]
    rows = [
        ("naive: the judge's verdicts as recorded", percent(weighted["naive_support_rate"]), None),
        (
            f"naive: the {N_LABELS} labels, unweighted",
            percent(unweighted["support_rate"]),
            decimal(unweighted["kappa"]),
        ),
        (
            f"weighted: the {N_LABELS} labels, by citegauge",
            with_interval(weighted, "support_rate"),
            with_interval(weighted, "kappa", decimal),
        ),
        (f"true: all {true['n_labeled']:,} labels", percent(true["support_rate"]), decimal(true["kappa"])),
    ]
    section = Section("Against the known truth", "")
    names = ("counted from", "support rate", f"κ of {FIRST_JUDGE}")
    section.add_table([dict(zip(names, row, strict=True)) for row in rows], {name: name for name in names})
    return section
