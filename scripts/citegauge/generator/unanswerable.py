"""Step 8: questions that only a withheld document answers."""

from citegauge.generator.case_file import Case
from citegauge.generator.facts import Fact, build_case
from citegauge.generator.index import Index, searchable

# Another document may state the fact in other words. It would then share much of the query, so the bar is low.
_MAX_RIVAL_SHARE = 0.6


def unanswerable_case(index: Index, number: int, facts: list[Fact]) -> Case | None:
    """`facts` are vetted as that document's alone."""
    for fact in facts:
        share = index.rival_share(fact.question.query, [number])
        if share <= _MAX_RIVAL_SHARE and not _answered_elsewhere(index, number, fact):
            case = build_case("unanswerable", fact.question.query, [fact], [fact], share)
            no_gold: dict[str, list[str]] = {
                "expected_terms": [],
                "expected_doc_ids": [],
                "answer_spans": [],
                "evidence": [],
            }
            return case.model_copy(update={**no_gold, "answerable": False, "withheld_doc_ids": [fact.document.doc_id]})
    return None


def _answered_elsewhere(index: Index, number: int, fact: Fact) -> bool:
    """Whether another document has the answer together with the query's rarest anchor."""
    anchors = [searchable(anchor) for anchor in fact.question.anchors]
    holders = [found for anchor in anchors if (found := index.holding([anchor], limit=50))]
    answer = searchable(fact.question.answer)
    return not holders or any(answer in index.texts[other] for other in min(holders, key=len) if other != number)
