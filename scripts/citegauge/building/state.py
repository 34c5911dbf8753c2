"""What the last build was made from, stored beside it."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any

from citegauge import project
from citegauge.database import Database, Postgres


@dataclass
class State:
    vars: dict[str, Any] = field(default_factory=dict)
    # Empty unless a whole build has finished.
    project: str = ""
    sources: dict[str, str] = field(default_factory=dict)
    built: list[str] = field(default_factory=list, compare=False)
    emptied: list[str] = field(default_factory=list, compare=False)


def current_state(database: Database, dbt_vars: dict[str, Any]) -> State:
    """Checksums, so that rows written by anyone's SQL count as much as a load."""
    stored = database.columns()
    sources = {
        name: str(database.execute(f"select count(*), {database.checksum()} from {table['identifier']}").fetchone())
        for name, table in project.source_tables().items()
        if table["identifier"] in stored
    }
    # DuckDB's views name their database, so a renamed file needs them anew.
    return State(dbt_vars, f"{project.digest()} {database.value('select current_database()')}", sources)


def last_state(database: Database) -> State:
    if not {"citegauge_build", "citegauge_vars"} <= database.columns().keys():
        return State()
    (dbt_vars,) = database.execute("select vars from citegauge_vars").fetchone()
    row = database.execute("select state from citegauge_build").fetchone()
    return State(**(json.loads(row[0]) if row else {}) | {"vars": json.loads(dbt_vars)})


def store_state(database: Database, state: State) -> None:
    # A crash empties PostgreSQL's unlogged tables. The state goes with the internal models, so all are rebuilt.
    unlogged = "unlogged" if isinstance(database, Postgres) else ""
    with database.transaction():
        database.execute(f"create {unlogged} table if not exists citegauge_build (state text)")
        database.execute("create table if not exists citegauge_vars (vars text)")
        for table, value in (("citegauge_build", asdict(state)), ("citegauge_vars", state.vars)):
            database.execute(f"delete from {table}")
            database.execute(f"insert into {table} values ($1)", [json.dumps(value)])
