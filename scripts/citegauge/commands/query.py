"""`citegauge query`"""

import csv
import json
import math
import re
import sys
from decimal import Decimal

import click

from citegauge.commands.options import db_option
from citegauge.errors import CheckFailed


@click.command()
@db_option
@click.argument("sql")
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["table", "csv", "json"]),
    default="table",
    help="json is one array, and exact. csv puts ' before text that a spreadsheet would run. [default: table]",
)
def query(db: str, sql: str, output_format: str) -> None:
    """Run SQL on up-to-date figures.

    Relations need no schema: citegauge query "select * from v_citation_judge_eval"
    """
    from citegauge.building import ensure_built
    from citegauge.database import connect
    from citegauge.sheets.tables import without_formula
    from citegauge.terminal import err, print_table, printable

    with connect(db) as database:
        try:
            ensure_built(database)
        except CheckFailed as failure:
            # The rows that fail a data test can still be looked at and mended. The figures cannot be trusted.
            if re.search(r"\bv_", sql, re.IGNORECASE):
                raise
            err.print(f"Warning: {failure.message}")
        cursor = database.execute(sql)
        if cursor.description is None:
            return
        names = _distinct([column[0] for column in cursor.description])
        rows = [[_plain(value) for value in row] for row in cursor.fetchall()]

    if output_format == "json":
        click.echo(json.dumps([dict(zip(names, row, strict=True)) for row in rows], ensure_ascii=False, default=str))
    elif output_format == "csv":
        table: list[list[object]] = [list(names), *rows]
        cells = ([without_formula(v) if isinstance(v, str) else _text(v) for v in row] for row in table)
        shown = (list(map(printable, row)) for row in cells) if sys.stdout.isatty() else cells
        csv.writer(sys.stdout, lineterminator="\n").writerows(shown)
    else:
        numeric = [i for i in range(len(names)) if any(isinstance(row[i], int | float) for row in rows)]
        print_table(names, ([_text(round(v, 4) if isinstance(v, float) else v) for v in row] for row in rows), numeric)


def _distinct(names: list[str]) -> list[str]:
    """A repeated name gets a number, or JSON would keep only one of its columns."""
    return [f"{name}_{n}" if (n := names[:index].count(name)) else name for index, name in enumerate(names)]


def _plain(value: object) -> object:
    """The same Python value from either engine, and one that JSON can hold."""
    if isinstance(value, Decimal):
        value = int(value) if value.as_tuple().exponent == 0 else float(value)
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value


def _text(value: object) -> str:
    if isinstance(value, list | dict | bool):
        return json.dumps(value, ensure_ascii=False, default=str)
    return "" if value is None else str(value)
