"""Measures claim splitting and the prefilter: their quality on public sets, and their speed."""

import argparse
import json
import tempfile
from pathlib import Path
from typing import Any

from timing import citegauge, default_postgres, new_database, print_row

from citegauge import project
from support.claim_scenarios import MEGABYTES, RULE_SOURCES
from support.gauge import Gauge
from support.public_claims import (
    PLANTED,
    expertqa_answers,
    labelled_claims,
    planted_faults,
    split_quality,
    unsplit_answers,
)

Rows = dict[str, list[dict[str, Any]]]
SELECT = ["build", "--indirect-selection", "empty", "--select"]


def filled(db: str, *parts: Rows) -> Gauge:
    gauge = Gauge(db, tempfile.gettempdir())
    for part in parts:
        for kind, rows in part.items():
            gauge.insert(kind, rows)
    return gauge


def share(hits: int, total: int) -> str:
    return f"{hits:,} of {total:,} ({hits / total:.1%})"


def quality(data: Path) -> None:
    with new_database() as db:
        gauge = filled(db, labelled_claims(data), unsplit_answers(data), planted_faults(data))
        gauge.run(*SELECT, "+v_citation_claims", "+v_citation_prefilter_rules")
        claims = gauge.select("v_citation_claims", suite="unsplit")
        for name, counts in split_quality(expertqa_answers(data), claims).items():
            print_row(name, share(*counts))
        for fault in ("dangling_marker", "never_retrieved"):
            planted = gauge.select("v_citation_claims", suite=fault, text=PLANTED)
            print_row(fault, share(sum(claim["prefilter_reason"] == fault for claim in planted), len(planted)))
        print_row("suite", "rule", "claims", "flagged", "supported by gold", "rates")
        labelled = "suite in (select suite from citation_gold)"
        for rule in gauge.rows(f"select * from v_citation_prefilter_rules where {labelled} order by 1, 3, 2"):
            if rule["n_flagged"] or rule["rule"] == "any_reject":
                rates = {name: rule[name] and round(rule[name], 3) for name in ("rule_precision", "false_alarm_rate")}
                print_row(*(rule[name] for name in ("suite", "rule", "n_claims", "n_flagged", "n_wrong")), rates)


def repeat_answers(gauge: Gauge, n_answers: int, n_stored: int) -> None:
    """Copies the stored answers, whose ids count from 0, and their sources."""
    copies = f"generate_series(1, {n_answers // n_stored}) as copies (copy)"
    run_id = f"cast(run_id as int) + copy * {n_stored}"
    for table, columns in {"runs": "answer", "sources": "source_id, url, text"}.items():
        gauge.execute(
            f"insert into {table} (suite, run_id, {columns})"
            f" select suite, cast({run_id} as text), {columns} from {table}, {copies} where {run_id} < {n_answers}"
        )


def speed(data: Path, n_answers: int) -> None:
    answers = unsplit_answers(data)
    numbers = {run["run_id"]: str(number) for number, run in enumerate(answers["runs"])}
    answers = {kind: [row | {"run_id": numbers[row["run_id"]]} for row in rows] for kind, rows in answers.items()}
    megabytes = {
        "runs": [{"run_id": name, "answer": answer} for name, answer in MEGABYTES.items()],
        "sources": [source | {"run_id": name} for name in MEGABYTES for source in RULE_SOURCES],
    }
    print_row("engine", "answers", "claims", "seconds in models", "whole command")
    with default_postgres() as postgres:
        for engine, server in {"DuckDB": None, "PostgreSQL": postgres}.items():
            for name, rows in {f"{n_answers:,}": answers, f"{len(MEGABYTES)} of 1 MB": megabytes}.items():
                with new_database(server) as db, tempfile.TemporaryDirectory() as target:
                    gauge = filled(db, rows)
                    if rows is answers:
                        repeat_answers(gauge, n_answers, len(numbers))
                    cost = citegauge(
                        db, *SELECT, "+int_citegauge__claim_checks", "--write-json", "--target-path", target
                    )
                    results = json.loads(Path(target, "run_results.json").read_text())["results"]
                    seconds = sum(result["execution_time"] for result in results if "int_" in result["unique_id"])
                    (count,) = gauge.rows("select count(*) as n from int_citegauge__claim_checks")
                    print_row(engine, name, f"{count['n']:,}", f"{seconds:.1f}", cost)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=["quality", "speed"])
    parser.add_argument("--data", type=Path, default=project.ROOT.parent / "shared" / "data")
    parser.add_argument("--answers", type=int, default=100_000)
    options = parser.parse_args()
    if options.measure == "quality":
        quality(options.data)
    else:
        speed(options.data, options.answers)
