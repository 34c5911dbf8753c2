"""Keeps several calls going, and commits each verdict before another call starts. Threads only wait on processes."""

import json
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from functools import lru_cache
from threading import Event
from typing import Any

from citegauge import project
from citegauge.database import Database, Row
from citegauge.judging.process import Command, Output, Worker
from citegauge.judging.queue import Call, requests
from citegauge.judging.redaction import secrets_in
from citegauge.judging.replies import ReplyReader, is_in_step
from citegauge.judging.tally import Tally, progress

_SECONDS_TO_TIDY_UP = 2


class Run:
    def __init__(self, database: Database, judge: str, command: Command, jobs: int) -> None:
        self._database, self._judge, self._command, self._jobs = database, judge, command, jobs
        self._reader = ReplyReader(secrets_in(command.environment), _label_check(database))
        self._abort = Event()

    def make(self, calls: Sequence[Call]) -> Tally:
        tally, waiting = Tally(len(calls)), requests(self._database, calls)
        idle = [Worker(self._command, self._abort) for _ in range(self._jobs)]
        running: dict[Future[tuple[Output, Row]], tuple[Worker, Call, str | None]] = {}
        with ExitStack() as stack:
            stack.enter_context(_stopping_on_signals(tally, self._abort))
            for worker in idle:
                stack.callback(worker.stop, _SECONDS_TO_TIDY_UP)
            pool = stack.enter_context(ThreadPoolExecutor(self._jobs))
            stack.callback(self._abort.set)
            show = stack.enter_context(progress(tally))
            while True:
                while idle and not (tally.signal or tally.has_given_up) and (taken := next(waiting, None)):
                    worker, (call, request) = idle.pop(), taken
                    expected_id = request["id"] if self._command.persistent else None
                    running[pool.submit(_timed_call, worker, request)] = worker, call, expected_id
                if not running:
                    return tally
                for done in wait(running, timeout=0.2, return_when=FIRST_COMPLETED).done:
                    (worker, call, expected_id), (output, timing) = running.pop(done), done.result()
                    # What stops us may have stopped the judge too, which is no failure of its own.
                    if not (output.failure and tally.signal):
                        verdict = self._reader.read(output, expected_id)
                        self._store(call.key() | {"judge": self._judge} | verdict | timing)
                        tally.count(call, self._reader.failure(verdict), verdict.get("cost_usd"))
                    if not is_in_step(output, expected_id):
                        worker.stop()
                    idle.append(worker)
                show()

    def _store(self, verdict: Row) -> None:
        values = ", ".join(f"${number}" for number in range(1, len(verdict) + 1))
        self._database.execute(
            f"insert into verdicts ({', '.join(verdict)}, loaded_at, load_row)"
            f" values ({values}, {project.macros().utc_now()}, 1)",
            list(verdict.values()),
        )


def _timed_call(worker: Worker, request: dict[str, Any]) -> tuple[Output, Row]:
    judged_at, started = datetime.now(UTC).replace(tzinfo=None), time.monotonic()
    output = worker.call(json.dumps(request).encode())
    return output, {"judged_at": judged_at, "latency_ms": round(1000 * (time.monotonic() - started), 1)}


def _label_check(database: Database) -> Callable[[str], bool]:
    key = project.macros().spelling_key
    query = f"""
        select {key("cast($1 as text)")} in (
            select {key("spelling")} from citegauge_label_spellings union all select {key("alias")} from label_aliases
        )
    """
    return lru_cache(256)(lambda label: bool(database.value(query, [label])))


@contextmanager
def _stopping_on_signals(tally: Tally, abort: Event) -> Iterator[None]:
    """The first signal lets the calls under way finish, since they are paid for. Another ends them."""
    first_at = 0.0

    def on_signal(number: int, _frame: object) -> None:
        nonlocal first_at
        if tally.signal is None:
            tally.signal, first_at = number, time.monotonic()
        # A wrapper such as `timeout` delivers one signal twice.
        elif time.monotonic() - first_at > 0.2:
            abort.set()

    with ExitStack() as stack:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            # Under nohup, a hangup stays ignored.
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
                stack.callback(signal.signal, number, signal.signal(number, on_signal))
        yield
