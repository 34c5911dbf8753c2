"""Writes a load's batches in one transaction."""

from collections.abc import Sequence
from dataclasses import dataclass

from citegauge import project
from citegauge.database import Database, Postgres
from citegauge.loading.appending import append
from citegauge.loading.labels import check_answers, check_labels
from citegauge.loading.staging import Batch
from citegauge.loading.upserting import merge_repeats, upsert
from citegauge.loading.workspace import Workspace

# After this many new rows, PostgreSQL needs fresh statistics to plan the next build.
_ANALYZE_AFTER = 10_000


@dataclass(frozen=True)
class Outcome:
    """What became of one file's rows of one kind."""

    name: str
    kind: str
    n_rows: int
    n_added: int
    n_changed: int
    remarks: list[str]


def check_keys(workspace: Workspace, batches: Sequence[Batch]) -> None:
    for kind in {batch.kind.name for batch in batches if batch.kind.key and batch.n_rows}:
        merge_repeats(workspace, [batch for batch in batches if batch.kind.name == kind and batch.n_rows])


def store(workspace: Workspace, database: Database, batches: Sequence[Batch]) -> list[Outcome]:
    check_keys(workspace, batches)
    database.init()
    outcomes = []
    with database.transaction():
        loaded_at = _load_time(database, {batch.kind.table for batch in batches})
        first_row = 1
        for batch in batches:
            n_added = n_changed = 0
            if batch.n_rows and batch.kind.key:
                n_added, n_changed = upsert(workspace, database, batch, loaded_at)
            elif batch.n_rows:
                check_labels(workspace, database, batch)
                n_added = append(workspace, database, batch, loaded_at, first_row)
                first_row += batch.n_places
            if batch.n_rows and batch.kind.name == "gold":
                check_answers(workspace, database, batch)
            if n_added >= _ANALYZE_AFTER and isinstance(database, Postgres):
                database.execute(f"analyze {batch.kind.table}")
            outcomes.append(
                Outcome(batch.source.name, batch.kind.name, batch.n_rows, n_added, n_changed, batch.remarks)
            )
    return outcomes


def _load_time(database: Database, tables: set[str]) -> str:
    """Now, as a literal. It is later than every stored row even if the clock has been set back."""
    stored = [f"(select max(loaded_at) from {table}) + interval '1 microsecond'" for table in tables]
    moment = database.value(f"select greatest({', '.join([project.macros().utc_now(), *stored])})")
    return f"timestamp '{moment}'"
