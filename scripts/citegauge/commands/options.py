"""Options that several commands share."""

import codecs

import click

_HELP = "A DuckDB file or a postgresql:// URL. [default: $CITEGAUGE_DB, else citegauge.duckdb]"


def _root_db() -> str:
    return str(click.get_current_context().find_root().params["db"])


# --db is accepted before the command and after it.
root_db_option = click.option("--db", envvar="CITEGAUGE_DB", default="citegauge.duckdb", metavar="DB", help=_HELP)
db_option = click.option("--db", default=_root_db, metavar="DB", help=_HELP)


def split_pairs(_context: click.Context, _option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    found = {}
    for pair in pairs:
        column, equals, value = pair.partition("=")
        if not equals or column in found:
            raise click.BadParameter(f"{pair!r} names {column} again" if equals else f"{pair!r} has no =")
        found[column] = value
    return found


def _encoding(_context: click.Context, _option: click.Parameter, name: str) -> str:
    try:
        "".encode(name)
    except LookupError:
        raise click.BadParameter(f"{name!r} is not a text encoding") from None
    return codecs.lookup(name).name.removesuffix("-sig")


map_option = click.option(
    "--map",
    "mapping",
    multiple=True,
    callback=split_pairs,
    metavar="COLUMN=FIELD",
    help="Fill our COLUMN from the file's FIELD. FIELD may be nested (a.b) or a template ({a}-{b}).",
)
encoding_option = click.option(
    "--encoding", default="utf-8", callback=_encoding, help="Such as cp949 or utf-16. [default: utf-8]"
)
