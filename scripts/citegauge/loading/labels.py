"""Finds the spellings of a label that the dbt project would not understand."""

from citegauge import project
from citegauge.database import Database
from citegauge.errors import BadInput
from citegauge.loading.kinds import known_labels
from citegauge.loading.staging import Batch, shown
from citegauge.loading.workspace import Workspace, file_literal, literal

_ADVICE = "Say what it means in a file with the columns alias and label, and `citegauge load label_aliases` it."
_MOST_NAMED = 5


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
