"""`citegauge gate`"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from citegauge.commands.options import db_option
from citegauge.errors import BadInput, CheckFailed

if TYPE_CHECKING:
    from citegauge.database import Database

_LABELS_ONWARD = "int_citegauge__labeled_items+"


@click.command()
@db_option
@click.option("--judge", help="The judge to test against --min-kappa or --max-failure-rate.")
@click.option("--baseline", help="The judge in use.")
@click.option("--candidate", help="The judge that must be shown better than the baseline.")
@click.option("--min-kappa", type=click.FloatRange(-1, 1), help="The least that the lower end of its kappa may be.")
@click.option("--max-failure-rate", type=click.FloatRange(0, 1), help="The largest share of items that it may fail on.")
@click.option("--suite", help="Test this suite only. [default: each that the judge or baseline scored]")
@click.option("--level", type=click.Choice(["answer", "claim"]), help="Test this level only.")
@click.option("--from-batch", type=click.IntRange(1), help="Use only the labels drawn in this batch or later.")
def gate(db: str, from_batch: int | None, **settings: str | float | None) -> None:
    """Pass or fail a judge, for CI.

    \b
    citegauge gate --judge J --min-kappa 0.6
    citegauge gate --baseline A --candidate B

    Prints a line for each rule, suite and level. Exit status is 1 unless all pass.
    """
    from citegauge import building
    from citegauge.database import connect
    from citegauge.terminal import err, printable

    arguments = json.dumps({"gate": settings}, ensure_ascii=False)
    with connect(db) as database, database.exclusive():
        building.ensure_built(database)
        first_batch = from_batch or building.current_vars(database).get("citegauge_from_batch", 1)
        with _labels_from(database, first_batch):
            lines = _run(database, "run-operation", "citegauge_gate_report", "--args", arguments)

    if unknown := [line.removeprefix("ERROR ") for line in lines if line.startswith("ERROR ")]:
        raise BadInput(printable("\n".join(unknown)))
    if first_batch != 1:
        err.print(f"Only the labels drawn in batch {first_batch} or later count.")
    for line in lines:
        click.echo(printable(line))
    if n_failed := sum(not line.startswith("PASS ") for line in lines):
        raise CheckFailed(f"The gate failed {n_failed} of its {len(lines)} checks.")


@contextmanager
def _labels_from(database: "Database", batch: int) -> Iterator[None]:
    """Rebuilds the internal models that the gate reads, and puts them back. No public relation shows the setting."""
    from citegauge import building

    built = building._last_state(database)
    if batch == built["vars"].get("citegauge_from_batch", 1):
        yield
        return
    # If this is cut short, the next command finds no finished build and makes one.
    building._store_state(database, {"vars": built["vars"]})
    _run(database, "run", "--select", f"{_LABELS_ONWARD},+int_citegauge__comparisons", citegauge_from_batch=batch)
    yield
    _run(database, "run", "--select", _LABELS_ONWARD)
    building._store_state(database, built)


def _run(database: "Database", *arguments: str, **extra_vars: object) -> list[str]:
    from citegauge.building import current_vars
    from citegauge.dbt_runner import run_dbt

    dbt_vars = json.dumps({**current_vars(database), **extra_vars}, ensure_ascii=False)
    return run_dbt(database, [*arguments, "--no-write-json", "--vars", dbt_vars], "Testing")
