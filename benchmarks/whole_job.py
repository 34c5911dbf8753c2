"""Times the whole job, from CSV to every judge's figures, side by side with truescore and with bare pandas."""

import argparse
import csv
import math
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from timing import Cost, citegauge, default_postgres, median, new_database, plain_dbt_build, print_row, timed
from verdict_data import write_gold, write_verdicts

from citegauge.database import connect

PEERS = ["truescore", "floor"]
COMPARED = ["n_failed", "naive_support_rate", "verified_support_rate", "tp", "fp", "fn", "tn", "kappa"]
Figures = dict[tuple[str, str], list[float]]


def by_slice(rows: list[dict[str, Any]]) -> Figures:
    return {(row["judge"], row["slice"]): [float(row[name]) for name in COMPARED] for row in rows}


def stored_figures(db: str) -> Figures:
    with connect(db) as database:
        return by_slice(
            database.rows(
                "select * from v_citation_judge_eval"
                " join v_citation_verdict_quality using (suite, judge, level, slice_by, slice)"
                " where slice_by in ('all', 'config')"
            )
        )


def check_agreement(results: dict[str, Figures]) -> None:
    (first_name, first), *others = results.items()
    for name, other in others:
        if first.keys() != other.keys():
            sys.exit(f"{name} and {first_name} report different slices.")
        for key, figures in first.items():
            if not all(math.isclose(a, b, abs_tol=1e-9) for a, b in zip(figures, other[key], strict=True)):
                sys.exit(f"On {key}, {name} has {other[key]} and {first_name} has {figures}.")


def query_milliseconds(db: str) -> float:
    with connect(db) as database:
        start = time.perf_counter()
        database.rows("select * from v_citation_judge_eval")
        return 1000 * (time.perf_counter() - start)


def load(db: str, folder: Path) -> Cost:
    verdicts = citegauge(db, "load", "verdicts", folder / "verdicts.csv")
    return verdicts + citegauge(db, "load", "gold", folder / "gold.csv", "--random-sample")


def run_once(folder: Path, tools: list[str], server: str) -> tuple[dict[str, Cost], dict[str, float]]:
    costs, queries, results = {}, {}, {}
    for peer in (tool for tool in tools if tool in PEERS):
        job = Path(__file__).with_name("peers") / f"{peer}_job.py"
        costs[peer] = timed(sys.executable, job, folder / "verdicts.csv", folder / "gold.csv", folder / "out.csv")
        results[peer] = by_slice(list(csv.DictReader((folder / "out.csv").read_text().splitlines())))
    if "duckdb" in tools:
        with new_database() as db:
            costs["DuckDB: load + build"] = load(db, folder) + citegauge(db, "build")
            results["DuckDB"], queries["DuckDB"] = stored_figures(db), query_milliseconds(db)
            more = citegauge(db, "load", "gold", folder / "more.csv", "--random-sample")
            costs["DuckDB: 100 more labels"] = more + citegauge(db, "build")
    if "postgres" in tools:
        with new_database(server) as db:
            costs["PostgreSQL: load"] = load(db, folder)
            costs["PostgreSQL: dbt build"] = plain_dbt_build(db)
            results["PostgreSQL"], queries["PostgreSQL"] = stored_figures(db), query_milliseconds(db)
    check_agreement(results)
    return costs, queries


def main() -> None:
    tools = [*PEERS, "duckdb", "postgres"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", nargs="+", type=int, default=[100_000, 1_000_000, 10_000_000])
    parser.add_argument("--tools", nargs="+", choices=tools, default=tools)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    print_row("verdicts", "job", "median time, peak memory", "speed against truescore")
    print_row(*["---"] * 4)
    with default_postgres() as server:
        for size in options.sizes:
            with tempfile.TemporaryDirectory() as name:
                folder = Path(name)
                write_verdicts(folder / "verdicts.csv", size, options.seed)
                write_gold(folder / "gold.csv", size, options.seed)
                write_gold(folder / "more.csv", size, options.seed, n_labels=100, skip=2000)
                # truescore takes minutes, nearly all of them in a bootstrap of fixed size, so it runs once.
                quick = [tool for tool in options.tools if tool != "truescore"]
                runs = [run_once(folder, quick if turn else options.tools, server) for turn in range(options.repeats)]
            medians = {job: median([costs[job] for costs, _ in runs if job in costs]) for job in runs[0][0]}
            for job, cost in medians.items():
                speed = f"{medians['truescore'].seconds / cost.seconds:.1f}x" if "truescore" in medians else ""
                print_row(f"{size:,}", job, cost, speed)
            for engine in runs[0][1]:
                milliseconds = statistics.median(queries[engine] for _, queries in runs)
                print_row(f"{size:,}", f"{engine}: analyst's query", f"{milliseconds:.0f} ms", "")


if __name__ == "__main__":
    main()
