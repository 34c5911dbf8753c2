"""Step 5: keep the facts whose question is sound, gives nothing away and singles out one document."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum
from itertools import islice

from citegauge.generator import languages
from citegauge.generator.case_file import Case
from citegauge.generator.checks import holds_name, names_of
from citegauge.generator.corpus import Document, fold
from citegauge.generator.facts import Fact, build_case, read_facts
from citegauge.generator.index import Index, searchable
from citegauge.generator.passages import find_passages
from citegauge.generator.question import PRONOUNS, Language

MIN_QUALITY = 0.5
# Tagging is the slow part. Reading stops once a document has given enough facts this good, and the bar falls with
# each passage read, fastest where the tagger is slowest.
GOOD_QUALITY = 0.9
_BAR_FALLS_BY = {"ko": 0.03, "en": 0.012, "ja": 0.012, "zh": 0.012}
# It gives up after this many passages for each fact wanted, or a third of the sentences if that is more.
PASSAGES_PER_CASE = 40
# A sentence in more documents than this is boilerplate.
MAX_COPIES = 3
# Anchors that more documents than this have in common are not distinctive, whatever each says of them.
MAX_HOLDERS = 6
# Characters within which anchors are taken to be in one statement.
NEARBY = 80
_LATIN_PAIR = re.compile("[a-z]{2}")
_YEAR = re.compile(r"(\d{4})[년年]")


class Reason(Enum):
    """Why a document gave no case, in the order of the steps. The furthest that any of its facts got is reported."""

    NO_PROSE = "no whole sentence or table row"
    LANGUAGE = "not in Korean, English, Japanese or Chinese"
    EXTRA = 'Japanese needs an extra: pip install ".[ja]"'
    NO_ANSWER = "no date, amount, name or term to ask for"
    WEAK = "only vague questions"
    LEAK = "its questions would hold their answer or name the document"
    AMBIGUOUS = "its questions fit other passages too (near-duplicates or boilerplate)"


@dataclass(slots=True)
class Reading:
    """What one document gave."""

    number: int
    language: Language | None = None
    # Best first, one for a passage. Each is followed by the same fact in any near-duplicate documents.
    facts: list[list[Fact]] = field(default_factory=list)
    reason: Reason = Reason.NO_PROSE

    def own_facts(self) -> list[Fact]:
        return [copies[0] for copies in self.facts if len(copies) == 1]


def read_document(index: Index, number: int, wanted: int, must_match: str = "") -> Reading:
    """`must_match` is a pattern that saves tagging sentences which are of no use to the caller."""
    document = index.documents[number]
    passages = find_passages(document.text)
    spans = passages.sentences or [cell.line for cell in passages.cells[:5]]
    if not spans:
        return Reading(number)
    code = languages.detect(" ".join(document.text[start:end] for start, end in spans[:: len(spans) // 20 + 1]))
    if not code or not (language := languages.load(code)):
        return Reading(number, reason=Reason.EXTRA if code else Reason.LANGUAGE)
    reading = Reading(number, language)
    own = [span for span in passages.sentences if index.copies(document.text[slice(*span)]) <= MAX_COPIES]
    faults = {Reason.AMBIGUOUS if 2 * len(own) < len(passages.sentences) else Reason.NO_ANSWER}
    own = [span for span in own if re.search(must_match, document.text[slice(*span)])]
    names = giveaways(document)
    limit = wanted * max(PASSAGES_PER_CASE, len(own) // 3)
    for n_read, facts in enumerate(islice(read_facts(document, language, replace(passages, sentences=own)), limit)):
        for fact in sorted(facts, key=lambda fact: -fact.question.quality):
            verdict = vet(index, number, fact, names)
            if isinstance(verdict, Reason):
                faults.add(verdict)
            elif all(fact.question.answer != kept[0].question.answer for kept in reading.facts):
                reading.facts.append(verdict)
                break
        bar = GOOD_QUALITY - _BAR_FALLS_BY[code] * n_read / wanted
        if sum(copies[0].question.quality >= bar for copies in reading.facts) >= wanted:
            break
    reading.facts.sort(key=lambda copies: -copies[0].question.quality)
    reading.reason = max(faults, key=list(Reason).index)
    return reading


def giveaways(document: Document) -> set[str]:
    """The document's names, and each part of a title such as "Road Act / Chapter 2" or "Mercury (planet)"."""
    parts = re.split(r" [/|>–—-] |: | ?[(<].*", document.title)
    return names_of(document) | {fold(part) for part in parts if len(fold(part)) > 3}


def gives_away(query: str, names: set[str]) -> bool:
    """Stricter than the check on an edit: "Huguenots" names "Huguenot", and "Ada K. Berg" names "Ada Berg"."""
    folded = fold(query)
    words = set(re.findall(r"\w+", folded))
    return any(
        (len(name) > 2 and name in folded) or holds_name(folded, name) or (" " in name and words >= set(name.split()))
        for name in names
    )


def _is_sound(fact: Fact) -> bool:
    question = fact.question
    # An answer of one character is inside almost any reply, right or wrong.
    is_anchored = bool(question.anchors) and question.subject.lower() not in PRONOUNS
    return question.quality >= MIN_QUALITY and len(question.answer) > 1 and is_anchored


def vet(index: Index, number: int, fact: Fact, names: set[str]) -> list[Fact] | Reason:
    """The fact and its copies in near-duplicate documents, or what is wrong with it."""
    if not _is_sound(fact):
        return Reason.WEAK
    query, answer = searchable(fact.question.query), searchable(fact.question.answer)
    terms = [searchable(term) for term in fact.terms]
    if any(term in query for term in terms) or gives_away(fact.question.query, names):
        return Reason.LEAK
    # "In what year was the 2007 Cup held?"
    if (year := _YEAR.fullmatch(answer)) and year[1] in query:
        return Reason.LEAK
    # The leak arm adds the title to the query, so an answer inside the title would be handed over.
    if any(term in fold(fact.document.title) for term in terms):
        return Reason.LEAK
    if fact.question.answer_type in ("name", "term", "identifier") and index.is_everywhere(answer):
        return Reason.WEAK
    anchors = [searchable(anchor) for anchor in fact.question.anchors]
    if not all(anchor in index.texts[number] for anchor in anchors):
        return Reason.WEAK
    holders = index.holding(anchors, limit=MAX_HOLDERS + 1)
    if not holders or len(holders) > MAX_HOLDERS or _has_other_answer(index.texts[number], anchors, fact):
        return Reason.AMBIGUOUS
    holders = [holder for holder in holders if _could_answer(index.texts[holder], anchors, fact)]
    if len(holders) > MAX_COPIES:
        return Reason.AMBIGUOUS
    copies = [fact]
    for other in (index.documents[holder] for holder in holders if holder != number):
        shift = other.text.find(fact.evidence.text) - fact.passage[0]
        if shift + fact.passage[0] < 0 or gives_away(fact.question.query, giveaways(other)):
            return Reason.AMBIGUOUS
        moved = [(start + shift, end + shift) for start, end in (fact.answer, fact.passage)]
        copies.append(replace(fact, document=other, answer=moved[0], passage=moved[1]))
    if len(copies) > 1:
        # A fact of the document's own is better, if it has one.
        question = replace(fact.question, quality=fact.question.quality * 0.7)
        copies = [replace(copy, question=question) for copy in copies]
    return sorted(copies, key=lambda copy: copy.document.doc_id)


def _statements(text: str, anchors: list[str], reach: int) -> Iterator[int]:
    """Places where all the anchors are close together."""
    for match in islice(re.finditer(re.escape(max(anchors, key=len)), text), 200):
        # The abbreviation TAR is not in "started".
        if match.start() and _LATIN_PAIR.match(text, match.start() - 1):
            continue
        near = text[max(0, match.start() - reach) : match.end() + reach]
        if all(anchor in near for anchor in anchors):
            yield match.start()


def _could_answer(text: str, anchors: list[str], fact: Fact) -> bool:
    """For a document that has every anchor: does it have the answer too, or make a statement like the query's?"""
    if len(anchors) < 2 and not fact.question.verb:
        return True
    if all(searchable(term) in text for term in fact.terms):
        return True
    stem = fold(fact.question.verb)[:4]
    return next(_statements(text, [*anchors, stem], 3 * NEARBY), None) is not None


def _has_other_answer(text: str, anchors: list[str], fact: Fact) -> bool:
    """Whether the document has all the anchors together in a second place, without the answer."""
    answer = searchable(fact.question.answer)
    if fact.question.answer_type == "cell":
        return False
    reach = len(fact.evidence.text) + NEARBY
    places = _statements(text, [*anchors, fold(fact.question.verb)[:4]], NEARBY)
    return any(answer not in text[max(0, at - reach) : at + reach] for at in places)


def single_doc_case(index: Index, numbers: dict[str, int], copies: list[Fact]) -> Case:
    query = copies[0].question.query
    difficulty = index.rival_share(query, [numbers[copy.document.doc_id] for copy in copies])
    return build_case("single_doc", query, copies, copies, difficulty)
