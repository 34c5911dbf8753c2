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
@click.option("--recheck-model", is_flag=True, help="Also put the items that only a model has labelled on the sheet.")
def sample(
    db: str, n: int, judge: str, plan: str | None, seed: str | None, out: Path | None, recheck_model: bool
) -> None:
    """Choose which items to label.

    Brings the sample of each suite and level up to N items, so repeating it draws nothing new.
    The sheet holds the drawn items that still lack a label, shuffled, with no verdict or stratum.
    """
    from citegauge.building import ensure_built, run_operation
    from citegauge.database import connect
    from citegauge.sheets import check_sheet
    from citegauge.sheets.tables import MAX_CELL
    from citegauge.sheets.unlabeled import shown_sources, write_unlabeled
    from citegauge.terminal import err, printable

    given = {"n": n, "judge": judge, "plan": plan, "seed": seed}
    arguments = {name: value for name, value in given.items() if value is not None}
    with connect(db) as database:
        if out:
            check_sheet(out, database)
        for line in run_operation(database, "citegauge_sample", arguments, "Drawing"):
            err.print(printable(line))
        if not out:
            return
        ensure_built(database)
        items = write_unlabeled(database, out, recheck_model)

    if out.suffix.lower() == ".json":
        err.print(f"Wrote {len(items):,} Label Studio tasks to {out}, and their config to {out.with_suffix('.xml')}.")
        err.print("Label and export them, then: citegauge load --from label-studio export.json")
    else:
        err.print(f"Wrote {len(items):,} items to {out}. Fill in gold_label, then: citegauge load gold {out}")
        if n_cut := sum(len(shown_sources(item)) > MAX_CELL for item in items):
            err.print(f"The sources of {n_cut:,} were cut to fit a cell. --out tasks.json has them whole.")
    if n_blank := sum(item.text is None for item in items):
        err.print(f"{n_blank:,} of them have no text to show. Load runs and sources, and run this again.")
