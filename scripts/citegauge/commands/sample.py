"""`citegauge sample`"""

from pathlib import Path

import click

from citegauge.commands.options import db_option


@click.command()
@db_option
@click.argument("n", type=click.IntRange(1, 1_000_000))
@click.option("--judge", required=True, help="The judge whose verdicts give the strata.")
@click.option(
    "--plan",
    type=click.Choice(["neyman", "round-robin"]),
    help="neyman, the default, puts labels where they narrow the intervals most. round-robin gives equal shares.",
)
@click.option("--seed", help="Any text. The same seed draws the same items on every engine.")
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="A sheet to label: .csv, .xlsx or .json.")
def sample(db: str, n: int, judge: str, plan: str | None, seed: str | None, out: Path | None) -> None:
    """Choose which items to label.

    Brings the sample of each suite and level up to N items, so repeating it draws nothing new.
    """
    from citegauge.building import run_operation
    from citegauge.database import connect
    from citegauge.terminal import err, printable

    given = {"n": n, "judge": judge, "plan": plan, "seed": seed}
    with connect(db) as database:
        arguments = {name: value for name, value in given.items() if value is not None}
        for line in run_operation(database, "citegauge_sample", arguments, "Drawing"):
            err.print(printable(line))
