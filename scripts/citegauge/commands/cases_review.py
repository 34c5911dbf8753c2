"""`citegauge cases review`"""

from collections import Counter
from functools import cache
from pathlib import Path

import click

from citegauge.commands.options import db_option, encoding_option
from citegauge.errors import BadInput

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@db_option
@click.argument("case_file", metavar="CASES", type=_FILE)
@click.option("--out", type=_FILE, help="The sheet to write, .csv or .xlsx. [default: review.local.csv beside CASES]")
@click.option("--all", "with_decided", is_flag=True, help="List the cases that are decided already, too.")
@click.option("--apply", "filled", type=_FILE, metavar="SHEET", help="Write this sheet's decisions into CASES.")
@click.option(
    "--corpus",
    type=click.Path(path_type=Path),
    help="The documents against which an edit is checked. [default: those in the database]",
)
@click.option("--suite", default="default", show_default=True, help="The suite of those in the database.")
@encoding_option
def review(
    db: str,
    case_file: Path,
    out: Path | None,
    with_decided: bool,
    filled: Path | None,
    corpus: Path | None,
    suite: str,
    encoding: str,
) -> None:
    """Accept, reject or edit proposed cases on a sheet.

    Writes a sheet, weakest case first. Put accept, reject or edit under `decision`, then give it to --apply.
    Only accepted cases are ever scored.
    """
    from citegauge.cases.review import apply_review, write_review
    from citegauge.cases.stored import read_corpus
    from citegauge.generator.case_file import read_cases, write_cases
    from citegauge.terminal import err

    if filled and (out or with_decided):
        raise BadInput("--apply reads a sheet, while --out and --all write one. Run them one after the other.")
    cases = read_cases(case_file)
    if not filled:
        out = out or case_file.with_name("review.local.csv")
        n_rows = write_review(out, cases, with_decided)
        err.print(f"Wrote {n_rows:,} cases to {out}. It quotes your documents.")
        err.print(f"Fill in `decision`, then: citegauge cases review {case_file} --apply {out}")
        return

    reviewed = apply_review(filled, cases, cache(lambda: read_corpus(corpus, db, suite)), encoding)
    if n_changed := sum(old != new for old, new in zip(cases, reviewed, strict=True)):
        write_cases(case_file, reviewed)
    counts = Counter(case.status for case in reviewed)
    err.print(
        f"Changed {n_changed:,} cases. {case_file} has {counts['accepted']:,} accepted,"
        f" {counts['rejected']:,} rejected and {counts['proposed']:,} proposed."
    )
    err.print(f"Next: citegauge load cases {case_file}")
