"""Keeps the marts up to date, rebuilding only what a change in the source tables can reach."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from typing import Any

from citegauge import project
from citegauge.database import Database, Postgres
from citegauge.dbt_runner import run_dbt

Vars = Mapping[str, Any]


def build(database: Database, dbt_vars: Vars, dbt_options: Sequence[str] = (), verbose: bool = False) -> None:
    """Build with exactly these vars, which later commands then keep."""
    with database.exclusive():
        database.init()
        last, now = _last_state(database), _state(database, dbt_vars)
        # Until a whole build succeeds, only the vars are worth remembering.
        _store_state(database, {"vars": dbt_vars})
        selection = [] if dbt_options or last == now else _selection(last, now)
        try:
            run_dbt(
                database, ["build", "--no-write-json", *_vars(dbt_vars), *selection, *dbt_options], "Building", verbose
            )
        except BaseException:
            _store_state(database, {"vars": last.get("vars", {})})
            raise
        # dbt's options may have left models out. Then the build is as fresh as the one before it.
        _store_state(database, last if dbt_options and last == now else {"vars": dbt_vars} if dbt_options else now)


def ensure_built(database: Database) -> None:
    """Build if a source table or the project has changed since the last build."""
    last = _last_state(database)
    dbt_vars = last.get("vars", {})
    if "sources" not in last or last != _state(database, dbt_vars):
        build(database, dbt_vars)


def run_operation(database: Database, macro: str, arguments: Mapping[str, object], message: str) -> list[str]:
    """Run a macro on fresh marts, and return what it logged."""
    with database.exclusive():
        ensure_built(database)
        options = [
            "--no-write-json",
            *_vars(current_vars(database)),
            "--args",
            json.dumps(arguments, ensure_ascii=False),
        ]
        return run_dbt(database, ["run-operation", macro, *options], message)


def current_vars(database: Database) -> Vars:
    return dict(_last_state(database).get("vars", {}))


def _vars(dbt_vars: Vars) -> list[str]:
    return ["--vars", json.dumps(dbt_vars, ensure_ascii=False)]


def _selection(last: Mapping[str, Any], now: Mapping[str, Any]) -> list[str]:
    if any(last.get(part) != now[part] for part in ("project", "vars")):
        return []
    changed = [name for name, checksum in now["sources"].items() if last["sources"].get(name) != checksum]
    return ["--select", *(f"source:citegauge.{name}+" for name in changed)]


def _state(database: Database, dbt_vars: Vars) -> dict[str, Any]:
    stored = database.columns()
    sources = {
        name: str(database.execute(f"select count(*), {database.checksum()} from {table['identifier']}").fetchone())
        for name, table in project.source_tables().items()
        if table["identifier"] in stored
    }
    digest = hashlib.sha256(database.value("select current_database()").encode())
    for pattern in ("dbt_project.yml", "macros/**/*.*", "models/**/*.*", "seeds/*.*", "tests/data/**/*.*"):
        for path in sorted(project.ROOT.glob(pattern)):
            digest.update(path.read_bytes())
    return {"project": digest.hexdigest(), "vars": dict(dbt_vars), "sources": sources}


def _last_state(database: Database) -> dict[str, Any]:
    if "citegauge_build" not in database.columns():
        return {}
    row = database.execute("select state from citegauge_build").fetchone()
    return dict(json.loads(row[0])) if row else {}


def _store_state(database: Database, state: Mapping[str, Any]) -> None:
    # A crash empties PostgreSQL's unlogged tables. This one goes with the internal models, so all are rebuilt.
    unlogged = "unlogged" if isinstance(database, Postgres) else ""
    with database.transaction():
        database.execute(f"create {unlogged} table if not exists citegauge_build (state text)")
        database.execute("delete from citegauge_build")
        database.execute("insert into citegauge_build values ($1)", [json.dumps(state)])
