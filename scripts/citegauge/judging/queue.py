"""Reads a judge's queue, and makes a request of each row."""

import uuid
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from citegauge.database import Database
from citegauge.item_texts import item_texts

# The sources of a whole queue need not fit in memory.
_PAGE_SIZE = 1000
_PAGE = """
    select unnest(cast($1 as text[])) as suite, unnest(cast($2 as text[])) as run_id,
        unnest(cast($3 as text[])) as claim_id, unnest(cast($4 as bigint[])) as place
"""


@dataclass(frozen=True, slots=True)
class Call:
    suite: str
    run_id: str
    claim_id: str | None = None
    without_source_id: str | None = None
    is_retry: bool = False

    def key(self) -> dict[str, str | None]:
        return {name: getattr(self, name) for name in ("suite", "run_id", "claim_id", "without_source_id")}


@dataclass(frozen=True)
class Selection:
    suite: str | None = None
    sample_only: bool = False
    limit: int | None = None
    leave_one_out: bool = False


def queued_calls(database: Database, judge: str, selection: Selection) -> list[Call]:
    relation = "v_citation_leave_one_out_queue" if selection.leave_one_out else "v_citation_judge_queue"
    held_back = "without_source_id" if selection.leave_one_out else "null"
    rows = database.execute(
        f"""
        select suite, run_id, claim_id, {held_back}, n_failed_attempts > 0 from {relation}
        where judge = $1 and suite = coalesce($2, suite) and (is_drawn or not $3)
        order by queue_order limit $4
        """,
        [judge, selection.suite, selection.sample_only, selection.limit],
    ).fetchall()
    return [Call(*row) for row in rows]


def requests(database: Database, calls: Sequence[Call]) -> Iterator[tuple[Call, dict[str, Any]]]:
    """Each call with what the judge is sent, as docs/judging.md describes it."""
    for start in range(0, len(calls), _PAGE_SIZE):
        page = calls[start : start + _PAGE_SIZE]
        columns = [[getattr(call, name) for call in page] for name in ("suite", "run_id", "claim_id")]
        # Another command may be rebuilding what this reads, and an item may be gone since the queue was read.
        with database.exclusive():
            items = item_texts(database, _PAGE, [*columns, list(range(len(page)))])
        for call, item in zip(page, items, strict=True):
            if item.text is not None:
                texts = {
                    "level": "answer" if call.claim_id is None else "claim",
                    "question": item.question,
                    "answer": item.answer,
                    "text": item.text,
                    "sources": [cited for cited in item.cited_sources if cited["source_id"] != call.without_source_id],
                    "other_sources": item.other_sources,
                }
                yield call, {"id": uuid.uuid4().hex} | call.key() | texts
