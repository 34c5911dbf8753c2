"""Stores rows in a table that keeps one row per key."""

from collections.abc import Sequence
from typing import Any

from citegauge.database import Database, DuckDB
from citegauge.errors import BadInput
from citegauge.loading import transfer
from citegauge.loading.staging import Batch, shown
from citegauge.loading.workspace import Workspace

# A case with no status is accepted.
_IS_REVIEWED = "incoming.status = 'proposed' and stored.status is distinct from 'proposed'"


def merge_repeats(workspace: Workspace, batches: Sequence[Batch]) -> None:
    """Refuse two rows that say different things about one key, and keep one of those that say the same."""
    kind = batches[0].kind
    key = ", ".join(kind.key)
    rows = " union all ".join(f"select *, {number} as batch from {b.relation}" for number, b in enumerate(batches))
    repeated = workspace.table(f"select hash({key}) as key_hash from ({rows}) group by all having count(*) > 1")
    if not workspace.value(f"select count(*) from {repeated}"):
        return
    for name in (name for name in kind.columns if name not in kind.key):
        giving = [number for number, batch in enumerate(batches) if name in batch.given]
        if giving and (
            clashes := workspace.rows(f"""
                select first([batch, place]) over same_key, first({name}) over same_key as earlier,
                    [batch, place], {name}, {key}
                from ({rows}) where batch in {giving} and hash({key}) in (select key_hash from {repeated})
                window same_key as (partition by {key} order by batch, place)
                qualify {name} is distinct from earlier order by batch, place limit 1
            """)
        ):
            (first, earlier, second, later, *ids) = clashes[0]
            named = ", ".join(f"{column} {shown(value)}" for column, value in zip(kind.key, ids, strict=True))
            raise BadInput(
                f"{batches[second[0]].where(second[1])}, column {name}: {shown(later)} differs from {shown(earlier)}"
                f" in {batches[first[0]].where(first[1])}, and both rows are {named}."
            )
    for batch in batches:
        batch.relation = workspace.table(
            f"select * from {batch.relation} where place in (select min(place) from {batch.relation} group by {key})"
        )


def upsert(workspace: Workspace, database: Database, batch: Batch, loaded_at: str) -> tuple[int, int]:
    """Returns how many rows were added, and how many changed. Only the columns that the file gives are changed."""
    kind = batch.kind
    types = {name: column.data_type for name, column in kind.columns.items() if name in (*batch.given, *kind.key)}
    if not database.value(f"select exists (select 1 from {kind.table})"):
        stamped = f"(select *, {loaded_at} as loaded_at from {batch.relation})"
        transfer.insert(workspace, database, kind.table, types | {"loaded_at": "timestamp"}, stamped, batch.n_places)
        return workspace.value(f"select count(*) from {batch.relation}"), 0

    incoming = transfer.send(workspace, database, types, batch.relation, batch.n_places)
    # Equality lets PostgreSQL use a hash join, which `is not distinct from` does not.
    blanks = {name: "'default'" if name == "suite" else "''" for name in kind.key}
    same_key = " and ".join(
        f"coalesce(stored.{n}, {blank}) = coalesce(incoming.{n}, {blank})" for n, blank in blanks.items()
    )
    updates = {name: f"incoming.{name}" for name in types if name not in kind.key}
    may_change = "true"
    if kind.name == "cases" and "status" in updates:
        updates["status"] = "coalesce(incoming.status, stored.status)"
        may_change = f"({_IS_REVIEWED}) is not true"
        pairs = f"{kind.table} as stored join {incoming} as incoming on {same_key}"
        if n_reviewed := database.value(f"select count(*) from {pairs} where {_IS_REVIEWED}"):
            batch.remarks.append(f"Proposed cases left as they are, since they have been reviewed: {n_reviewed:,}.")

    n_changed = 0
    if updates:
        differs = " or ".join(f"stored.{name} is distinct from {value}" for name, value in updates.items())
        n_changed = _count(
            database,
            f"update {kind.table} as stored set {', '.join(f'{name} = {value}' for name, value in updates.items())}"
            f" from {incoming} as incoming where {same_key} and ({differs}) and {may_change}",
        )
    names = ", ".join(types)
    n_added = _count(
        database,
        f"insert into {kind.table} ({names}, loaded_at) select {names}, {loaded_at} from {incoming} as incoming"
        f" where not exists (select 1 from {kind.table} as stored where {same_key})",
    )
    return n_added, n_changed


def _count(database: Database, statement: str) -> Any:
    cursor = database.execute(statement)
    return cursor.fetchone()[0] if isinstance(database, DuckDB) else cursor.rowcount
