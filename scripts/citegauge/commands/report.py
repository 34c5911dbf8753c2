"""`citegauge report`"""

from pathlib import Path

import click

from citegauge.commands.options import db_option


@click.command()
@db_option
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write a page with charts (.html), or a summary for a CI comment (.md).",
)
@click.option("--suite", "suites", multiple=True, help="Report on this suite only. Repeat it for several.")
@click.option("--examples", is_flag=True, help="Quote some items that each judge got wrong, with their sources.")
def report(db: str, out: Path | None, suites: tuple[str, ...], examples: bool) -> None:
    """Say how far each judge can be trusted.

    Without --examples it holds names and aggregates, and no text of an answer or a document.
    """
    from citegauge.database import connect
    from citegauge.report import assembly, text
    from citegauge.terminal import err

    if out:
        assembly.check_name(out)
    with connect(db) as database:
        found = assembly.assemble(database, suites, examples)
    if out:
        assembly.write(found, out)
        err.print(f"Wrote {out}.")
    else:
        text.print_report(found)
        err.print("With charts and details: citegauge report --out report.html")
