import os
import subprocess
import sys
import time
from threading import Event

import pytest

from citegauge.errors import BadInput
from citegauge.judging.process import Command, Worker, split_command


def outputs(code, requests=(b"{}",), timeout=30, persistent=False):
    arguments = [sys.executable, "-S", "-c", f"import os, sys, time\n{code}"]
    worker = Worker(Command(arguments, os.environ, timeout, persistent), Event())
    try:
        return [worker.call(request) for request in requests]
    finally:
        worker.stop()


def has_ended(pid):
    for _ in range(100):
        state = subprocess.run(["ps", "-o", "stat=", "-p", str(int(pid))], capture_output=True, text=True).stdout
        if state.strip()[:1] in ("", "Z"):
            return True
        time.sleep(0.05)
    return False


GRANDCHILD = "import subprocess; print(subprocess.Popen(['sleep', '60']).pid, file=sys.stderr, flush=True)\n"


@pytest.mark.parametrize("persistent", [False, True])
def test_a_time_out_kills_the_whole_group_even_if_the_request_was_never_read(persistent):
    (output,) = outputs(GRANDCHILD + "time.sleep(60)", [b"x" * 1_000_000], timeout=1.5, persistent=persistent)
    assert output.failure == "timed out after 1.5 s"
    assert has_ended(output.stderr)


def test_a_grandchild_that_holds_the_pipes_does_not_cost_the_reply():
    (output,) = outputs(GRANDCHILD + "print('yes')")
    assert (output.stdout, output.failure) == ("yes\n", None)
    assert has_ended(output.stderr)


def test_large_requests_and_noisy_judges_do_not_deadlock():
    (output,) = outputs("sys.stderr.write('x' * 3_000_000); print(len(sys.stdin.read()))", [b"x" * 5_000_000])
    assert output.stdout == "5000001\n"
    assert len(output.stderr) < 100_000


@pytest.mark.parametrize(
    ("code", "failure"),
    [
        ("sys.exit(3)", "exit status 3"),
        ("os.kill(os.getpid(), 9)", "killed by signal 9"),
        ("while True: sys.stdout.write('x' * 9999)", "unreadable reply: more than 1,000,000 bytes"),
    ],
)
@pytest.mark.parametrize("persistent", [False, True])
def test_failures_are_named(code, failure, persistent):
    assert [output.failure for output in outputs(code, [b"1", b"2"], persistent=persistent)] == [failure] * 2


def test_a_persistent_judge_is_started_again_only_after_a_failure():
    code = "for line in sys.stdin: print(os.getpid() // int(line), flush=True)"
    first, second, crashed, fourth = outputs(code, [b"1", b"1", b"0", b"1"], persistent=True)
    assert first.stdout == second.stdout != fourth.stdout
    assert (crashed.failure, fourth.failure) == ("exit status 1", None)
    assert "ZeroDivisionError" in crashed.stderr


def test_the_command_is_split_into_words_and_nothing_is_expanded():
    assert split_command("echo '$(date) a' * \"\"") == ["echo", "$(date) a", "*", ""]


@pytest.mark.parametrize("line", ["", "echo 'open", "no-such-program-here", "echo a | cat", "KEY=1 echo", __file__])
def test_a_command_that_cannot_run_is_refused(line):
    with pytest.raises(BadInput, match="--command"):
        split_command(line)
