"""Puts each case to a system in three ways. No request holds an expected term that its passages do not."""

from collections.abc import Iterator
from typing import Any

from citegauge.cases.stored import Gold


def requests(gold: Gold) -> Iterator[dict[str, Any]]:
    """There is no run_id: two systems that kept it would overwrite each other's runs."""
    for case in gold.cases:
        normal = {"suite": gold.suite, "case_id": case.case_id, "arm": "normal", "query": case.query, "passages": []}
        yield normal
        expected = [gold.documents[doc_id] for doc_id in case.expected_doc_ids if doc_id in gold.documents]
        # With part of the gold, the oracle would be no ceiling.
        if case.answerable and expected and len(expected) == len(case.expected_doc_ids):
            passages = [{"doc_id": document.doc_id, "text": document.text} for document in expected]
            yield {**normal, "arm": "oracle", "passages": passages}
            names = dict.fromkeys(document.title.strip() or document.doc_id for document in expected)
            yield {**normal, "arm": "leak", "query": f"{', '.join(names)}: {case.query}"}
