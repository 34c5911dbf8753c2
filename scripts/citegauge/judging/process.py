"""Runs the judge's command: no shell, a process group of its own, and bounded time and output."""

import os
import selectors
import shlex
import shutil
import signal
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from subprocess import PIPE, Popen, TimeoutExpired
from threading import Event

from citegauge.errors import BadInput

MAX_REPLY_BYTES = 1_000_000
_CHUNK_BYTES = 65_536
_POLL_SECONDS = 0.05
_SHELL_WORDS = {"|", "||", "&&", ";", "<", ">", ">>", "2>", "2>&1"}


@dataclass(frozen=True)
class Command:
    arguments: Sequence[str]
    environment: Mapping[str, str]
    timeout: float
    # One process answers many calls, a line each.
    persistent: bool = False


@dataclass(frozen=True)
class Output:
    stdout: str
    stderr: str
    # How the process let the call down, if it did.
    failure: str | None


def split_command(line: str) -> list[str]:
    try:
        arguments = shlex.split(line)
    except ValueError as error:
        raise BadInput(f"--command cannot be split into words: {error}.") from None
    if not arguments:
        raise BadInput("--command is empty.")
    if _SHELL_WORDS.intersection(arguments) or ("=" in arguments[0] and not shutil.which(arguments[0])):
        raise BadInput("--command runs without a shell. Put pipes, redirections and NAME=value in a script.")
    if not shutil.which(arguments[0]):
        raise BadInput(f"--command cannot start: {arguments[0]} was not found, or is not executable.")
    return arguments


class Worker:
    """Makes one call at a time. Setting `abort` ends a call from another thread."""

    def __init__(self, command: Command, abort: Event) -> None:
        self._command = command
        self._abort = abort
        self._process: Popen[bytes] | None = None

    def call(self, request: bytes) -> Output:
        if self._process is None or self._process.poll() is not None:
            self.stop()
            self._process = self._start()
        stdout, stderr = bytearray(), bytearray()
        failure = self._exchange(self._process, request + b"\n", stdout, stderr)
        if failure or not self._command.persistent:
            self.stop()
        if self._command.persistent:
            stdout = stdout.lstrip().partition(b"\n")[0]
        return Output(stdout.decode(errors="replace"), stderr.decode(errors="replace"), failure)

    def stop(self, grace_seconds: float = 0) -> None:
        """End the process and all that it started. With grace, it can see the end of its input and tidy up."""
        process, self._process = self._process, None
        if process and process.stdin:
            with process:
                process.stdin.close()
                with suppress(TimeoutExpired):
                    process.wait(grace_seconds)
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)

    def _start(self) -> Popen[bytes]:
        arguments, environment = self._command.arguments, self._command.environment
        try:
            # In a session of its own, so that the terminal's Ctrl-C does not cut a paid call short.
            return Popen(arguments, 0, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=environment, start_new_session=True)
        except OSError as error:
            raise BadInput(f"--command cannot start: {arguments[0]}: {error.strerror}.") from None

    def _exchange(self, process: Popen[bytes], request: bytes, stdout: bytearray, stderr: bytearray) -> str | None:
        """Fills the buffers and returns any failure.

        `Popen.communicate` cannot stop at a line or a size, and waits for any child that has inherited the pipes.
        """
        assert process.stdin and process.stdout and process.stderr
        deadline, unsent = time.monotonic() + self._command.timeout, memoryview(request)
        os.set_blocking(process.stdin.fileno(), False)
        with selectors.DefaultSelector() as pipes:
            pipes.register(process.stdin, selectors.EVENT_WRITE)
            pipes.register(process.stdout, selectors.EVENT_READ, stdout)
            pipes.register(process.stderr, selectors.EVENT_READ, stderr)
            while time.monotonic() < deadline and not self._abort.is_set():
                status = process.poll()
                ready = pipes.select(_POLL_SECONDS if status is None and pipes.get_map() else 0)
                for pipe, _ in ready:
                    if pipe.fileobj is process.stdin:
                        if not (unsent := _write(pipe.fd, unsent)):
                            pipes.unregister(process.stdin)
                            if not self._command.persistent:
                                process.stdin.close()
                    elif chunk := os.read(pipe.fd, _CHUNK_BYTES):
                        pipe.data.extend(chunk)
                    else:
                        pipes.unregister(pipe.fileobj)
                del stderr[:-_CHUNK_BYTES]
                if len(stdout) > MAX_REPLY_BYTES:
                    return f"unreadable reply: more than {MAX_REPLY_BYTES:,} bytes"
                if self._command.persistent and b"\n" in stdout.lstrip():
                    return None
                if status is not None and not ready:
                    return f"killed by signal {-status}" if status < 0 else f"exit status {status}" if status else None
                if not pipes.get_map():
                    with suppress(TimeoutExpired):
                        process.wait(_POLL_SECONDS)
        return "interrupted" if self._abort.is_set() else f"timed out after {self._command.timeout:g} s"


def _write(descriptor: int, data: memoryview) -> memoryview:
    """What is still to be written. A judge need not read its request."""
    try:
        return data[os.write(descriptor, data) :]
    except BrokenPipeError:
        return data[:0]
