"""Moves rows in bulk between the workspace and the database. On DuckDB they share a connection, and nothing moves."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from citegauge.database import Database, DuckDB
from citegauge.loading.readers.source import MAX_ROW_BYTES
from citegauge.loading.workspace import Workspace, file_literal, literal

Types = Mapping[str, str]
_ROWS_PER_FILE = 1_000_000
_CSV = "(format csv, encoding 'UTF8')"


def insert(workspace: Workspace, database: Database, table: str, types: Types, relation: str, n_places: int) -> None:
    """Add the rows of a workspace relation, which has these columns and a `place` below `n_places`."""
    names = ", ".join(types)
    if isinstance(database, DuckDB):
        database.execute(f"insert into {table} ({names}) select {names} from {relation}")
        return
    columns = ", ".join(_array_text(name) if data_type == "text[]" else name for name, data_type in types.items())

    def export(start: int) -> Path:
        path = workspace.new_file()
        rows = f"select {columns} from {relation} where place >= {start} and place < {start + _ROWS_PER_FILE}"
        workspace.rows(f"copy ({rows}) to {literal(path)} (format csv, header false)")
        return path

    # One file is written while PostgreSQL reads the one before.
    with (
        ThreadPoolExecutor(1) as writer,
        database.connection.cursor().copy(f"copy {table} ({names}) from stdin {_CSV}") as copy,
    ):
        pending = writer.submit(export, 0)
        for start in range(0, n_places, _ROWS_PER_FILE):
            path = pending.result()
            if start + _ROWS_PER_FILE < n_places:
                pending = writer.submit(export, start + _ROWS_PER_FILE)
            with path.open("rb") as stream:
                while block := stream.read(1 << 17):
                    copy.write(block)
            path.unlink()


def send(workspace: Workspace, database: Database, types: Types, relation: str, n_places: int) -> str:
    """A workspace relation as one that the database can read until the transaction ends."""
    if isinstance(database, DuckDB):
        return relation
    database.execute("drop table if exists pg_temp.citegauge_incoming")
    columns = ", ".join(f"{name} {data_type}" for name, data_type in types.items())
    database.execute(f"create temp table citegauge_incoming ({columns}) on commit drop")
    insert(workspace, database, "citegauge_incoming", types, relation, n_places)
    database.execute("analyze citegauge_incoming")
    return "citegauge_incoming"


def fetch(
    workspace: Workspace, database: Database, table: str, types: Types, among: Mapping[str, Sequence[str]]
) -> str:
    """A workspace relation of the stored rows whose values of some text expressions are among those given."""
    tests = [f"{sql} in ({', '.join(map(literal, values))})" for sql, values in among.items()]
    select = f"select {', '.join(types)} from {table} where {' and '.join(tests) or 'true'}"
    if isinstance(database, DuckDB):
        return f"({select})"
    path = workspace.new_file()
    with path.open("wb") as out, database.connection.cursor().copy(f"copy ({select}) to stdout {_CSV}") as copy:
        out.writelines(copy)
    columns = ", ".join(f"{name}: '{data_type}'" for name, data_type in types.items())
    return (
        f"read_csv({file_literal(path)}, auto_detect = false, header = false, columns = {{{columns}}}, quote = '\"',"
        f" escape = '\"', new_line = '\\n', max_line_size = {MAX_ROW_BYTES}, buffer_size = {MAX_ROW_BYTES})"
    )


def _array_text(name: str) -> str:
    element = r"""'"' || replace(replace(element, '\', '\\'), '"', '\"') || '"'"""
    return f"'{{' || array_to_string(list_transform({name}, lambda element: {element}), ',') || '}}'"
