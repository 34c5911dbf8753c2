"""`citegauge judge`"""

import math
import os

import click

from citegauge.commands.options import db_option
from citegauge.errors import BadInput

_POSITIVE = click.FloatRange(0, min_open=True)


def _finite(_context: click.Context, _option: click.Parameter, number: float | None) -> float | None:
    if number is not None and not math.isfinite(number):
        raise click.BadParameter(f"{number} is not a finite number")
    return number


@click.command()
@db_option
@click.argument("name")
@click.option("--command", "line", required=True, metavar="CMD", help="Reads an item as JSON and prints a verdict.")
@click.option("--persistent", is_flag=True, help="Keep CMD running, with a line in and a line out per item.")
@click.option("--jobs", type=click.IntRange(1, 128), help="Calls at once. [default: 4, or 1 with --persistent]")
@click.option("--timeout", type=_POSITIVE, callback=_finite, default=120, help="Seconds a call. [default: 120]")
@click.option("--suite", help="Only this suite.")
@click.option("--sample-only", is_flag=True, help="Only drawn or labelled items: enough to measure the judge.")
@click.option("--limit", type=click.IntRange(1, 10**12), metavar="N", help="At most this many calls.")
@click.option("--leave-one-out", is_flag=True, help="Judge supported items again without each source in turn.")
@click.option("--dry-run", is_flag=True, help="Register the judge, count its calls and print the first request.")
@click.option("--level", type=click.Choice(["answer", "claim"]), help="What it judges. Stored.")
@click.option("--threshold", type=float, callback=_finite, help="The lowest score that is supported. Stored.")
@click.option("--family", help="Its model family, which gives it a vote in the quorum. Stored.")
@click.option("--tier", type=click.IntRange(1), help="Its place in the cascade. Stored.")
def judge(
    db: str,
    name: str,
    line: str,
    persistent: bool,
    jobs: int | None,
    timeout: float,
    suite: str | None,
    sample_only: bool,
    limit: int | None,
    leave_one_out: bool,
    dry_run: bool,
    **settings: object,
) -> None:
    """Call a judge on the items that it has not yet verified, and store its verdicts.

    CMD runs without a shell. It gets one JSON object on standard input, with `text`, `sources` and `other_sources`,
    and prints one with `label`, `supported` or `score`. A time-out, a crash or an unreadable reply is stored as a
    failed call. After Ctrl-C, the same command goes on where it stopped.
    """
    if os.name != "posix":
        raise BadInput("`citegauge judge` needs Linux, macOS or WSL. Elsewhere, `citegauge load verdicts` works.")
    if not (name := name.strip()) or not name.isprintable():
        raise BadInput("NAME must be printable text.")

    from citegauge import judging
    from citegauge.database import connect
    from citegauge.judging.process import Command, split_command
    from citegauge.judging.queue import Selection

    # A judge reads untrusted text, and has no need of the database.
    environment = {
        variable: value for variable, value in os.environ.items() if variable not in ("CITEGAUGE_DB", "PGPASSWORD")
    }
    command = Command(split_command(line), environment, timeout, persistent)
    with connect(db) as database:
        calls = judging.prepare(database, name, settings, Selection(suite, sample_only, limit, leave_one_out))
        if dry_run:
            judging.print_first_request(database, calls)
        elif calls:
            judging.call_judge(database, name, command, calls, jobs or (1 if persistent else 4))
