"""Calls a judge on its queue.

The queue gives calls (queue), a process answers each (process), and its reply becomes a verdict (replies). `run` keeps
several calls going and commits each verdict as it comes, so the queue itself is all that a later run needs to resume.
"""

import json
from collections.abc import Mapping

import click

from citegauge import loading, project
from citegauge.building import current_vars, ensure_built
from citegauge.database import Database, Postgres
from citegauge.errors import BadInput
from citegauge.judging.process import Command
from citegauge.judging.queue import Call, Selection, queued_calls, requests
from citegauge.judging.run import Run
from citegauge.judging.tally import MOST_FAILURES_IN_A_ROW
from citegauge.terminal import err, printable


def prepare(database: Database, judge: str, settings: Mapping[str, object], selection: Selection) -> list[Call]:
    """`settings` are columns of `judges`. Those that are None keep their stored value."""
    if database.value(f"select {project.macros().is_built_in('cast($1 as text)')}", [judge]):
        raise BadInput(f"{judge} is the name of a built-in judge. Choose another.")
    # Two runs would pay for the same calls. A DuckDB file admits one process as it is.
    lock = "select pg_try_advisory_lock(hashtext('citegauge judge'), hashtext($1))"
    if isinstance(database, Postgres) and not database.value(lock, [judge]):
        raise BadInput(f"{judge} is already running on this database. For more calls at once, use --jobs.")
    with database.exclusive():
        database.init()
        moved = {name.removeprefix("citegauge_") for name in current_vars(database)}
        if moved & {"verdicts", "judges", "source_schema"}:
            raise BadInput("A var points the build at your own verdicts or judges, so it would not see this judge's.")
        if not moved & {"runs", "claims"}:
            _check_suite(database, selection.suite)
        given = {name: value for name, value in settings.items() if value is not None}
        loading.store_records(database, "judges", [{"judge": judge} | given])
        ensure_built(database)
        calls = queued_calls(database, judge, selection)
    n_answers = sum(call.claim_id is None for call in calls)
    err.print(f"Queued for {judge}: {n_answers:,} calls on whole answers, {len(calls) - n_answers:,} on claims.")
    if not calls:
        err.print(_what_is_queued(selection))
    return calls


def print_first_request(database: Database, calls: list[Call]) -> None:
    for _, request in requests(database, calls[:1]):
        click.echo(json.dumps(request))


def call_judge(database: Database, judge: str, command: Command, calls: list[Call], jobs: int) -> None:
    tally = Run(database, judge, command, jobs).make(calls)
    click.echo(f"{judge}: {tally}.")
    if tally.signal:
        err.print("Interrupted. The same command goes on from here.")
        raise click.exceptions.Exit(128 + tally.signal)
    if tally.has_given_up:
        raise BadInput(f"Stopped after {MOST_FAILURES_IN_A_ROW} failed calls in a row. The last: {tally.last_failure}")
    err.print("The same command tries the failed calls again." if tally.n_failed else "Next: citegauge report")


def _check_suite(database: Database, suite: str | None) -> None:
    query = "select coalesce(suite, 'default') from runs union select coalesce(suite, 'default') from claims order by 1"
    suites = [name for (name,) in database.execute(query).fetchall()]
    if not suites:
        raise BadInput("There is nothing to judge. Load runs or claims, and their sources, first.")
    if suite is not None and suite not in suites:
        raise BadInput(printable(f"No run or claim is in the suite {suite!r}. The suites are {', '.join(suites)}."))


def _what_is_queued(selection: Selection) -> str:
    if selection.leave_one_out:
        return "--leave-one-out takes the items that it found supported and that cite several sources."
    if selection.sample_only:
        return "--sample-only takes the drawn and the labelled items that it has not verified."
    return "It has verified every item with text at its level, or its tier gets only doubtful ones and there are none."
