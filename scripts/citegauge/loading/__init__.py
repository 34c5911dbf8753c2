"""Reads files into the source tables.

A reader gives a file as text (readers/), its fields are matched to our columns (mapping), typed and checked (staging),
and then stored in one transaction (storing). DuckDB does the reading in bulk, for either engine.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from citegauge.database import Database
from citegauge.errors import BadInput
from citegauge.loading.importers import stage_export
from citegauge.loading.kinds import Kind, kinds
from citegauge.loading.mapping import check_columns, needed_fields
from citegauge.loading.options import Options
from citegauge.loading.readers import read_source
from citegauge.loading.readers.json_files import from_records
from citegauge.loading.staging import Batch, stage
from citegauge.loading.storing import Outcome, check_keys, store
from citegauge.loading.workspace import Workspace, open_workspace

__all__ = ["Options", "Outcome", "load_exports", "load_files", "read_records", "store_records"]

Paths = Sequence[Path | str]
Progress = Callable[[str], object]
_PLAIN = Options()


def load_files(
    database: Database, kind: str, paths: Paths, options: Options = _PLAIN, progress: Progress = str
) -> list[Outcome]:
    """Store all of the files' rows, or raise BadInput and store none."""
    with open_workspace(database) as workspace:
        batches = list(_stage_files(workspace, _kind(kind), paths, options, progress))
        progress(f"Storing {sum(batch.n_rows for batch in batches):,} rows")
        return store(workspace, database, batches)


def load_exports(
    database: Database, tool: str, paths: Paths, options: Options = _PLAIN, progress: Progress = str
) -> list[Outcome]:
    """Store every kind of row that another tool's files hold, or raise BadInput and store none."""
    with open_workspace(database) as workspace:
        batches: list[Batch] = []
        for path in map(Path, paths):
            progress(f"Reading {path}")
            batches += stage_export(workspace, tool, path, options)
        return store(workspace, database, batches)


def read_records(kind: str, paths: Paths, options: Options = _PLAIN) -> list[dict[str, Any]]:
    """The rows that `load` would store, in order, each with every column of its kind. Labels are not looked up."""
    names = list(_kind(kind).columns)
    with open_workspace(None) as workspace:
        batches = [batch for batch in _stage_files(workspace, _kind(kind), paths, options, str) if batch.n_rows]
        check_keys(workspace, batches)
        selects = (f"select {', '.join(names)} from {batch.relation} order by place" for batch in batches)
        records = [dict(zip(names, row, strict=True)) for select in selects for row in workspace.rows(select)]
    if not (key := _kind(kind).key):
        return records
    merged: dict[tuple[object, ...], dict[str, Any]] = {}
    for record in records:
        given = {name: value for name, value in record.items() if value is not None}
        merged.setdefault(tuple(record[name] for name in key), record).update(given)
    return list(merged.values())


def store_records(database: Database, kind: str, records: Iterable[Mapping[str, Any]]) -> Outcome:
    """Store dicts keyed by column, checked and de-duplicated as a file's rows are, in one transaction."""
    # Calls that all failed need not mention a verdict.
    blank = {"label": None} if kind == "verdicts" else {}
    with open_workspace(database) as workspace:
        source = from_records(workspace, kind, ({**blank, **record} for record in records))
        batch = stage(workspace, _kind(kind), replace(source, is_file=False), _PLAIN)
        return store(workspace, database, [batch])[0]


def _kind(name: str) -> Kind:
    if name not in kinds():
        raise BadInput(f"{name!r} is not a kind of row. The kinds are {', '.join(kinds())}.")
    return kinds()[name]


def _stage_files(
    workspace: Workspace, kind: Kind, paths: Paths, options: Options, progress: Progress
) -> Iterator[Batch]:
    check_columns(options, kind.columns)
    for path in map(Path, paths):
        progress(f"Reading {path}")
        source = read_source(workspace, path, kind.name, needed_fields(kind, options), options)
        for judge in options.wide:
            mapping, constants = (
                {**options.mapping, "label": judge, "supported": ""},
                {**options.constants, "judge": judge},
            )
            yield stage(workspace, kind, source, replace(options, mapping=mapping, constants=constants))
        if not options.wide:
            yield stage(workspace, kind, source, options)
