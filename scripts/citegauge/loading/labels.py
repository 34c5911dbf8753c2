"""Finds the labels that the dbt project would not understand, or could not match to an answer."""

from citegauge import project
from citegauge.database import Database
from citegauge.errors import BadInput
from citegauge.loading import transfer
from citegauge.loading.kinds import known_labels
from citegauge.loading.staging import Batch, shown
from citegauge.loading.workspace import Workspace, file_literal, literal

_ADVICE = "Say what it means in a file with the columns alias and label, and `citegauge load label_aliases` it."
_MOST_NAMED = 5
_ANSWERS = ("citation_draws", "runs", "verdicts")


def check_labels(workspace: Workspace, database: Database, batch: Batch) -> None:
    """Refuse an unknown gold label, and remark on an unknown judge label."""
    if batch.kind.name == "gold":
        unknown = _unknown(workspace, database, f"select gold_label as label, place from {batch.relation}", "place")
        if unknown:
            (label, _, place), *others = unknown
            also = f" Nor are {', '.join(shown(other[0]) for other in others[:_MOST_NAMED])}." if others else ""
            cause = f"{shown(label)} is not a known label ({', '.join(known_labels())})"
            raise BadInput(f"{batch.where(place)}, column gold_label: {cause}.{also} {_ADVICE}")
    elif batch.kind.name == "verdicts" and "label" in batch.given:
        calls = f"select label, place from {batch.relation} where error is null and ok is not false"
        if unknown := _unknown(workspace, database, calls, "n desc, place"):
            named = ", ".join(f"{shown(label)} ({n:,})" for label, n, _ in unknown[:_MOST_NAMED])
            more = " and others" if len(unknown) > _MOST_NAMED else ""
            batch.remarks.append(f"An unknown label counts as a failed call: {named}{more}. {_ADVICE}")


def check_answers(workspace: Workspace, database: Database, batch: Batch) -> None:
    """Remark on gold whose ids name nothing: a mistyped suite, or a 007 that became 7, would count for nothing."""
    # The smallest first, since a drawn sample needs no look at the verdicts.
    tables = [table for table in _ANSWERS if database.value(f"select exists (select 1 from {table})")]
    if not tables:
        return
    types = {"suite": "text", "run_id": "text", "place": "bigint"}
    labels = transfer.send(workspace, database, types, batch.relation, batch.n_places)
    strays = f"select suite, run_id, place from {labels}"
    for table in tables:
        known = (
            f"select distinct coalesce(suite, 'default') as suite, run_id from {table}"
            f" where run_id in (select run_id from {labels})"
        )
        same = "known.suite = labels.suite and known.run_id = labels.run_id"
        strays = f"select * from ({strays}) as labels where not exists (select 1 from ({known}) as known where {same})"
        first = database.execute(f"select *, count(*) over () from ({strays}) as strays order by place limit 1")
        if not (stray := first.fetchone()):
            return
    suite, run_id, place, n_strays = stray
    batch.remarks.append(
        f"Labels on answers that no stored run or verdict has: {n_strays:,}. They count once one is loaded."
        f" The first is {batch.source.place(place)}: suite {shown(suite)}, run_id {shown(run_id)}."
    )


def _unknown(workspace: Workspace, database: Database, labels: str, order: str) -> list[tuple[str, int, int]]:
    key = project.macros().spelling_key
    aliases = [alias for (alias,) in database.execute("select alias from label_aliases where alias != ''").fetchall()]
    seed = file_literal(project.ROOT / "seeds/citegauge_label_spellings.csv")
    return workspace.rows(f"""
        with known as (
            select spelling from read_csv({seed}, all_varchar = true, header = true, hive_partitioning = false)
            union all
            select unnest([{", ".join(map(literal, aliases))}]::text[])
        ),
        written as (select label, count(*) as n, min(place) as place from ({labels}) group by label)
        select * from written
        where label is not null and {key("label")} not in (select {key("spelling")} from known)
        order by {order} limit {_MOST_NAMED + 1}
    """)
