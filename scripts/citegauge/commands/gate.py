"""`citegauge gate`"""

import click

from citegauge.commands.options import db_option
from citegauge.errors import BadInput, CheckFailed


@click.command()
@db_option
@click.option("--judge", help="The judge to test against --min-kappa or --max-failure-rate.")
@click.option("--baseline", help="The judge in use.")
@click.option("--candidate", help="The judge that must be shown better than the baseline.")
@click.option("--recency", is_flag=True, help="The two are configs, and the candidate must have fewer illusions.")
@click.option("--min-kappa", type=click.FloatRange(-1, 1), help="The least that the lower end of its kappa may be.")
@click.option("--max-failure-rate", type=click.FloatRange(0, 1), help="The largest share of items that it may fail on.")
@click.option("--suite", help="Test this suite only. [default: each that the judge or baseline scored]")
@click.option("--level", type=click.Choice(["answer", "claim"]), help="Test this level only.")
@click.option("--from-batch", type=click.IntRange(1), help="Use only the labels drawn in this batch or later.")
def gate(db: str, from_batch: int | None, **settings: str | float | None) -> None:
    """Pass or fail a judge, or a config's recency, for CI.

    \b
    citegauge gate --judge J --min-kappa 0.6
    citegauge gate --baseline A --candidate B
    citegauge gate --recency --baseline CONFIG --candidate CONFIG

    Prints a line for each rule, suite and level. Exit status is 1 unless all pass.
    """
    from citegauge import building
    from citegauge.database import connect
    from citegauge.terminal import err, printable

    with connect(db) as database:
        first_batch = from_batch or building.current_vars(database).get("citegauge_from_batch", 1)
        batch_var = {"citegauge_from_batch": from_batch} if from_batch else {}
        lines = building.run_operation(database, "citegauge_gate_report", {"gate": settings}, "Testing", **batch_var)

    if unknown := [line.removeprefix("ERROR ") for line in lines if line.startswith("ERROR ")]:
        raise BadInput(printable("\n".join(unknown)))
    if first_batch != 1:
        err.print(f"Only the labels drawn in batch {first_batch} or later count.")
    for line in lines:
        click.echo(printable(line))
    if n_failed := sum(not line.startswith("PASS ") for line in lines):
        raise CheckFailed(f"The gate failed {n_failed} of its {len(lines)} checks.")
