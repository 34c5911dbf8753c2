"""Step 9: take the best cases, spread over the corpus."""

from collections import Counter
from collections.abc import Mapping

from citegauge.generator.case_file import Case
from citegauge.generator.checks import check_case
from citegauge.generator.corpus import Document, fold
from citegauge.generator.single_doc import giveaways, gives_away

# Comparisons, hops and unanswerable cases each take at most this share of `--n`.
_MINOR_SHARE = 0.1


def valid(cases: list[Case], documents: Mapping[str, Document]) -> list[Case]:
    """The last gate, the same one as for a person's edit. A query that two cases share has no one gold."""
    distinct = {
        case.case_id: case
        for case in cases
        if not check_case(case, documents)
        and not any(gives_away(case.query, giveaways(documents[doc_id])) for doc_id in case.expected_doc_ids)
    }
    uses = Counter(fold(case.query) for case in distinct.values())
    return [case for case in distinct.values() if uses[fold(case.query)] == 1]


def select(cases: list[Case], documents: Mapping[str, Document], n: int | None) -> list[Case]:
    ranked = _spread(cases, documents)
    if n is not None:
        taken: Counter[str] = Counter()
        minor: list[Case] = []
        rest: list[Case] = []
        for case in ranked:
            taken[case.query_type] += 1
            has_room = case.query_type != "single_doc" and taken[case.query_type] <= n * _MINOR_SHARE
            (minor if has_room else rest).append(case)
        ranked = (minor + sorted(rest, key=lambda case: case.query_type != "single_doc"))[:n]
    return sorted(ranked, key=lambda case: case.case_id)


def _spread(cases: list[Case], documents: Mapping[str, Document]) -> list[Case]:
    """Every document gives one case before any gives two, and so does every title among a corpus of chunks."""
    turns: Counter[tuple[object, ...]] = Counter()
    ranks: dict[str, tuple[int, int, int]] = {}
    for case in sorted(cases, key=lambda case: (-(case.quality or 0), case.case_id)):
        document = documents[(case.expected_doc_ids or case.withheld_doc_ids)[0]]
        turns[own := (case.query_type, document.doc_id)] += 1
        turns[shared := (case.query_type, document.title or document.doc_id, turns[own])] += 1
        ranks[case.case_id] = (turns[own], turns[shared], len(ranks))
    return sorted(cases, key=lambda case: ranks[case.case_id])
