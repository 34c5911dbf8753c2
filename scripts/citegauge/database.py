"""One small interface to a DuckDB file and to a PostgreSQL database."""

import os
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from citegauge import project
from citegauge.errors import BadInput

Row = dict[str, Any]


class Database(ABC):
    """A connection in autocommit mode and UTC, on which citegauge's relations need no schema.

    Parameters are written $1, $2 on both engines.
    """

    schema: str
    connection: Any
    driver_error: type[Exception]

    def execute(self, sql: str, parameters: Sequence[object] = ()) -> Any:
        return self.connection.execute(sql, parameters or None)

    def rows(self, sql: str, parameters: Sequence[object] = ()) -> list[Row]:
        cursor = self.execute(sql, parameters)
        names = [column[0] for column in cursor.description]
        return [dict(zip(names, values, strict=True)) for values in cursor.fetchall()]

    def value(self, sql: str, parameters: Sequence[object] = ()) -> Any:
        return self.execute(sql, parameters).fetchone()[0]

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and one writer at a time."""
        with self.exclusive():
            self.execute("begin")
            try:
                yield
            except BaseException:
                # A lost connection has rolled back by itself, and its first error is the one to show.
                with suppress(self.driver_error):
                    self.execute("rollback")
                raise
            self.execute("commit")

    def columns(self) -> dict[str, list[str]]:
        """The column names of every relation in citegauge's schema."""
        found: dict[str, list[str]] = {}
        for table, column in self.execute(
            "select table_name, column_name from information_schema.columns"
            " where table_schema = $1 and table_catalog = current_database() order by ordinal_position",
            [self.schema],
        ).fetchall():
            found.setdefault(table, []).append(column)
        return found

    def init(self) -> None:
        """Create or upgrade the source tables, exactly as `citegauge_init` does."""
        with self.transaction():
            stored = self.columns()
            versions = {}
            if "citegauge_schema" in stored:
                query = "select table_name, max(version) from citegauge_schema group by table_name"
                versions = dict(self.execute(query).fetchall())
            tables = project.source_tables().values()
            for statement in project.macros().source_schema_statements(self.schema, tables, stored, versions):
                self.execute(statement)

    @abstractmethod
    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Keep other citegauge commands from writing meanwhile."""

    @abstractmethod
    def dbt_target(self) -> dict[str, object]:
        """This database as an output in profiles.yml."""

    @abstractmethod
    def checksum(self) -> str:
        """An aggregate over a table that changes whenever one of its rows does."""


class DuckDB(Database):
    schema = "main"

    def __init__(self, location: str, create: bool) -> None:
        import duckdb

        self.path = Path(location).expanduser().resolve()
        is_new = not self.path.exists()
        if is_new and not create:
            raise BadInput(f"There is no database at {self.path}. Start with `citegauge load`, or name one with --db.")
        self.driver_error = duckdb.Error
        try:
            self.connection = duckdb.connect(self.path)
        except duckdb.Error as error:
            if "lock" in str(error):
                raise BadInput(f"{self.path} is in use by another program. Try again when it is done.") from error
            # On a full disk, half a header would block the next try.
            if is_new and "Could not write" in str(error):
                self.path.unlink(missing_ok=True)
            raise BadInput(f"Cannot open {self.path}: {one_line(error)}") from error
        if self.value("select path from duckdb_databases() where database_name = current_database()") is None:
            raise BadInput(f"{self.path} is a data file and not a DuckDB database. --db names the database.")
        self.execute("set global timezone = 'UTC'; set enable_progress_bar = false")

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        # DuckDB's own file lock already admits one process.
        yield

    def dbt_target(self) -> dict[str, object]:
        return {"type": "duckdb", "path": str(self.path), "threads": 1, "keep_open": False}

    def checksum(self) -> str:
        return "sum(hash(*columns(*)))"


class Postgres(Database):
    schema = "citegauge"

    def __init__(self, url: str) -> None:
        import psycopg

        self.driver_error = psycopg.Error
        try:
            settings: dict[str, Any] = {"connect_timeout": 10, **psycopg.conninfo.conninfo_to_dict(url)}
        except psycopg.Error:
            # libpq's message would repeat the URL, password and all.
            raise BadInput("--db is not a valid postgresql:// URL. Percent-encode its special characters.") from None
        if "@" in settings.get("host", "").lstrip("@") or not settings.get("port", "0").replace(",", "").isdigit():
            raise BadInput("--db has a host or port that cannot be right. Percent-encode @ and / in the password.")
        try:
            self.connection = psycopg.connect(autocommit=True, cursor_factory=psycopg.RawCursor, **settings)
        except psycopg.Error as error:
            raise BadInput(f"Cannot connect to PostgreSQL: {one_line(error)}") from None
        self._settings = settings
        self.execute(f"set search_path = {self.schema}, public; set timezone = 'UTC'")

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        if not self.value("select pg_try_advisory_lock(hashtext('citegauge'))"):
            from citegauge.terminal import working

            with working("Waiting for another citegauge command on this database"):
                self.execute("select pg_advisory_lock(hashtext('citegauge'))")
        try:
            yield
        finally:
            if not self.connection.closed:
                self.execute("select pg_advisory_unlock(hashtext('citegauge'))")

    def dbt_target(self) -> dict[str, object]:
        info = self.connection.info
        # By way of the environment, so that it is in no file.
        os.environ["PGPASSWORD"] = info.password
        tls = {key: value for key, value in self._settings.items() if key in _TLS_SETTINGS}
        address = {"host": info.host, "port": info.port, "user": info.user, "dbname": info.dbname}
        password = "{{ env_var('PGPASSWORD') }}"
        return {"type": "postgres", "password": password, "schema": self.schema, "threads": 2, **address, **tls}

    def checksum(self) -> str:
        # An insert or update gives the row a new xmin, which is far cheaper to read than its text.
        return "sum(hashtext(xmin::text))"


_TLS_SETTINGS = ("sslmode", "sslcert", "sslkey", "sslrootcert")


def one_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]


@contextmanager
def connect(location: str, create: bool = False) -> Iterator[Database]:
    """Open `--db`. Whatever the engine raises inside becomes a one-line message."""
    if location.lower().startswith(("postgresql://", "postgres://")):
        database: Database = Postgres(location)
    elif "://" in location or "password=" in location:
        raise BadInput("--db must be a DuckDB file or a URL that starts with postgresql://")
    else:
        database = DuckDB(location, create)
    try:
        yield database
    except database.driver_error as error:
        raise BadInput(one_line(error)) from error
    finally:
        database.connection.close()
