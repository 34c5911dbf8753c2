"""Keeps the marts up to date, running only the models that a change in the source tables can reach."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from citegauge.building.dbt import Dbt
from citegauge.building.plan import downstream, is_public, make_plan, write_empty_tables
from citegauge.building.state import State, current_state, last_state, store_state
from citegauge.database import Database
from citegauge.errors import BadInput


def build(database: Database, dbt_vars: dict[str, Any], dbt_options: Sequence[str] = (), verbose: bool = False) -> None:
    """Build with exactly these vars. Later commands keep them, but for the gate's, which would fail those too."""
    with database.exclusive():
        database.init()
        dbt = Dbt(database, dbt_vars)
        kept_vars = {name: value for name, value in dbt_vars.items() if not name.startswith("citegauge_gate")}
        last, now = last_state(database), current_state(database, kept_vars)
        # If this is cut short, the next command finds no finished build and makes one.
        store_state(database, State(kept_vars))
        try:
            if any(option.startswith(_SELECTORS) for option in dbt_options):
                # After a whole build, what is selected can count on its parents, even those that it skipped.
                relations = {i for i in dbt.manifest.nodes if i.startswith(("model.", "seed."))}
                _build_nodes(dbt, relations - {*last.built, *last.emptied} if last.project else ())
                dbt.run(["build", "--no-write-json", *dbt_options], "Building", verbose)
                return
            # Neither checksums nor `only_if` see a table that a var names, so such a build is never up to date.
            has_own_tables = any(f"citegauge_{name}" in dbt_vars for name in (*now.sources, "source_schema"))
            now.project = "" if has_own_tables else now.project
            plan = make_plan(database, dbt.manifest, skip_idle=not has_own_tables)
            now.built, now.emptied = sorted(plan.built), sorted(plan.emptied)
            stale = _stale_nodes(dbt.manifest, State() if dbt_options else last, now)
            stale |= {_GATE}
            write_empty_tables(database, (dbt.manifest.nodes[node_id] for node_id in sorted(stale & plan.emptied)))
            _build_nodes(dbt, stale & plan.built, dbt_options, verbose)
        except BadInput:
            store_state(database, State(last.vars))
            raise
        store_state(database, now)


# Its settings are not kept, so it runs whenever it is switched on.
_GATE = "test.citegauge.citegauge_gate"
_SELECTORS = ("-s", "-m", "--select", "--model", "--exclude", "--resource-type", "--empty", "--sample")


def ensure_built(database: Database) -> None:
    """Build if a source table or the project has changed since the last build."""
    last = last_state(database)
    if last != current_state(database, last.vars):
        build(database, last.vars)


def current_vars(database: Database) -> dict[str, Any]:
    return last_state(database).vars


def run_operation(
    database: Database, macro: str, arguments: Mapping[str, object], message: str, **extra_vars: object
) -> list[str]:
    """Run a macro on fresh marts, and return what it logged.

    With `extra_vars` it sees the labels as those vars would choose them. No public relation ever shows that.
    """
    with database.exclusive():
        ensure_built(database)
        last = last_state(database)
        dbt = Dbt(database, last.vars | extra_vars)
        command = ["run-operation", macro, "--no-write-json", "--args", json.dumps(arguments, ensure_ascii=False)]
        if not extra_vars:
            return dbt.run(command, message)
        with _labels_rebuilt(database, dbt, last):
            return dbt.run(command, message)


@contextmanager
def _labels_rebuilt(database: Database, dbt: Dbt, last: State) -> Iterator[None]:
    reached = downstream(dbt.manifest, ["model.citegauge.int_citegauge__labeled_items"], last.built)
    internal = {i for i in reached if i.startswith("model.") and not is_public(dbt.manifest.nodes[i])}
    store_state(database, State(last.vars))
    _build_nodes(dbt, internal)
    yield
    _build_nodes(Dbt(database, last.vars), internal)
    store_state(database, last)


def _stale_nodes(manifest: Any, last: State, now: State) -> set[str]:
    # Asked for when nothing has changed, a build is a repair.
    if not last.project or (last.project, last.vars) != (now.project, now.vars) or last == now:
        return {*now.built, *now.emptied}
    changed = {f"source.citegauge.citegauge.{name}" for name, sum_ in now.sources.items() if last.sources[name] != sum_}
    switched = (set(now.built) - set(last.built)) | (set(now.emptied) - set(last.emptied))
    return downstream(manifest, changed | switched, now.built)


def _build_nodes(dbt: Dbt, node_ids: Iterable[str], dbt_options: Sequence[str] = (), verbose: bool = False) -> None:
    if names := [dbt.manifest.nodes[node_id].name for node_id in node_ids]:
        selection = ["--indirect-selection", "empty", "--select", *names]
        dbt.run(["build", "--no-write-json", *selection, *dbt_options], "Building", verbose)
