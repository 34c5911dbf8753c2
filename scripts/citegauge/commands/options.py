"""Options that several commands share."""

import click

_HELP = "A DuckDB file or a postgresql:// URL. [default: $CITEGAUGE_DB, else citegauge.duckdb]"


def _root_db() -> str:
    return str(click.get_current_context().find_root().params["db"])


# --db is accepted before the command and after it.
root_db_option = click.option("--db", envvar="CITEGAUGE_DB", default="citegauge.duckdb", metavar="DB", help=_HELP)
db_option = click.option("--db", default=_root_db, metavar="DB", help=_HELP)
