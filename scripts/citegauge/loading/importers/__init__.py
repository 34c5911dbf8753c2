"""Other tools' exports. An importer maps a tool's records to rows of several kinds, which then load like any others."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from citegauge.errors import BadInput
from citegauge.loading.importers import deepeval, inspect_ai, label_studio, langfuse, phoenix, promptfoo, ragas
from citegauge.loading.importers.export import Export, Row
from citegauge.loading.kinds import kinds
from citegauge.loading.mapping import PLACEHOLDER, check_columns, listed
from citegauge.loading.options import Options
from citegauge.loading.readers import format_of, json_files, open_file, read_source, text_rows
from citegauge.loading.staging import Batch, stage
from citegauge.loading.workspace import Workspace

_IMPORTERS: dict[str, Callable[[Any, Export], None]] = {
    "promptfoo": promptfoo.read,
    "inspect": inspect_ai.read,
    "deepeval": deepeval.read,
    "ragas": ragas.read,
    "langfuse": langfuse.read,
    "phoenix": phoenix.read,
    "label-studio": label_studio.read,
}
_KINDS = ("runs", "sources", "tool_calls", "verdicts", "gold")


def stage_export(workspace: Workspace, tool: str, path: Path, options: Options) -> Iterator[Batch]:
    check_columns(options, dict.fromkeys(name for kind in _KINDS for name in kinds()[kind].columns))
    document, export = _document(workspace, path, options), Export(options.labels_from)
    try:
        _IMPORTERS[tool](document, export)
    except (AttributeError, LookupError, SyntaxError, TypeError, ValueError) as error:
        place = f", row {export.number}" if export.number else ""
        cause = f"it lacks {error}" if isinstance(error, KeyError) else "a field is not of the expected type"
        raise BadInput(f"{path}{place}: this is not what {tool} exports: {cause}.") from None
    export.rows["gold"] = _one_topic(path, export)
    remarks = [f"{what}, left out: {n:,}." for what, n in export.left_out.items() if n]
    if not any(export.rows.values()):
        raise BadInput(" ".join([f"{path} holds no answers, verdicts or labels of {tool}.", *remarks]))

    for kind in (kinds()[name] for name in _KINDS if export.rows[name]):
        rows = export.rows[kind.name]
        mapping = {name: spec for name, spec in options.mapping.items() if name in kind.columns}
        for name, spec in mapping.items():
            values = [_look_up(row.record, spec) for row in rows]
            if spec and all(value is None for value in values):
                raise BadInput(f"{path} has no field {spec!r} for {name}. It has: {listed(list(rows[0].record), 60)}.")
            for row, value in zip(rows, values, strict=True):
                row.columns[name] = value
        # What the tool says nothing about is not given, so it erases nothing that is stored.
        records = [
            {k: v for k, v in row.columns.items() if v is not None or not kind.key or k in kind.key} for row in rows
        ]
        source = json_files.from_records(workspace, str(path), records)
        places = [f"row {row.number}" for row in rows]
        constants = {name: value for name, value in options.constants.items() if name in kind.columns}
        source = replace(source, place=places.__getitem__, remarks=remarks)
        yield stage(workspace, kind, source, Options(constants=constants, date_format=options.date_format))
        remarks = []


def _document(workspace: Workspace, path: Path, options: Options) -> Any:
    if path.suffix == ".eval":
        raise BadInput(f"{path}: convert it first, with `inspect log convert --to json --output-dir . {path}`.")
    file = open_file(workspace, path, options)
    match format_of(file, options):
        case "json":
            return json_files.parse_document(file)
        case "jsonl" | "ndjson":
            return list(json_files.parse_lines(file))
    options = replace(options, file_format=format_of(file, options))
    return text_rows(workspace, read_source(workspace, path if path.is_file() else file.path, "", (), options))


def _one_topic(path: Path, export: Export) -> list[Row]:
    """People may have rated tone as well as support. Only one of those is gold."""
    rows, wanted = export.rows["gold"], export.labels_from
    topics = list(dict.fromkeys(row.topic for row in rows if row.topic))
    if wanted is None and "gold_label" in topics:
        wanted = "gold_label"
    if (wanted is None and len(topics) > 1) or (wanted and topics and wanted not in topics):
        raise BadInput(
            f"{path} has people's labels for {listed(topics, 20)}. Name the one that is gold with --labels-from."
        )
    kept = [row for row in rows if wanted is None or (wanted and row.topic in (wanted, None))]
    export.left_out["People's labels for something else"] += len(rows) - len(kept)
    return kept


def _look_up(record: Any, spec: str) -> Any:
    """A field, a dotted path or a template, as --map takes them."""
    if spec in record:
        return record[spec]
    if len(pieces := PLACEHOLDER.split(spec)) > 1:
        parts = [_look_up(record, piece) if index % 2 else piece for index, piece in enumerate(pieces)]
        return None if None in parts else "".join(p if isinstance(p, str) else json.dumps(p) for p in parts)
    for step in spec.split("."):
        if isinstance(record, list):
            record = {str(index): element for index, element in enumerate(record)}
        record = record.get(step) if isinstance(record, dict) else None
    return record
