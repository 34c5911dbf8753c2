"""`citegauge report`"""

from pathlib import Path

import click

from citegauge.commands.options import db_option


@click.command()
@db_option
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), help="Write a .md file instead.")
@click.option("--suite", "suites", multiple=True, help="Report on this suite only. Repeat it for several.")
def report(db: str, out: Path | None, suites: tuple[str, ...]) -> None:
    """Say how far each judge can be trusted."""
    from citegauge.database import connect
    from citegauge.report import assembly, text

    with connect(db) as database:
        found = {marts.suite: assembly.sections(marts) for marts in assembly.suites_to_report(database, suites)}
    if out:
        out.write_text(text.markdown(found), encoding="utf-8")
    else:
        text.print_report(found)
