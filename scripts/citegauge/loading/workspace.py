"""The DuckDB connection and scratch folder in which files are read and checked, whichever engine stores them."""

import glob
import itertools
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from citegauge import project
from citegauge.database import Database, DuckDB, one_line
from citegauge.errors import BadInput

# Rows past this wait on disk, so that a file of any size loads in bounded memory.
_MEMORY_LIMIT = "1400MB"


class Workspace:
    def __init__(self, connection: duckdb.DuckDBPyConnection, folder: Path) -> None:
        self.connection = connection
        self._folder = folder
        self._numbers = itertools.count()
        self.tables: list[str] = []

    def rows(self, sql: str) -> list[tuple[Any, ...]]:
        return self.connection.execute(sql).fetchall()

    def value(self, sql: str) -> Any:
        return self.rows(sql)[0][0]

    def table(self, select: str) -> str:
        """Keep a query's rows, in order, until the load ends."""
        name = f"citegauge_scratch_{next(self._numbers)}"
        self.tables.append(name)
        self.connection.execute(f"create or replace temp table {name} as {select}")
        return name

    def new_file(self) -> Path:
        return self._folder / str(next(self._numbers))


@contextmanager
def open_workspace(database: Database | None) -> Iterator[Workspace]:
    with tempfile.TemporaryDirectory(prefix="citegauge-") as folder:
        if isinstance(database, DuckDB):
            connection = database.connection
        else:
            connection = duckdb.connect(config={"temp_directory": folder})
            connection.execute("set timezone = 'UTC'; set enable_progress_bar = false")
        workspace = Workspace(connection, Path(folder))
        memory_limit = workspace.value("select current_setting('memory_limit')")
        connection.execute(f"set memory_limit = '{_MEMORY_LIMIT}'")
        try:
            yield workspace
        except duckdb.Error as error:
            raise BadInput(one_line(error)) from error
        finally:
            if isinstance(database, DuckDB):
                _tidy(workspace, memory_limit)
            else:
                connection.close()


def _tidy(workspace: Workspace, memory_limit: str) -> None:
    try:
        for table in workspace.tables:
            workspace.rows(f"drop table if exists temp.{table}")
        workspace.rows(f"set memory_limit = '{memory_limit}'")
    except duckdb.FatalException:
        # The error that shut the database down is already on its way to the user.
        pass


def literal(text: object) -> str:
    return str(project.macros().literal(text)).replace("\0", "' || chr(0) || '")


def file_literal(path: Path) -> str:
    """A path for DuckDB's readers, which would take `run[1].csv` for a pattern."""
    return literal(glob.escape(str(path.absolute())))
