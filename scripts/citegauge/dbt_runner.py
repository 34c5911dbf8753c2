"""Starts dbt on the bundled project, in this process."""

import gc
import hashlib
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import platformdirs

from citegauge import project
from citegauge.database import Database
from citegauge.errors import BadInput, CheckFailed
from citegauge.terminal import err, printable, working

_TRAIL = ("> ", "compiled code at", "Compilation Error in macro")


def work_folder(database: Database) -> Path:
    """Where dbt keeps its files for this database. The project itself may be read-only."""
    identity = json.dumps([str(project.ROOT), database.dbt_target()])
    cache = os.environ.get("CITEGAUGE_CACHE") or platformdirs.user_cache_dir("citegauge")
    folder = Path(cache, hashlib.sha256(identity.encode()).hexdigest()[:16])
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    return folder


def run_dbt(database: Database, arguments: Sequence[str], message: str, verbose: bool = False) -> list[str]:
    """Run one dbt command, and return the lines that its macros logged for the user."""
    folder = work_folder(database)
    profile = {"citegauge": {"target": "cli", "outputs": {"cli": database.dbt_target()}}}
    (folder / "profiles.yml").write_text(json.dumps(profile, ensure_ascii=False), encoding="utf-8")
    locations = ["--project-dir", str(project.ROOT), "--profiles-dir", str(folder), "--profile", "citegauge"]
    locations += ["--target", "cli", "--target-path", str(folder / "target"), "--log-path", str(folder)]
    quiet = ["--no-send-anonymous-usage-stats", "--log-level-file", "none"]
    quiet += [] if verbose else ["--log-level", "none"]

    logged: list[str] = []
    errors: list[str] = []
    with working(message) as status:

        def follow(event: Any) -> None:
            if event.info.name == "JinjaLogInfo":
                logged.append(event.data.msg)
            elif event.info.name in ("RunningOperationCaughtError", "RunningOperationUncaughtError"):
                # An operation's result does not carry its error.
                errors.append(event.data.exc)
            elif event.info.name in ("LogModelResult", "LogTestResult"):
                total = getattr(event.data, "total", 0) or event.data.num_models
                status.update(f"{message} ({event.data.index}/{total})")

        # dbt makes millions of objects and frees few, so collecting them is a fifth of its time.
        gc.disable()
        try:
            from dbt.cli.main import dbtRunner

            outcome = dbtRunner(callbacks=[follow]).invoke([*arguments, *locations, *quiet])
        finally:
            gc.freeze()
            gc.enable()

    if isinstance(outcome.exception, KeyboardInterrupt):
        raise outcome.exception
    if outcome.exception or errors:
        raise BadInput(_cause(str(outcome.exception or errors[0])))
    _raise_for_failures(getattr(outcome.result, "results", []))
    return logged


def _raise_for_failures(results: Sequence[Any]) -> None:
    failed_tests = []
    for result in results:
        if result.status == "error":
            raise BadInput(_cause(result.message or "dbt failed"))
        if result.status in ("fail", "warn"):
            node = result.node
            text = f"{node.name}: {node.description.strip()} ({result.failures} rows)"
            if result.status == "fail":
                failed_tests.append(text)
            else:
                err.print(f"Warning: {printable(text)}")
    if failed_tests:
        raise CheckFailed("\n".join(failed_tests))


def _cause(message: str) -> str:
    """dbt's message on one line, without its trail of macros."""
    lines = (line.strip() for line in message.splitlines())
    return " ".join(line for line in lines if line and not line.startswith(_TRAIL))
