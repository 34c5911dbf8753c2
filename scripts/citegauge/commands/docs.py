"""`citegauge docs`"""

from pathlib import Path

import click

from citegauge.commands.options import db_option


@click.command()
@db_option
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    default="citegauge-docs.html",
    show_default=True,
    help="The page to write.",
)
def docs(db: str, out: Path) -> None:
    """Write the metric manual: dbt docs as one page.

    It gives each metric's formula, reading and traps. It is the same for every database, and holds none of your data.
    """
    import tempfile

    from citegauge.building.dbt import Dbt
    from citegauge.building.plan import is_public, write_empty_tables
    from citegauge.database import connect
    from citegauge.terminal import err

    with tempfile.TemporaryDirectory() as folder, connect(f"{folder}/citegauge.duckdb", create=True) as empty:
        dbt = Dbt(empty, {})
        # The catalog shows the types of relations that exist.
        write_empty_tables(empty, filter(is_public, dbt.manifest.nodes.values()))
        # A package must not ship an __overview__, or it would replace its consumer's front page.
        pages = dbt.manifest.docs
        pages["doc.dbt.__overview__"].block_contents = pages["doc.citegauge.__citegauge__"].block_contents
        dbt.run(["docs", "generate", "--static", "--target-path", folder], "Writing")
        out.write_bytes(Path(folder, "static_index.html").read_bytes())
    err.print(f"Wrote {out}. Open it in a browser.")
