"""Fills a sheet with the drawn items that still lack a label."""

from pathlib import Path

from citegauge.database import Database, Row
from citegauge.item_texts import ItemText, item_texts
from citegauge.sheets import write_sheet

_UNLABELED = "select suite, run_id, claim_id, sheet_order as place from v_citation_gold_sample where status in "


def write_unlabeled(database: Database, path: Path, recheck_model: bool = False) -> list[ItemText]:
    statuses = "('unlabeled', 'model_labeled')" if recheck_model else "('unlabeled')"
    items = item_texts(database, _UNLABELED + statuses)
    write_sheet(path, [vars(item) | {"sources": shown_sources(item)} for item in items], database)
    return items


def shown_sources(item: ItemText) -> str:
    blocks = [_source(source) for source in item.cited_sources]
    if item.other_sources:
        blocks += ["Retrieved, but not cited:", *map(_source, item.other_sources)]
    return "\n\n".join(blocks)


def _source(source: Row) -> str:
    heading = " ".join(filter(None, (f"[{source['source_id']}]", source["title"], source["url"])))
    return f"{heading}\n{source['text'] or '(no text stored)'}"
