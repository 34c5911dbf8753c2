"""Counts how far a run has come, and shows it."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from rich.progress import BarColumn, Progress, TextColumn, TimeRemainingColumn

from citegauge.judging.queue import Call
from citegauge.terminal import err, printable

MOST_FAILURES_IN_A_ROW = 50
_SECONDS_BETWEEN_LINES = 10


@dataclass
class Tally:
    n_calls: int
    n_verified: int = 0
    n_failed: int = 0
    n_failed_in_a_row: int = 0
    cost_usd: float | None = None
    last_failure: str | None = None
    has_given_up: bool = False
    signal: int | None = None

    def __str__(self) -> str:
        cost = "" if self.cost_usd is None else f", ${self.cost_usd:,.4f}"
        made = f"{self.n_verified + self.n_failed:,} of {self.n_calls:,} calls"
        return f"{made}: {self.n_verified:,} verified, {self.n_failed:,} failed{cost}"

    def count(self, call: Call, failure: str | None, cost_usd: float | None) -> None:
        if cost_usd is not None:
            self.cost_usd = (self.cost_usd or 0) + cost_usd
        if failure is None:
            self.n_verified += 1
            self.n_failed_in_a_row = 0
            return
        self.n_failed += 1
        self.last_failure = printable(failure)
        if self.n_failed == 1:
            err.print(f"The first failed call, on run {printable(call.run_id)}: {self.last_failure}")
        # Items that always fail must not keep the untried from their turn.
        self.n_failed_in_a_row += not call.is_retry
        self.has_given_up |= self.n_failed_in_a_row >= MOST_FAILURES_IN_A_ROW


@contextmanager
def progress(tally: Tally) -> Iterator[Callable[[], None]]:
    """A bar on a terminal, and a line now and then in a log."""
    columns = BarColumn(), TextColumn("{task.description}"), TimeRemainingColumn()
    with Progress(*columns, console=err, transient=True, disable=not err.is_terminal) as bar:
        task, last_line, is_stopping = bar.add_task(str(tally), total=tally.n_calls), time.monotonic(), False

        def show() -> None:
            nonlocal last_line, is_stopping
            bar.update(task, completed=tally.n_verified + tally.n_failed, description=str(tally))
            if tally.signal and not is_stopping:
                is_stopping = True
                err.print("Stopping once the calls under way are done. Ctrl-C again ends them now.")
            if bar.disable and time.monotonic() - last_line > _SECONDS_BETWEEN_LINES:
                last_line = time.monotonic()
                err.print(str(tally))

        yield show
