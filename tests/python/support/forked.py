"""Runs a command line in a process of its own, forked from one that has spent the seconds to import dbt."""

import multiprocessing
import os
import pkgutil
import sys
import tempfile
from pathlib import Path
from subprocess import CompletedProcess

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["support.preloaded"])


def _main(entry_point, arguments, folder, environment, streams):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    for number, path in enumerate(streams, start=1):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT), number)
    sys.argv = [entry_point.partition(".")[0], *arguments]
    pkgutil.resolve_name(entry_point)()


def run_forked(entry_point, arguments, folder, environment, expect):
    """Checks the exit status, and returns what was printed."""
    arguments = list(map(str, arguments))
    with tempfile.TemporaryDirectory() as scratch:
        streams = [Path(scratch, "out"), Path(scratch, "err")]
        process = _CONTEXT.Process(
            target=_main, args=(entry_point, arguments, folder, os.environ | environment, streams)
        )
        process.start()
        process.join()
        done = CompletedProcess(arguments, process.exitcode, *(path.read_text() for path in streams))
    assert done.returncode == expect, f"exit {done.returncode}\n{done.stdout[-4000:]}\n{done.stderr}"
    return done
