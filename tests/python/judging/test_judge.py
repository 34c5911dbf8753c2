"""`citegauge judge` on real databases. A build takes seconds, so one story per engine goes through the command line."""

import json
import os
import shlex
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from citegauge.building.state import State, store_state
from citegauge.database import connect
from citegauge.judging.process import Command
from citegauge.judging.queue import Call, Selection, queued_calls, requests
from citegauge.judging.run import Run
from support.gauge import ENVIRONMENT

STAND_IN = [sys.executable, "-S", str(Path(__file__).parents[1] / "support/stand_in_judge.py")]
AWKWARD = "Tea $(touch made) `touch made` \"; 'x' 한글 [1]."
ANSWERS = {
    "story": {
        "both": "Then owls hunt and bats sleep [1][2].",
        "spare": "Then owls hunt at night [1][2].",
        "wrong": "Then cats bark loudly [1].",
        "007": "WAIT owls hunt [1].",
        "last": "WAIT bats sleep [2].",
    },
    "other": {
        "awkward": AWKWARD,
        "unmarked": "Owls hunt.",
        "two": "Owls hunt at night [1]. Bats sleep by day [2].",
        **{word.lower(): f"{word} owls hunt [1]." for word in ("CRASH", "WAIT", "CHATTER")},
    },
}
SOURCES = {"1": "Then owls hunt at night and more.", "2": "All bats sleep.", "3": "Some cats bark loudly."}
LABELLED = {"both", "spare", "wrong"}


def logged(log):
    return [json.loads(line) for line in log.read_text().split("\n")[:-1]] if log.exists() else []


def until(condition):
    deadline = time.monotonic() + 600
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.fixture(scope="module")
def story(engine, new_gauge):
    """The runner is killed with three verdicts in and one call under way, and then run again."""
    gauge = new_gauge(engine)
    runs = [{"suite": suite, "run_id": id_} for suite in ANSWERS for id_ in ANSWERS[suite]]
    gauge.insert("runs", [run | {"answer": ANSWERS[run["suite"]][run["run_id"]]} for run in runs])
    gauge.insert("sources", [run | {"source_id": id_, "text": text} for run in runs for id_, text in SOURCES.items()])
    gauge.insert("gold", [run | {"gold_label": "supported"} for run in runs if run["run_id"] in LABELLED])
    gauge.insert("judges", [{"judge": "idle", "level": "answer"}, {"judge": "by-claim", "level": "claim"}])
    log = gauge.folder / "story.log"
    arguments = ["judge", "mine", "--command", shlex.join([*STAND_IN, str(log)]), "--suite", "story", "--jobs", 1]
    environment = os.environ | ENVIRONMENT | {"CITEGAUGE_DB": gauge.db}
    with subprocess.Popen(gauge.command(*arguments, "--threshold", 0.55), env=environment, cwd=gauge.folder) as first:
        try:
            until(lambda: len(logged(log)) == 4 or first.poll() is not None)
            rival = gauge.run(*arguments, expect=2)
        finally:
            first.kill()
    kept = gauge.select("verdicts")
    log.with_suffix(".released").touch()
    second = gauge.run(*arguments)
    return SimpleNamespace(gauge=gauge, rival=rival, kept=kept, second=second, requests=logged(log))


@pytest.fixture
def other(story, tmp_path, request):
    """Calls a judge named after the test on the suite `other`, without building."""
    log = tmp_path / "calls.log"

    def make(run_ids, jobs=1, timeout=60, persistent=False, arguments=(*STAND_IN, str(log)), is_retry=False):
        command = Command(arguments, os.environ | {"JUDGE_API_KEY": "hunter22"}, timeout, persistent)
        with connect(story.gauge.db) as database:
            calls = [Call("other", run_id, is_retry=is_retry) for run_id in run_ids]
            tally = Run(database, request.node.name, command, jobs).make(calls)
        return tally, {row["run_id"]: row for row in story.gauge.select("verdicts", judge=request.node.name)}

    @contextmanager
    def once_started(n_calls, action):
        thread = threading.Thread(target=lambda: (until(lambda: len(logged(log)) >= n_calls), action()), daemon=True)
        thread.start()
        yield
        thread.join()

    return SimpleNamespace(make=make, log=log, once_started=once_started, release=log.with_suffix(".released").touch)


def queue(story, judge, **selection):
    with connect(story.gauge.db) as database:
        return list(requests(database, queued_calls(database, judge, Selection(**selection))))


def ids(sources):
    return "".join(source["source_id"] for source in sources)


def test_labelled_items_go_first_and_survive_a_kill(story):
    assert {row["run_id"] for row in story.kept} == LABELLED


def test_after_a_kill_only_the_call_that_was_under_way_is_made_again(story):
    called = [request["run_id"] for request in story.requests]
    assert sorted(called) == sorted([*ANSWERS["story"], called[3]])
    assert story.second.stdout == "mine: 2 of 2 calls: 2 verified, 0 failed, $0.5000.\n"


def test_verdicts_are_stored_once_with_cost_and_latency(story):
    rows = story.gauge.select("verdicts", judge="mine")
    assert sorted((row["run_id"], row["score"]) for row in rows) == sorted(
        (run_id, 0.1 if run_id == "wrong" else 0.6) for run_id in ANSWERS["story"]
    )
    assert all(
        row["cost_usd"] == 0.25 and row["latency_ms"] > 0 and row["judged_at"] < row["loaded_at"] for row in rows
    )


def test_the_marts_see_the_verdicts_and_settings_are_kept(story):
    row = story.gauge.one("v_citation_judge_eval", judge="mine", slice_by="all")
    assert (row["tp"], row["fn"]) == (2, 1)
    assert story.gauge.one("judges", judge="mine")["threshold"] == 0.55


def test_a_second_run_at_the_same_time_is_refused(story):
    assert "already running" in story.rival.stderr or "in use by another program" in story.rival.stderr


def test_the_judge_is_not_told_where_the_database_is(story):
    assert not any("CITEGAUGE_DB" in request["environment"] for request in story.requests)


def test_the_queue_can_be_narrowed(story):
    everything = [call for call, _ in queue(story, "idle")]
    assert len(everything) == 11
    assert {call.run_id for call, _ in queue(story, "idle", sample_only=True)} == LABELLED
    assert [call for call, _ in queue(story, "idle", limit=4)] == everything[:4]


def test_a_request_parts_cited_sources_from_the_others(story):
    answers = {call.run_id: (ids(sent["sources"]), ids(sent["other_sources"])) for call, sent in queue(story, "idle")}
    assert (answers["two"], answers["last"], answers["unmarked"]) == (("12", "3"), ("2", "13"), ("123", ""))
    claims = {sent["text"]: ids(sent["sources"]) for call, sent in queue(story, "by-claim") if call.run_id == "two"}
    assert claims == {"Owls hunt at night [1].": "1", "Bats sleep by day [2].": "2"}


def test_leave_one_out_holds_back_each_source_of_a_supported_item(story):
    trials = queue(story, "mine", leave_one_out=True)
    assert sorted(
        (call.run_id, call.without_source_id, ids(sent["sources"] + sent["other_sources"])) for call, sent in trials
    ) == [(run_id, held_back, shown) for run_id in ("both", "spare") for held_back, shown in (("1", "23"), ("2", "13"))]


def test_text_reaches_the_judge_as_it_is(other, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    other.make(["awkward"])
    assert logged(other.log)[0]["text"] == AWKWARD
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize("persistent", [False, True])
def test_failures_are_stored_as_failed_and_the_run_goes_on(other, persistent):
    tally, rows = other.make(["crash", "wait", "chatter", "two"], timeout=2, persistent=persistent)
    assert (tally.n_verified, tally.n_failed) == (1, 3)
    assert rows["crash"]["error"] == "exit status 1: Traceback: my key is ***"
    assert rows["wait"]["error"] == "timed out after 2 s"
    assert rows["chatter"]["error"].startswith("unreadable reply")
    assert [run_id for run_id, row in rows.items() if row["ok"] or row["label"] or row["score"]] == ["two"]


def test_calls_overlap_and_a_persistent_judge_starts_once_a_job(other):
    with other.once_started(3, other.release):
        tally, _ = other.make(["wait"] * 9, jobs=3, timeout=30, persistent=True)
    assert tally.n_verified == 9
    assert len({request["pid"] for request in logged(other.log)}) == 3


def interrupt():
    os.kill(os.getpid(), signal.SIGINT)
    time.sleep(0.7)


def test_ctrl_c_keeps_the_calls_under_way_and_starts_no_more(other):
    with other.once_started(2, lambda: (interrupt(), other.release())):
        tally, rows = other.make(["wait", "wait", "two"], jobs=2)
    assert (tally.signal, tally.n_verified, list(rows), len(logged(other.log))) == (signal.SIGINT, 2, ["wait"], 2)


def test_a_second_ctrl_c_ends_the_calls_and_blames_no_judge(other):
    with other.once_started(1, lambda: (interrupt(), os.kill(os.getpid(), signal.SIGINT))):
        _, rows = other.make(["wait"])
    assert rows == {}
    with pytest.raises(ProcessLookupError):
        os.kill(logged(other.log)[0]["pid"], 0)


@pytest.mark.parametrize(("is_retry", "n_failed"), [(False, 50), (True, 55)])
def test_a_run_gives_up_on_a_broken_judge_but_not_on_broken_items(other, is_retry, n_failed):
    tally, _ = other.make(["two"] * 55, arguments=["false"], is_retry=is_retry)
    assert (tally.n_failed, tally.has_given_up) == (n_failed, not is_retry)


def test_a_bare_label_counts_only_if_the_project_knows_it(other):
    assert other.make(["two"], arguments=["echo", "Not Supported"])[0].n_verified == 1
    assert other.make(["two"], arguments=["echo", "Let me think"])[0].n_failed == 1


@pytest.mark.parametrize(
    ("arguments", "message"), [(["quorum"], "built-in judge"), (["new", "--suite", "typo"], "suites are other, story")]
)
def test_bad_input_registers_nothing(story, arguments, message):
    assert message in story.gauge.run("judge", *arguments, "--command", "true", expect=2).stderr
    assert not story.gauge.select("judges", judge=arguments[0])


def test_nothing_is_paid_for_that_the_build_would_not_read(new_gauge):
    gauge = new_gauge()
    gauge.insert("runs", [{"run_id": "1", "answer": "Owls hunt."}])
    with connect(gauge.db) as database:
        store_state(database, State({"citegauge_verdicts": "our_verdicts"}))
    assert "your own verdicts" in gauge.run("judge", "mine", "--command", "true", expect=2).stderr
