"""Times every other feature through the command line, on both engines, at two sizes ten times apart."""

import argparse
import csv
import tempfile
from collections.abc import Iterator
from pathlib import Path

import duckdb
import xlsxwriter
from timing import Cost, citegauge, default_postgres, new_database, plain_dbt_build, print_row
from verdict_data import JUDGES, write_gold, write_verdicts

# Synthetic rows for answer number n, which has three claims, two sources, a case and a document.
FACT = "'The fare of ferry ' || n || ' is currently $' || (8 + n % 2)"
HISTORY = "'It was built in 1998 at yard ' || n || ' on the northern shore'"
RUN = "'run-' || n as run_id"
TEXTS = {
    "runs": f"""select {RUN}, 'What is the fare of ferry ' || n || '?' as question, date '2026-03-01' as answered_at,
        {FACT} || ' [1]. ' || {HISTORY} || ' [2]. The line has carried ' || n || ' passengers [1][2].' as answer,
        'config-' || n % 50 as config, if(n % 10 = 0, 'fare', null) as fact_id, n as case_id""",
    "sources": f"""select {RUN}, unnest([1, 2]) as source_id, unnest([{FACT}, {HISTORY}]) as text, n as doc_id,
        date '2026-01-01' as published_at""",
    "documents": f"select n as doc_id, {FACT} || '. ' || {HISTORY} as text",
    "cases": """select n as case_id, 'Where was ferry ' || n || ' built?' as query,
        ['northern shore'] as expected_terms, [n::text] as expected_doc_ids""",
    "facts": "select distinct 'fare' as fact_id, '$' || (8 + n % 2) as value, if(n % 2 = 0, '2025', null) as valid_to",
    "judges": f"select distinct 'judge-' || n % {JUDGES} as judge, judge as family, least(n % {JUDGES} + 1, 2) as tier",
}


def write_formats(folder: Path, n_verdicts: int) -> list[Path]:
    source = folder / "verdicts.csv"
    write_verdicts(source, n_verdicts, seed=2)
    options = {
        "tsv": "delimiter '\t'",
        "jsonl": "format json",
        "json": "format json, array",
        "parquet": "format parquet",
    }
    for suffix, option in options.items():
        duckdb.execute(f"copy (from '{source}') to '{source.with_suffix('.' + suffix)}' ({option})")
    with xlsxwriter.Workbook(source.with_suffix(".xlsx"), {"constant_memory": True}) as book, source.open() as file:
        sheet = book.add_worksheet()
        for number, row in enumerate(csv.reader(file)):
            sheet.write_row(number, 0, row)
    return [source.with_suffix(f".{suffix}") for suffix in ("csv", *options, "xlsx")]


def steps(folder: Path, verdict_files: list[Path], server: str | None) -> Iterator[tuple[str, Cost]]:
    for path in verdict_files:
        with new_database(server) as db:
            yield f"load {path.suffix}", citegauge(db, "load", "verdicts", path)
    with new_database(server) as db:
        citegauge(db, "load", "verdicts", verdict_files[0])
        citegauge(db, "load", "gold", folder / "gold.csv")
        yield "build, verdicts and labels", citegauge(db, "build")
        yield "sample 500", citegauge(db, "sample", 500, "--judge", "judge-0")
        loads = (citegauge(db, "load", kind, folder / f"{kind}.parquet") for kind in TEXTS)
        yield "load answers, sources, cases and the rest", sum(loads, Cost())
        yield "build, every feature", citegauge(db, "build")
        yield "report to HTML", citegauge(db, "report", "--out", folder / "report.html")
        yield "gate", citegauge(db, "gate", "--judge", "judge-0", "--max-failure-rate", 1)
        # The first selection also builds the models that stood idle.
        citegauge(db, "build", "--select", "stg_citegauge__gold")
        # Last to first, since PostgreSQL drops the views on a model that is built again.
        for topic in ("cases", "recency", "quorum", "claims"):
            yield f"build, {topic} alone", citegauge(db, "build", "--select", f"path:models/{topic}")
        yield "plain dbt build, every feature", plain_dbt_build(db)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=2_000, help=f"The smaller size. Each has {JUDGES} verdicts.")
    options = parser.parse_args()

    columns: dict[str, dict[str, Cost]] = {}
    with default_postgres() as postgres:
        for n_answers in (options.answers, 10 * options.answers):
            with tempfile.TemporaryDirectory() as name:
                folder = Path(name)
                verdict_files = write_formats(folder, n_answers * JUDGES)
                write_gold(folder / "gold.csv", n_answers * JUDGES, seed=2)
                for kind, select in TEXTS.items():
                    duckdb.execute(f"copy ({select} from range({n_answers}) as t (n)) to '{folder / kind}.parquet'")
                for engine, server in {"DuckDB": None, "PostgreSQL": postgres}.items():
                    columns[f"{engine}, {n_answers:,} answers"] = dict(steps(folder, verdict_files, server))

    headings = sorted(columns, key=lambda heading: heading.startswith("PostgreSQL"))
    print_row("", *headings)
    print_row(*["---"] * (1 + len(headings)))
    for step in columns[headings[0]]:
        print_row(step, *(columns[heading][step] for heading in headings))


if __name__ == "__main__":
    main()
