"""Stores verdicts and labels, which are only ever added to.

A row that is stored already is not added again, with one exception: a file's last word on an item is added anew when
a different row has since overruled it, so that a label can be changed back. That does not hold if this very file said
so before, or loading an old file again would undo later corrections.
"""

from pathlib import Path

from citegauge import project
from citegauge.database import Database
from citegauge.loading import transfer
from citegauge.loading.staging import Batch
from citegauge.loading.workspace import Workspace

# Whose word on which item a row is, and the column that dates it.
_SUBJECTS = {
    "verdicts": ("run_id, claim_id, judge, without_source_id", "judged_at"),
    "gold": ("run_id, claim_id, labeler, labeler_kind is not distinct from 'model'", "labeled_at"),
}
_ON_REPEATS = {
    "verdicts": "Rows on items that their judge has a row for already: {n:,}. The newest verified one counts."
    " A changed prompt needs a new judge name.",
    "gold": "Rows on items that their labeler has labelled already: {n:,}. The newest label counts."
    " Another person's labels need a labeler, as in --set labeler=NAME.",
}
_SUITE = "coalesce(suite, 'default')"
# Up to this many distinct values narrow the search for stored rows.
_MOST_LISTED = 2000


def append(workspace: Workspace, database: Database, batch: Batch, loaded_at: str, first_row: int) -> int:
    """Returns how many rows were added. They are numbered from `first_row`."""
    kind = batch.kind
    database.execute(
        "create table if not exists citegauge_loads (kind text, file_name text, path text, digest text,"
        " loaded_at timestamp, first_row bigint, last_row bigint)"
    )
    rows, n_added, digest = batch.relation, batch.n_rows, None
    path = Path(batch.source.name).resolve() if batch.source.is_file else None
    history = _history(database, kind.name, path)
    if stored := _stored_rows(workspace, database, batch):
        incoming = workspace.table(f"select {_hashes(batch)}, place from {batch.relation}")
        digest = str(workspace.value(f"select sum(hash(row_hash, place)) from {incoming}"))
        new = _unseen(incoming, stored)
        if not history or history[-1]["digest"] != digest:
            new = _with_restored(workspace, batch, incoming, stored, workspace.table(new), history)
        places = workspace.table(f"select place from ({new})")
        n_added = workspace.value(f"select count(*) from {places}")
        repeats = f"select count(*) from {incoming} semi join {places} using (place) semi join {stored} using (subject)"
        if n_added and (n_repeats := workspace.value(repeats)):
            batch.remarks.append(_ON_REPEATS[kind.name].format(n=n_repeats))
        if n_added < batch.n_rows:
            rows = workspace.table(f"select * from {batch.relation} semi join {places} using (place) order by place")

    if n_added:
        types = {name: kind.columns[name].data_type for name in batch.given}
        types |= {"loaded_at": "timestamp", "load_row": "bigint"}
        numbered = f"(select *, {loaded_at} as loaded_at, place + {first_row} as load_row from {rows})"
        transfer.insert(workspace, database, kind.table, types, numbered, batch.n_places)
    if path and (n_added or not history or history[-1]["digest"] not in (None, digest)):
        database.execute(
            f"insert into citegauge_loads values ($1, $2, $3, $4, {loaded_at}, $5, $6)",
            [kind.name, path.name, str(path), digest, first_row, first_row + batch.n_places - 1],
        )
    return n_added


def _history(database: Database, kind: str, path: Path | None) -> list[dict[str, object]]:
    """Earlier loads of this file. One that has moved is known by its name."""
    if path is None:
        return []
    loads = database.rows(
        "select * from citegauge_loads where kind = $1 and file_name = $2 order by loaded_at, first_row",
        [kind, path.name],
    )
    return [load for load in loads if load["path"] == str(path)] or loads


def _subject(batch: Batch) -> str:
    return f"row({_SUITE}, {_SUBJECTS[batch.kind.name][0]})::text"


def _hashes(batch: Batch) -> str:
    """The subject is matched exactly. The hash has only to tell apart the few rows of one subject."""
    columns = ", ".join(name for name in batch.kind.columns if name != "suite")
    row_hash = project.macros().duckdb__text_hash(f"row({columns})::text")
    return f"{_subject(batch)} as subject, {row_hash} as row_hash, {_SUBJECTS[batch.kind.name][1]} as dated"


def _stored_rows(workspace: Workspace, database: Database, batch: Batch) -> str | None:
    """The stored rows on the batch's subjects, as hashes. None if there are none."""
    kind = batch.kind
    if not database.value(f"select exists (select 1 from {kind.table})"):
        return None
    among = {}
    for sql in (_SUITE, "run_id", *({"judge"} & kind.columns.keys())):
        values = workspace.rows(f"select distinct {sql} from {batch.relation} limit {_MOST_LISTED + 1}")
        if len(values) <= _MOST_LISTED:
            among[sql] = [value for (value,) in values]
    types = {name: column.data_type for name, column in kind.columns.items()}
    nearby = transfer.fetch(
        workspace, database, kind.table, types | {"loaded_at": "timestamp", "load_row": "bigint"}, among
    )
    stored = workspace.table(
        f"select {_hashes(batch)}, loaded_at, load_row from {nearby}"
        f" where {_subject(batch)} in (select {_subject(batch)} from {batch.relation})"
    )
    return stored if workspace.value(f"select count(*) from {stored}") else None


def _unseen(incoming: str, stored: str) -> str:
    """The rows that are not stored. A row that the file has three times and the table twice is new once."""
    return f"""
        with surplus as (
            select subject, row_hash, sum(n) as n_new
            from (select subject, row_hash, 1 as n from {incoming} union all select subject, row_hash, -1 from {stored})
            group by all having n_new > 0
        )
        select {incoming}.* from {incoming} join surplus using (subject, row_hash)
        qualify row_number() over (partition by subject, row_hash order by place desc) <= n_new
    """


def _with_restored(
    workspace: Workspace, batch: Batch, incoming: str, stored: str, unseen: str, history: list[dict[str, object]]
) -> str:
    """The unseen rows, and those that change something back."""
    own_loads = " or ".join(
        f"loaded_at = '{load['loaded_at']}' and load_row between {load['first_row']} and {load['last_row']}"
        for load in history
    )
    overruled = workspace.table(f"""
        with all_rows as (
            select subject, row_hash, dated, loaded_at, load_row, {own_loads or "false"} as is_own from {stored}
            union all
            select subject, row_hash, dated, 'infinity', place, true from {unseen}
        ),
        contested as (select subject from all_rows group by subject having min(row_hash) != max(row_hash)),
        -- As in the models, dates give the order only where every row has one.
        said as (
            select * replace (if(bool_and(dated is not null) over (partition by subject), dated, null) as dated)
            from all_rows semi join contested using (subject)
        ),
        standing as (
            select
                subject,
                max(dated) as latest,
                last(row_hash order by dated nulls first, loaded_at nulls first, load_row nulls first) as newest,
                last(row_hash order by dated nulls first, loaded_at, load_row) filter (is_own) as own_newest
            from said group by subject
        ),
        last_words as (
            select * from {incoming} join standing using (subject)
            qualify row_number() over (partition by subject order by dated desc nulls last, place desc) = 1
        )
        select place, row_hash is distinct from own_newest as is_news from last_words
        where row_hash != newest and (dated < latest) is not true and place not in (select place from {unseen})
    """)
    if n_old := workspace.value(f"select count(*) from {overruled} where not is_news"):
        batch.remarks.append(
            f"Rows that were loaded before and that later rows overrule: {n_old:,}."
            " To make them count again, load them from a file with a new name."
        )
    return f"select place from {unseen} union all select place from {overruled} where is_news"
