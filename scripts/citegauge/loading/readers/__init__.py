"""One reader a file format."""

import shutil
import sys
from collections.abc import Collection
from pathlib import Path

from citegauge.errors import BadInput
from citegauge.loading.options import Options
from citegauge.loading.readers import delimited, folder, json_files, parquet
from citegauge.loading.readers.source import File, Source
from citegauge.loading.values import trimmed
from citegauge.loading.workspace import Workspace


def read_source(workspace: Workspace, path: Path, kind: str, needed: Collection[str], options: Options) -> Source:
    """`needed` are the fields that the header must have, by which it is found."""
    if kind == "documents" and (path.is_dir() or (path.suffix.lower() in folder.SUFFIXES and not options.file_format)):
        return folder.read_documents(workspace, existing(path), options.encoding)
    file = open_file(workspace, path, options)
    match format_of(file, options):
        case "json":
            return json_files.read_json(workspace, file, kind, needed, options.sheet)
        case "jsonl" | "ndjson":
            return json_files.read_json_lines(workspace, file)
        case "parquet" | "pq":
            return parquet.read_parquet(workspace, file)
        case "xlsx" | "xlsm" | "xls" | "ods":
            from citegauge.loading.readers.workbook import read_workbook

            return read_workbook(workspace, file, needed, options.sheet)
        case "yaml" | "yml" if kind == "cases":
            from citegauge.generator.case_file import read_cases

            cases = (case.model_dump(mode="json", exclude_unset=True) for case in read_cases(path))
            return json_files.from_records(workspace, file.name, cases)
        case "csv" | "tsv" | "tab" | "txt":
            return delimited.read_delimited(workspace, file, needed)
    raise BadInput(f"{path}: its name does not tell its format. Give --format csv, json, jsonl, parquet or xlsx.")


def text_rows(workspace: Workspace, source: Source) -> list[dict[str, str]]:
    """A small file's rows as they stand: trimmed text, by field name."""
    source = source.reread() if source.reread else source
    cells = ", ".join(f"coalesce({trimmed(field.sql)}, '')" for field in source.fields)
    rows = workspace.rows(f"select {cells} from {source.relation} where not {source.is_filler}")
    return [dict(zip((field.name for field in source.fields), row, strict=True)) for row in rows]


def format_of(file: File, options: Options) -> str:
    return options.file_format or Path(file.name.lower().removesuffix(".gz")).suffix.lstrip(".")


def existing(path: Path) -> Path:
    if not path.exists():
        raise BadInput(f"{path}: there is no such file.")
    return path


def open_file(workspace: Workspace, path: Path, options: Options) -> File:
    if path.is_dir():
        raise BadInput(f"{path} is a folder. Name the files in it.")
    # A pipe can be read only once.
    readable = path if path.is_file() else workspace.new_file()
    if readable != path:
        with readable.open("wb") as out, sys.stdin.buffer if str(path) == "-" else existing(path).open("rb") as stream:
            shutil.copyfileobj(stream, out)
    if not readable.stat().st_size:
        raise BadInput(f"{path} is empty.")
    return File(str(path), readable, options.encoding)
