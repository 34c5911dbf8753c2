"""JSON and JSON Lines, and records that are already in memory."""

import itertools
import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import duckdb

from citegauge.errors import BadInput
from citegauge.loading.readers.source import MAX_ROW_BYTES, TOO_LONG, Field, File, Source, is_header
from citegauge.loading.workspace import Workspace, file_literal, literal

Record = Mapping[str, Any]
_MAX_FIELDS = 2000


def read_json_lines(workspace: Workspace, file: File) -> Source:
    if _opens_array(file):
        return _in_bulk(workspace, file, "array") or from_records(workspace, file.name, parse_document(file))

    def place(index: int) -> str:
        numbers = (number for number, line in enumerate(file.lines(), start=1) if line.strip())
        return f"row {next(itertools.islice(numbers, index, None))}"

    source = _in_bulk(workspace, file, "newline_delimited") or from_records(workspace, file.name, parse_lines(file))
    return replace(source, place=place)


def read_json(workspace: Workspace, file: File, kind: str, needed: Collection[str], named: str | None) -> Source:
    """An array of records, an object that holds one, or a single record. `named` chooses among several arrays."""
    if _opens_array(file) and (source := _in_bulk(workspace, file, "array")):
        return source
    document = parse_document(file)
    if not isinstance(document, dict):
        return from_records(workspace, file.name, document if isinstance(document, list) else [document])

    arrays = dict(_arrays(document))
    fitting = [path for path, rows in arrays.items() if rows and is_header(list(rows[0]), needed)]
    if (wanted := named or kind) in arrays:
        return from_records(workspace, file.name, arrays[wanted])
    if not fitting and is_header(list(document), needed):
        return from_records(workspace, file.name, [document])
    choices = fitting or [path for path, rows in arrays.items() if rows] or list(arrays)
    if named or len(choices) > 1:
        raise BadInput(
            f"{file.name} holds these lists of records: {', '.join(choices[:20]) or 'none'}."
            " Name one with --sheet, or the tool that wrote the file with --from."
        )
    return from_records(workspace, file.name, arrays[choices[0]] if choices else [document])


def from_records(workspace: Workspace, name: str, records: Iterable[Any]) -> Source:
    copy = File(name, workspace.new_file())
    keys: dict[str, object] = {}
    encode = json.JSONEncoder(ensure_ascii=False, default=str).encode
    with copy.path.open("wb") as out:
        for number, record in enumerate(records, start=1):
            if not isinstance(record, Mapping):
                raise BadInput(f"{name}, row {number}: expected an object with named fields.")
            keys.update(record)
            try:
                line = encode(record).encode()
            except UnicodeEncodeError:
                raise BadInput(f"{name}, row {number}: holds half of a Unicode surrogate pair.") from None
            if len(line) > MAX_ROW_BYTES:
                raise BadInput(f"{name}, row {number}: a cell {TOO_LONG}.")
            out.write(line + b"\n")
    return _source(name, _objects(copy.path, "newline_delimited", "none"), list(keys))


def parse_document(file: File) -> Any:
    """Python's parser also takes the bare NaN that some tools write."""
    with file.open() as text:
        content = text.read()
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and error.lineno > 1 and "\n" not in content[: error.pos].strip():
            return list(parse_lines(file))
        raise BadInput(f"{file.name}, line {error.lineno}, character {error.colno}: {_fault(error)}") from None
    except (RecursionError, ValueError) as error:
        raise BadInput(f"{file.name}: {_fault(error)}") from None


def parse_lines(file: File) -> Iterator[Any]:
    for number, line in enumerate(file.lines(), start=1):
        if line.strip():
            try:
                yield json.loads(line)
            except (RecursionError, ValueError) as error:
                raise BadInput(f"{file.name}, row {number}: {_fault(error)}") from None


def pointer(*steps: str) -> str:
    return literal("".join("/" + step.replace("~", "~0").replace("/", "~1") for step in steps))


def _fault(error: Exception) -> str:
    if not isinstance(error, json.JSONDecodeError):
        return f"not usable JSON: {error}."
    near = " ".join(error.doc[max(error.pos - 20, 0) : error.pos + 20].split())
    return f"not JSON near {near!r}: {error.msg}."


def _opens_array(file: File) -> bool:
    with file.open() as text:
        return text.read(1000).lstrip().startswith("[")


def _in_bulk(workspace: Workspace, file: File, layout: str) -> Source | None:
    """None if DuckDB cannot parse the file. Python's parser then reads it, or says where it is broken."""
    if file.encoding != "utf-8":
        return None
    objects = _objects(file.path, layout, file.compression)
    try:
        # Every row is looked at, since a field such as `error` may be in just one.
        shapes = workspace.rows(f"select distinct json_keys(json) from {objects} order by all")
    except duckdb.InvalidInputException:
        return None
    if not all(keys for (keys,) in shapes):
        return None
    return _source(file.name, objects, list(dict.fromkeys(key for (keys,) in shapes for key in keys)))


def _objects(path: Path, layout: str, compression: str) -> str:
    return (
        f"read_json_objects({file_literal(path)}, format = '{layout}', compression = '{compression}',"
        f" maximum_object_size = {MAX_ROW_BYTES}, hive_partitioning = false)"
    )


def _source(name: str, objects: str, keys: list[str]) -> Source:
    if len(keys) > _MAX_FIELDS:
        raise BadInput(f"{name} has more than {_MAX_FIELDS:,} different fields. Each row must be one record.")
    pointers = [pointer(key) for key in keys]
    cells = f"json_extract_string(json, [{', '.join(pointers)}]::text[])"
    fields = [
        Field(key, f"cells[{number}]", f"json_type(json, {path}) = 'DOUBLE'")
        for number, (key, path) in enumerate(zip(keys, pointers, strict=True), start=1)
    ]
    return Source(name, f"(select json, {cells} as cells from {objects})", fields)


def _arrays(document: Record, prefix: str = "") -> Iterator[tuple[str, list[Record]]]:
    for key, value in document.items():
        if isinstance(value, dict):
            yield from _arrays(value, f"{prefix}{key}.")
        elif isinstance(value, list) and all(isinstance(row, dict) for row in value[:1]):
            yield prefix + key, value
