"""Starts dbt on the bundled project, in this process."""

import gc
import hashlib
import json
import os
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

import platformdirs

from citegauge import project
from citegauge.database import Database
from citegauge.errors import BadInput, CheckFailed
from citegauge.terminal import err, printable, working

_TRAIL = ("> ", "compiled code at", "Compilation Error in macro")


class Dbt:
    """dbt with one database and one set of vars. Its own files go to a folder that is then removed."""

    def __init__(self, database: Database, dbt_vars: Mapping[str, Any]) -> None:
        self._target = database.dbt_target()
        self._database_name = database.value("select current_database()")
        # The vars that have a default are read only when SQL is compiled, so one parse serves all their values.
        self._vars = _as_option({name: value for name, value in dbt_vars.items() if name not in project.default_vars()})
        with _without_garbage_collection():
            self.manifest = self._parsed_project()
        self._vars = _as_option(dbt_vars)

    def run(self, arguments: Sequence[str], message: str, verbose: bool = False) -> list[str]:
        """Run one dbt command, and return the lines that its macros logged for the user."""
        with _without_garbage_collection():
            result, logged = self._invoke(arguments, message, self.manifest, verbose)
        _raise_for_failures(getattr(result, "results", []), logged)
        return logged

    def _parsed_project(self) -> Any:
        """Parsing is half of a small build, and dbt's own cache does not carry from one database to the next."""
        adapter = str(self._target["type"])
        identity = [project.digest(), str(project.ROOT), self._vars, adapter]
        identity += [version(name) for name in ("dbt-core", "dbt-adapters", "dbt-common", f"dbt-{adapter}")]
        folder = Path(os.environ.get("CITEGAUGE_CACHE") or platformdirs.user_cache_dir("citegauge"))
        path = folder / f"{hashlib.sha256(repr(identity).encode()).hexdigest()[:20]}.msgpack"

        with working("Starting dbt"):
            from dbt.contracts.graph.manifest import Manifest
            from dbt.parser.manifest import extended_mashumaro_encoder, extended_mashumuro_decoder

        with suppress(OSError, ValueError):
            manifest: Any = Manifest.from_msgpack(path.read_bytes(), decoder=extended_mashumuro_decoder)
            for node in (*manifest.nodes.values(), *manifest.sources.values()):
                node.database = self._database_name
            manifest.build_flat_graph()
            return manifest

        manifest, _ = self._invoke(["parse", "--no-write-json", "--no-partial-parse"], "Reading the dbt project", None)
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            draft = path.with_suffix(f".{os.getpid()}")
            draft.write_bytes(manifest.to_msgpack(extended_mashumaro_encoder))
            draft.replace(path)
        return manifest

    def _invoke(
        self, arguments: Sequence[str], message: str, manifest: Any, verbose: bool = False
    ) -> tuple[Any, list[str]]:
        logged: list[str] = []
        errors: list[str] = []
        with working(message) as status, tempfile.TemporaryDirectory(prefix="citegauge-") as folder:
            from dbt.cli.main import dbtRunner

            def follow(event: Any) -> None:
                if event.info.name == "JinjaLogInfo":
                    logged.append(event.data.msg)
                elif event.info.name in ("RunningOperationCaughtError", "RunningOperationUncaughtError"):
                    # An operation's result does not carry its error.
                    errors.append(event.data.exc)
                elif event.info.name == "LogModelResult":
                    status.update(f"{message} ({event.data.index}/{event.data.total})")

            profile = {"citegauge": {"target": "cli", "outputs": {"cli": self._target}}}
            Path(folder, "profiles.yml").write_text(json.dumps(profile, ensure_ascii=False), encoding="utf-8")
            options = ["--project-dir", str(project.ROOT), "--profiles-dir", folder, "--profile", "citegauge"]
            options += ["--target", "cli", "--vars", self._vars, "--no-send-anonymous-usage-stats"]
            options += ["--log-path", folder, "--log-level-file", "none"]
            options += [] if verbose else ["--log-level", "none"]
            options += [] if "--target-path" in arguments else ["--target-path", folder]
            outcome = dbtRunner(manifest, callbacks=[follow]).invoke([*arguments, *options])

        if isinstance(outcome.exception, KeyboardInterrupt):
            raise outcome.exception
        if outcome.exception or errors:
            raise BadInput(_cause(str(outcome.exception or errors[0])))
        return outcome.result, logged


def _as_option(dbt_vars: Mapping[str, Any]) -> str:
    return json.dumps(dbt_vars, ensure_ascii=False, sort_keys=True)


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """dbt makes millions of objects and frees few, so looking for garbage is a fifth of its time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _raise_for_failures(results: Sequence[Any], logged: Sequence[str]) -> None:
    failed_tests = []
    for result in results:
        if result.status == "error":
            raise BadInput(_cause(result.message or "dbt failed"))
        if result.status in ("fail", "warn"):
            # The gate has no description: it logs its own reasons.
            reason = result.node.description.strip() or printable("\n".join(logged))
            text = f"{result.node.name} found {result.failures:,} rows: {reason}"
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
