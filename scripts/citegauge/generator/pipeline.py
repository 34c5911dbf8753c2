"""Run the steps in order: documents in, proposed cases out."""

import math
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any

from citegauge.generator.case_file import Case
from citegauge.generator.comparison import comparisons
from citegauge.generator.corpus import Document, digest
from citegauge.generator.index import Index
from citegauge.generator.multi_hop import multi_hops
from citegauge.generator.selection import select, valid
from citegauge.generator.single_doc import Reading, Reason, single_doc_case
from citegauge.generator.unanswerable import unanswerable_case
from citegauge.generator.workers import read_all

# Wraps a loop, given its length and name, to show its progress.
Tracker = Callable[[Iterable[Any], int, str], Iterable[Any]]


@dataclass(frozen=True)
class Generated:
    cases: list[Case]
    # Documents that gave no case, before `n` was applied.
    skipped: dict[str, Reason]


def generate(
    documents: Iterable[Document],
    n: int | None = None,
    withheld: Collection[str] = (),
    track: Tracker = lambda items, *_: items,
) -> Generated:
    """`withheld` are the ids of documents that the system under test does not have."""
    by_id = {document.doc_id: document for document in sorted(documents, key=lambda document: document.doc_id)}
    numbers = {doc_id: number for number, doc_id in enumerate(by_id)}
    outside = {numbers[doc_id] for doc_id in withheld}
    index = Index(track(by_id.values(), len(by_id), "Indexing"))

    def read(wanted: int) -> list[Reading]:
        return list(track(read_all(index, wanted), len(by_id), "Writing questions"))

    each = 1
    readings = read(each)
    fertile = sum(bool(reading.facts) for reading in readings if reading.number not in outside)
    if n is not None and 0 < fertile < n:
        # Twice the even share, since some documents have nothing more to give.
        each = 2 * math.ceil(n / fertile)
        readings = read(each)

    cases: list[Case] = []
    for reading in readings:
        if reading.number in outside:
            cases += filter(None, [unanswerable_case(index, reading.number, reading.own_facts())])
            continue
        indexed = (copies for copies in reading.facts if not outside & {numbers[c.document.doc_id] for c in copies})
        cases += [single_doc_case(index, numbers, copies) for copies in islice(indexed, each)]
    few = max(5, len(cases) // 10)
    inside = [reading for reading in readings if reading.number not in outside]
    pairs = valid(list(comparisons(index, numbers, inside)), by_id)
    cases += sorted(pairs, key=lambda case: digest(case.case_id))[:few]
    cases += islice(multi_hops(index, numbers, inside), few)
    cases = valid(cases, by_id)

    covered = {doc_id for case in cases for doc_id in case.expected_doc_ids + case.withheld_doc_ids}
    skipped = {
        doc_id: Reason.AMBIGUOUS if reading.facts else reading.reason
        for doc_id, reading in zip(by_id, readings, strict=True)
        if doc_id not in covered
    }
    return Generated(select(cases, by_id, n), skipped)
