"""Runs `citegauge load` in this process, which is ten times quicker than starting it, and reads the source tables."""

import json

from click.testing import CliRunner

from citegauge.cli import main
from citegauge.database import connect
from citegauge.loading.kinds import kinds


class Loader:
    """Starts with empty source tables. Files are named relative to the working folder."""

    def __init__(self, gauge, folder):
        self.gauge = gauge
        self.folder = folder
        with connect(gauge.db, create=True) as database:
            database.init()
            for table in database.columns().keys() - {"citegauge_schema"}:
                database.execute(f"delete from {table}")

    def write(self, name, content):
        """Bytes and text are written as they are, and anything else as JSON."""
        text = content if isinstance(content, bytes | str) else json.dumps(content)
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode() if isinstance(text, str) else text)
        return name

    def run(self, *arguments, expect=0, stdin=None):
        arguments = ["--db", self.gauge.db, "load", *map(str, arguments)]
        done = CliRunner().invoke(main, arguments, input=stdin, catch_exceptions=False)
        assert done.exit_code == expect, done.output
        return done.output

    def load(self, kind, name, content, *options):
        return self.run(kind, self.write(name, content), *options)

    def refusal(self, kind, name, content, *options):
        """The message, having checked that it is one line and that nothing was stored."""
        before = self.rows(kind)
        message = self.run(kind, self.write(name, content), *options, expect=2)
        assert message.count("\n") == 1, message
        assert self.rows(kind) == before
        return message

    def rows(self, kind, columns=None):
        """Tuples: in the order of loading, or by key. One column gives bare values."""
        kind = kinds()[kind]
        order = ", ".join(kind.key) or "loaded_at, load_row"
        rows = self.gauge.rows(f"select {columns or ', '.join(kind.columns)} from {kind.table} order by {order}")
        return [tuple(row.values()) if len(row) > 1 else next(iter(row.values())) for row in rows]
