"""Step 7: a question whose answer is another document's title, then a question about that thing."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import islice

from ahocorasick_rs import AhoCorasick, MatchKind

from citegauge.generator.case_file import Case
from citegauge.generator.corpus import Document, digest
from citegauge.generator.facts import Fact, build_case, sentence_facts
from citegauge.generator.index import Index, searchable
from citegauge.generator.passages import find_passages
from citegauge.generator.question import PRONOUNS, Language
from citegauge.generator.single_doc import Reading, giveaways, vet

# A wrong turn at either hop spoils the case, so each has to be better than a lone question need be.
_MIN_HOP_QUALITY = 0.68
_MAX_SENTENCES = 12
_MAX_OPENING = 60
_MAX_CHUNKS = 10
# Few cases are wanted, so only so many documents are searched for a reference.
_MAX_SEARCHED = 600


def multi_hops(index: Index, numbers: Mapping[str, int], readings: list[Reading]) -> Iterator[Case]:
    languages = {reading.number: reading.language for reading in readings if reading.language}
    named: defaultdict[str, list[int]] = defaultdict(list)
    for number in languages:
        if len(name := _name(index.documents[number])) > 2:
            named[name].append(number)
    if not named:
        return
    finder = AhoCorasick(list(named), matchkind=MatchKind.LeftmostLongest)
    unused: dict[str, list[Fact]] = {}
    for number in sorted(languages, key=lambda number: digest(index.documents[number].doc_id))[:_MAX_SEARCHED]:
        for bridge in _bridges(index, number, languages[number], finder):
            name = searchable(bridge.question.answer)
            targets = named[name][:_MAX_CHUNKS]
            if name not in unused:
                unused[name] = [f for at in targets for f in _facts_about(name, index.documents[at], languages[at])]
            if fact := next((f for f in unused[name] if _needs_both(index, bridge, f, [number, *targets])), None):
                unused[name] = []
                query = bridge.language.ask_onward(bridge.question, fact.question)
                difficulty = index.rival_share(query, [number, numbers[fact.document.doc_id]])
                yield build_case("multi_hop", query, [fact], [bridge, fact], difficulty)
                break


def _name(document: Document) -> str:
    return searchable(re.sub(r" \(.*\)$", "", document.title))


def _bridges(index: Index, number: int, language: Language, finder: AhoCorasick) -> Iterator[Fact]:
    """Facts that only this document holds, and whose whole answer is the title of another."""
    document = index.documents[number]
    titles = set(finder.find_matches_as_strings(index.texts[number])) - {_name(document)}
    if not titles:
        return
    mentions = (
        span
        for span in find_passages(document.text).sentences
        if titles.intersection(finder.find_matches_as_strings(searchable(document.text[slice(*span)])))
    )
    for span in islice(mentions, _MAX_SENTENCES):
        for fact in sentence_facts(document, language, span):
            if searchable(fact.question.answer) in titles and fact.question.quality >= _MIN_HOP_QUALITY:
                verdict = vet(index, number, fact, giveaways(document))
                if isinstance(verdict, list) and len(verdict) == 1:
                    yield fact


def _facts_about(name: str, document: Document, language: Language) -> list[Fact]:
    """Facts whose subject is the title, or a pronoun straight after a sentence that opens with the title."""
    words = name.removeprefix("the ").split()
    # "Jerry Michael Glanville" is the "Jerry Glanville" of the title.
    subject = re.compile("(?:the )?" + r" (?:\S+ )?".join(map(re.escape, words)))
    facts: list[Fact] = []
    follows_name = False
    for span in find_passages(document.text).sentences[:_MAX_OPENING]:
        text = searchable(document.text[slice(*span)])
        has_pronoun = follows_name and text.split(" ")[0] in PRONOUNS
        if has_pronoun or subject.search(text):
            for fact in sentence_facts(document, language, span):
                own = searchable(fact.question.subject)
                if subject.fullmatch(own) or (has_pronoun and own == text.split(" ")[0]):
                    facts.append(fact)
        follows_name = has_pronoun or subject.match(text) is not None
    sound = (fact for fact in facts if fact.question.quality >= _MIN_HOP_QUALITY and len(fact.question.answer) > 2)
    return sorted(sound, key=lambda fact: -fact.question.quality)


def _needs_both(index: Index, bridge: Fact, fact: Fact, others: list[int]) -> bool:
    """Neither the first document nor another chunk of the second has the answer.

    The second document is not enough either, since the bridge was vetted as the first one's alone.
    """
    rivals = [index.texts[other] for other in others if index.documents[other] is not fact.document]
    has_answer = any(searchable(term) in text for term in fact.terms for text in rivals)
    return fact.language is bridge.language and not has_answer
