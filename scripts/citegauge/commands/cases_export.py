"""`citegauge cases export`"""

import json
from collections import Counter
from pathlib import Path

import click

from citegauge.commands.cases_generate import DEFAULT_OUT
from citegauge.commands.options import db_option
from citegauge.errors import BadInput

_DEFAULT_OUT = DEFAULT_OUT.with_name("requests.local.jsonl")
_ARMS = ("normal", "oracle", "leak")


@click.command()
@db_option
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help=f"The .jsonl file to write. It quotes your documents. [default: {_DEFAULT_OUT}]",
)
@click.option("--suite", help="The suite of the cases, if several have some.")
@click.option(
    "--arm", "arms", type=click.Choice(_ARMS), multiple=True, default=_ARMS, help="Only this arm. Repeatable."
)
def export(db: str, out: Path | None, suite: str | None, arms: tuple[str, ...]) -> None:
    """Write the loaded, accepted cases for your system to answer.

    Each line has suite, case_id, arm, query and passages. In the normal arm the system retrieves as usual, in the
    oracle arm it reads the passages given, and in the leak arm the query starts with the document's title. Load its
    answers as runs and sources, with the same case_id and arm.
    """
    from citegauge.cases.export import requests
    from citegauge.cases.stored import read_gold
    from citegauge.database import connect
    from citegauge.generator.case_file import write_private
    from citegauge.terminal import err, printable

    if out and out.suffix.lower() != ".jsonl":
        raise BadInput(f"{out}: the name must end in .jsonl.")
    with connect(db) as database:
        gold = read_gold(database, suite)
        flawed = database.rows(
            "select surface, caveat from v_gold_surface_validity where suite = $1 and caveat is not null order by 1",
            [gold.suite],
        )
    lines = [request for request in requests(gold) if request["arm"] in arms]
    if not out:
        out = _DEFAULT_OUT
        write_private(out.with_name(".gitignore"), "*\n")
    write_private(out, "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines))

    counts = Counter(line["arm"] for line in lines)
    err.print(f"Wrote {', '.join(f'{counts[arm]:,} {arm}' for arm in arms)} requests to {out}.")
    if any(counts[arm] < sum(case.answerable for case in gold.cases) for arm in arms):
        err.print("A case has an oracle and a leak arm only if it expects documents and they are loaded.")
    for row in flawed:
        err.print(printable(f"Warning: surface {row['surface']} has {row['caveat']}. See v_gold_validity."))
