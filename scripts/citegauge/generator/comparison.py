"""Step 6: one attribute of two things, each stated in its own document."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from citegauge.generator.case_file import Case
from citegauge.generator.corpus import digest
from citegauge.generator.facts import Fact, build_case
from citegauge.generator.index import Index, searchable
from citegauge.generator.single_doc import Reading, read_document

_COMPARABLE = {"date", "duration", "amount", "percentage", "quantity", "value", "cell"}
_MAX_SUBJECT_WORDS = 6
# One fact a document seldom makes a pair, so some documents are read again for more.
_READ_AGAIN, _FACTS_EACH = 200, 4
# A number, other than that of a statute's article or paragraph.
_FIGURE = r"(?<![제第\d])\d"


def comparisons(index: Index, numbers: Mapping[str, int], readings: list[Reading]) -> Iterator[Case]:
    """Two facts have the same attribute when their questions differ in the subject and nothing else."""
    by_attribute: defaultdict[str, list[Fact]] = defaultdict(list)
    for fact in _facts(index, readings):
        question = fact.question
        # "The museum" is not the name of a thing to compare.
        is_named = 0 < len(question.subject.split()) <= _MAX_SUBJECT_WORDS and not re.fullmatch(
            "[a-z '-]+", question.subject
        )
        if question.answer_type in _COMPARABLE and (is_named or question.answer_type == "cell"):
            attribute = question.query.replace(question.subject, "", 1)
            # A Korean subject's last sound picks its particle.
            by_attribute[attribute.lstrip("은는")].append(fact)
    for group in by_attribute.values():
        group.sort(key=lambda fact: digest(fact.document.doc_id, fact.question.query))
        for first, second in zip(group[::2], group[1::2], strict=False):
            gold = [numbers[fact.document.doc_id] for fact in (first, second)]
            if (
                gold[0] != gold[1]
                and _needs_both(index, first, second, gold[1])
                and _needs_both(index, second, first, gold[0])
            ):
                query = first.language.ask_both(first.question, second.question.subject)
                pair = [first, second]
                yield build_case("comparison", query, pair, pair, index.rival_share(query, gold))


def _facts(index: Index, readings: list[Reading]) -> Iterator[Fact]:
    fertile = sorted((r for r in readings if r.facts), key=lambda r: digest(index.documents[r.number].doc_id))
    for order, reading in enumerate(fertile):
        is_thin = order < _READ_AGAIN and len(reading.facts) < _FACTS_EACH
        yield from (read_document(index, reading.number, _FACTS_EACH, _FIGURE) if is_thin else reading).own_facts()


def _needs_both(index: Index, fact: Fact, rival: Fact, other: int) -> bool:
    """The other document cannot give this answer too, and the other answer does not hold it."""
    subject, answer, text = searchable(fact.question.subject), searchable(fact.question.answer), index.texts[other]
    return answer not in searchable(rival.question.answer) and not (subject in text and answer in text)
