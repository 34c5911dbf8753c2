"""What a labeler or a judge is shown of an item. Both see the same, and neither sees a verdict or a stratum."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from citegauge.database import Database, Row


@dataclass(frozen=True)
class ItemText:
    suite: str
    run_id: str
    claim_id: str | None
    question: str | None
    answer: str | None
    # The claim, or the whole answer.
    text: str | None
    # Each with source_id, title, url and text.
    cited_sources: list[Row]
    other_sources: list[Row]


def item_texts(database: Database, items: str, parameters: Sequence[object] = ()) -> list[ItemText]:
    """`items` is a query with suite, run_id, claim_id and `place`, the order to keep."""
    rows = database.rows(
        f"""
        select
            items.suite, items.run_id, items.claim_id, runs.question, runs.answer, claims.text,
            case when items.claim_id is null then answers.source_ids else claims.source_ids end as source_ids
        from ({items}) as items
        left join stg_citegauge__runs as runs on items.suite = runs.suite and items.run_id = runs.run_id
        left join int_citegauge__answers as answers on items.suite = answers.suite and items.run_id = answers.run_id
        left join v_citation_claims as claims
            on items.suite = claims.suite and items.run_id = claims.run_id and items.claim_id = claims.claim_id
        order by items.place
        """,
        parameters,
    )
    sources = defaultdict(list)
    for source in database.rows(
        f"""
        select suite, run_id, source_id, title, url, text, cited from stg_citegauge__sources
        where (suite, run_id) in (select suite, run_id from ({items}) as items)
        order by length(source_id), source_id
        """,
        parameters,
    ):
        sources[source.pop("suite"), source.pop("run_id")].append(source)
    return [_item(row, sources[row["suite"], row["run_id"]]) for row in rows]


def _item(row: Row, sources: list[Row]) -> ItemText:
    is_claim = row["claim_id"] is not None
    cited: list[Row] = []
    others: list[Row] = []
    for source in sources:
        if is_claim or row["source_ids"]:
            is_cited = source["source_id"] in (row["source_ids"] or [])
        else:
            # An answer that names no source rests on all that it was given.
            is_cited = source["cited"] is not False
        (cited if is_cited else others).append({name: value for name, value in source.items() if name != "cited"})
    text = row["text"] if is_claim else row["answer"]
    return ItemText(row["suite"], row["run_id"], row["claim_id"], row["question"], row["answer"], text, cited, others)
