"""Drives citegauge as a user does, against one real database."""

import json
import sys
from pathlib import Path

from citegauge import project
from citegauge.database import connect
from support.forked import run_forked

ENVIRONMENT = {"PYTHONPATH": str(project.ROOT / "scripts")}


class Gauge:
    def __init__(self, db, folder):
        self.db = db
        self.folder = Path(folder)

    def command(self, *arguments):
        return [sys.executable, "-m", "citegauge", "--db", self.db, *map(str, arguments)]

    def run(self, *arguments, expect=0):
        """Runs the command line in the database's own folder, and checks its exit status."""
        return run_forked("citegauge.cli:main", ["--db", self.db, *arguments], self.folder, ENVIRONMENT, expect)

    def build(self, **dbt_vars):
        return self.run("build", "--vars", json.dumps(dbt_vars))

    def insert(self, kind, rows):
        """Writes rows straight into a source table, as an analyst's SQL would, in the order given."""
        table = project.source_tables()[kind]
        types = {column["name"]: column["data_type"] for column in table["columns"]}
        rows = [{"load_row": number} | row if "load_row" in types else row for number, row in enumerate(rows)]
        names = list({name: None for row in rows for name in row})
        with connect(self.db, create=True) as database:
            database.init()
            if self.db.startswith("postgres"):
                records = ", ".join(f"{name} {types[name]}" for name in names)
                source = f"json_to_recordset($1::json) as records({records})"
            else:
                shape = json.dumps([{name: types[name] for name in names}])
                source = f"(select unnest(from_json($1, '{shape}'), recursive := true))"
            database.execute(
                f"insert into {table['identifier']} ({', '.join(names)}) select * from {source}",
                [json.dumps(rows, default=str)],
            )

    def execute(self, sql, *parameters):
        with connect(self.db) as database:
            database.execute(sql, parameters)

    def rows(self, sql, *parameters):
        """Reads the database as it stands, without building."""
        with connect(self.db) as database:
            return database.rows(sql, parameters)

    def select(self, relation, **where):
        conditions = " and ".join(f"{name} = ${number}" for number, name in enumerate(where, 1))
        return self.rows(f"select * from {relation} where {conditions or 'true'}", *where.values())

    def one(self, relation, **where):
        (row,) = self.select(relation, **where)
        return row
