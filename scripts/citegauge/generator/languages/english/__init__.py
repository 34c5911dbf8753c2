"""English questions: take one phrase out of a clause, and front the words that ask for it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from citegauge.generator.languages.english.answers import read_answer
from citegauge.generator.languages.english.clauses import Clause, find_clauses, whole_sentence
from citegauge.generator.languages.english.dates import ask_for_birth, ask_for_date, ask_for_event
from citegauge.generator.languages.english.objects import ask_at_end, ask_for_object
from citegauge.generator.languages.english.queries import ANCHOR, NEGATION, assemble, endings
from citegauge.generator.languages.english.words import Words, inflect, tag, verb_lemma
from citegauge.generator.passages import without_asides
from citegauge.generator.question import Question

_FACT = re.compile(r"\b(?:in|on) (?:\w+ ){0,2}\d{4}|\d (?:[a-z]+s\b|percent)|\d%|\$\d|\bdefaults?\b|called|known as")
_NAMED = re.compile(r"`|[a-z] [A-Z]")
_PERSONAL = re.compile(r"\b(?:I|[Ww]e|[Yy]ou|[Tt]his|[Tt]hese|It|They|There|He|She)\b")
_ABBREVIATION = re.compile(r" \(([A-Z]{3,7})\)")
_DEFINES = re.compile(r"(?:is|are) (?:an?|the|defined as|understood)\b|refers to|means")
_DEFINITION = re.compile(r"(`[^`]+`)(?: ?:| [-–—]+) (\w+)(.*)")
_PLURAL = {"is": "are", "was": "were", "does": "do", "has": "have"}
_AUXILIARY = re.compile(r" (is|was|does|has) (?=\0)")


class English:
    code = "en"

    def promise(self, raw: str) -> float:
        if not 30 < len(raw) < 450 or raw[0].islower():
            return 0
        has_fact, has_name, is_personal = (bool(pattern.search(raw)) for pattern in (_FACT, _NAMED, _PERSONAL))
        return 2 + 2 * has_fact + has_name - 1.5 * is_personal

    def ask(self, sentence: str) -> Iterator[Question]:
        if not sentence.rstrip('"”').endswith("."):
            return
        yield from _ask_for_abbreviations(sentence)
        yield from ask_for_birth(sentence)
        words = tag(_as_statement(without_asides(sentence).removesuffix(".")))
        yield from ask_for_event(words)
        clauses = list(find_clauses(words))
        for clause in clauses:
            yield from _ask_for_subject(words, clause)
            yield from ask_for_date(words, clause)
            yield from ask_for_object(words, clause)
            yield from ask_at_end(words, clause)
        if (whole := whole_sentence(words)) and not any(clause.subject[0] == 0 for clause in clauses):
            yield from ask_at_end(words, whole)

    def ask_cell(self, subject: str, attribute: str) -> str:
        return f"What is the {attribute.lower() if attribute.istitle() else attribute} for {subject}?"

    def ask_both(self, question: Question, other_subject: str) -> str:
        frame = question.query.replace(question.subject, "\0", 1)
        if not frame.startswith("What is the "):
            frame = _AUXILIARY.sub(lambda match: f" {_PLURAL[match[1]]} ", frame)
        return frame.replace("\0", f"{question.subject} and {other_subject}")[:-1] + ", respectively?"

    def ask_onward(self, bridge: Question, fact: Question) -> str:
        asked = re.search(r"(?i)\bwhom?\b( or what)?", bridge.query)
        thing = "it" if not asked else "that one" if asked[1] else "that person"
        if fact.subject.lower() in ("he", "she") or fact.query.endswith(" born?"):
            thing = "that person"
        second = re.sub(rf"(?i)(?<!\w){re.escape(fact.subject)}(?!\w)", thing, fact.query, count=1)
        return f"{bridge.query[:-1]}, and {second[0].lower()}{second[1:]}"


def _as_statement(sentence: str) -> str:
    """A reference entry, "`retries`: Sets the ...", is a sentence with its verb or subject left out."""
    if entry := _DEFINITION.fullmatch(sentence):
        name, first, rest = entry[1], entry[2].lower(), entry[3]
        if first in ("the", "a", "an"):
            return f"{name} is {first}{rest}"
        if verb_lemma(first, "VBZ"):
            return f"{name} {first}{rest}"
    return sentence


def _ask_for_abbreviations(sentence: str) -> Iterator[Question]:
    for match in _ABBREVIATION.finditer(sentence):
        before = sentence[: match.start()].split(" ")
        for size in range(len(match[1]), min(len(before), len(match[1]) + 2) + 1):
            name = before[-size:]
            initials = "".join(word[:1] for word in name if word not in ("of", "and", "for", "on", "the"))
            if initials.upper() == match[1] and name[0][:1].upper() == match[1][0] and "".join(name).isalpha():
                # The anchor alone may be enough to answer from memory, so any other sound question is better.
                yield Question(f"What does {match[1]} stand for?", " ".join(name), "term", (match[1],), 0.66)


def _ask_for_subject(words: Words, clause: Clause) -> Iterator[Question]:
    # In "X is a forest that covers Y", what covers Y is X.
    if clause.subject[0] and words.words[clause.subject[0] - 1] in ("is", "was"):
        return
    statement = f"{clause.verbs} {words.text(clause.rest, clause.rest + 2)}"
    is_defined = _DEFINES.match(statement) and words.words[clause.subject[0]].lower() != "the"
    # In "X was founded by Y" it is Y who acts.
    is_passive = re.search(r"\b(?:is|are|was|were|been|be) (?!born|married|elected|appointed)", clause.verbs)
    answer = read_answer(words, *clause.subject, "is" if is_passive else clause.verbs)
    if answer and answer.kind == "term" and is_defined:
        answer = replace(answer, quality=answer.quality + 0.08, is_defined=True)
    if not answer or clause.rest == clause.end or NEGATION.search(clause.verbs):
        return
    # "A technique called X" and "the workarounds are renaming X" have their content after the verb.
    if answer.kind == "term" and re.search(r"(?:called|known as|^(?:is|are) \w+ing)$", clause.verbs):
        return
    verbs = clause.verbs
    is_counted = answer.asked_by.startswith(("how many", "what percentage"))
    if re.match("[WT]", words.classes[clause.rest]) and not clause.remaining_verbs:
        return
    if clause.auxiliary == "do" and not is_counted:
        verbs = inflect(clause.remaining_verbs, "VBZ")
    for end in endings(words, clause.rest, clause.end):
        # Many things "are faster" or "can be used": the predicate has to describe one.
        rest = words.text(clause.rest, end)
        is_vague = bool(re.match(r"(?:an? |one of )", rest)) and not clause.remaining_verbs
        if is_vague and end == clause.end:
            is_vague = not re.search("[IOTW].*[PQCY#]", words.classes[clause.rest : end]) and end - clause.rest < 9
        if is_counted or (ANCHOR.search(words.classes, clause.rest, end) and not is_vague):
            yield from assemble(words, clause, answer, [answer.asked_by, verbs, rest], [(clause.rest, end)], "")
