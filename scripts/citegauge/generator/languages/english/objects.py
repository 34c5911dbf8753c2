"""Ask for a phrase that follows the verb."""

import re
from collections.abc import Iterator
from dataclasses import replace

from citegauge.generator.languages.english.answers import HEDGE, Answer, read_answer
from citegauge.generator.languages.english.clauses import NOUN_PHRASE, PHRASE, Clause
from citegauge.generator.languages.english.dates import date_phrase
from citegauge.generator.languages.english.queries import (
    COPULAS,
    NEGATION,
    endings,
    in_place,
    inverted,
)
from citegauge.generator.languages.english.words import Words, verb_lemma
from citegauge.generator.question import Question

_OBJECT = re.compile(rf"{NOUN_PHRASE}(?:(?:,{NOUN_PHRASE})*,?&{NOUN_PHRASE}|(?:O{NOUN_PHRASE})*)")
_NAMES_IT = re.compile(
    r"\b(?:is|are|was|were|be|been|became)\b(?: \w+)? (?:called|termed|dubbed|(?:known|referred to) as)$"
)
_ATTRIBUTE = re.compile(
    r"\b(?:time(?:out)?|period|limit|size|rate|price|cost|fee|length|height|weight|capacity|budget|range|speed|interval"
    r"|population|area|term|duration|allowance|threshold|maximum|minimum|default|revenue|salary|temperature)\b"
)
# After these, "in" or "at" does not lead to a place.
_NO_PLACE = re.compile(
    r"\b(?:result|interest|involv|engag|participat|believ|succeed|speciali|aim|look|invest|writ|implement|star|appear"
    r"|serv|fought|compet|play|major|enrol|us|includ|featur)(?:e?s|ed?|t?en|ing|[sz]e[sd]?)?$"
)
_LIGHT_VERB = re.compile("have|had|ma[kd]e|taken?|get|given?|do|become|remain|play|find|see|show|provide")
_AN_EXAMPLE = re.compile(r"\b(?:such as|including|includes?|included|like|than|between|among|as well as|e\.g)\b")


def ask_for_object(words: Words, clause: Clause) -> Iterator[Question]:
    if NEGATION.search(clause.verbs):
        return
    for phrase in _OBJECT.finditer(words.classes, clause.rest, clause.end):
        start, end = phrase.span()
        is_place = re.fullmatch(r"P+,P+", words.classes[start : clause.end]) is not None
        before, after = words.classes[clause.rest : start], words.classes[end : clause.end]
        after = "" if is_place else after
        lead = f"{clause.verbs} {words.text(clause.rest, start)}".strip()
        if re.search("[W,&]", before) or len(before) > 8 or _AN_EXAMPLE.search(lead):
            return
        if not re.fullmatch(r"|.*[ITBGR]", before) or not (is_place or _is_whole(words, phrase[0], end, clause.end)):
            continue
        is_number, is_naming = words.classes[start] == "#", bool(_NAMES_IT.search(lead))
        if is_number and re.search("#[TI]$", before):
            continue
        answer = read_answer(words, start, end, clause.verbs if lead.endswith(" by") else "", is_naming)
        is_attribute = lead in COPULAS and words.classes[clause.subject[0]] in "Dp"
        if phrase[0] == "#" and (is_attribute or lead in ("defaults to", "is set to")):
            answer = answer or Answer(words.words[start], "value", "what", 1.0)
        if (
            answer
            and is_number
            and is_attribute
            and "O" not in phrase[0]
            and _ATTRIBUTE.search(words.text(*clause.subject))
        ):
            # "What is the timeout?" does not hand over the unit, so the unit is part of the answer.
            answer = replace(answer, text=words.text(start, end), asked_by="what")
        if not answer or not (is_number or is_naming or _is_argument(words, clause, answer, start)):
            continue
        if answer.kind == "term" and _may_be_misread(words, answer, start, end, bool(after)):
            continue
        if answer.asked_by == "who or what" and not re.search(r"(?:^\S+| by| with| to| after| against)$", lead):
            answer = replace(answer, asked_by="what")
        if is_number and (hedge := HEDGE.search(lead)):
            start -= len(hedge[0].split())
        elif _is_place(words, clause, answer, start):
            answer, start = replace(answer, asked_by="where"), start - 1
        tails = [[(end, stop)] for stop in endings(words, end, clause.end)] if after else []
        if "W" not in after and not (after and (is_number or words.words[end] in ("as", "to", "into", "from", "with"))):
            tails.insert(0, [])
        for tail in tails:
            kept = [(clause.rest, start), *tail]
            if (is_number and start > clause.rest) or (
                tail and before.endswith(("I", "T")) and answer.asked_by != "where"
            ):
                yield from in_place(words, clause, answer, kept)
            else:
                yield from inverted(words, clause, answer, kept)


def ask_at_end(words: Words, clause: Clause) -> Iterator[Question]:
    """A figure deep in a sentence: keep everything up to it as it is, and end on the question word."""
    classes = words.classes
    if clause.rest < clause.subject[1] or clause.rest - clause.subject[1] > 4:
        return
    for phrase in PHRASE.finditer(classes, clause.rest):
        start, end = phrase.span()
        if start - clause.rest > 13 or re.search(r"[;?]|,[&DW]|#[TI&]$", classes[clause.rest : start]):
            return
        answer = None
        if _NAMES_IT.search(words.text(clause.subject[1], start)) and not clause.auxiliary:
            answer = read_answer(words, start, end, "", is_naming=True)
        elif re.fullmatch("D?(?:J|NO)?Y", phrase[0]) and (dating := date_phrase(words, end - 1)):
            start, answer = dating
        elif phrase[0][0] == "#" and classes[start - 1] in "IGEVBR":
            answer = read_answer(words, start, end, "")
        elif re.search("E[IT]$", classes[:start]) and re.search("[PCQ]$", phrase[0]) and words.words[start - 1] != "in":
            answer = read_answer(words, start, end, words.words[start - 2] if words.words[start - 1] == "by" else "")
        if (
            answer
            and (start > clause.rest or answer.kind == "term")
            and re.match(r"$|[;I](?![#P])|,(?![Y#PJN&])|,&R?[AE]|&R?[AE]", classes[end:])
        ):
            if hedge := HEDGE.search(words.text(clause.rest, start)):
                start -= len(hedge[0].split())
            yield from in_place(words, clause, replace(answer, quality=answer.quality * 0.8), [(clause.rest, start)])


def _may_be_misread(words: Words, answer: Answer, start: int, end: int, goes_on: bool) -> bool:
    """ "To upload" is a verb, and "the pattern on the left" is more than "the pattern"."""
    first = words.words[start]
    is_verb = words.words[start - 1] == "to" and (first == answer.text or verb_lemma(first, "VB") is not None)
    return is_verb or (goes_on and first == "the" and words.words[end] in ("on", "in", "at"))


def _is_place(words: Words, clause: Clause, answer: Answer, start: int) -> bool:
    is_name = answer.kind == "name" and not re.search(r"\d", answer.text)
    follows_verb = re.fullmatch("(?:\\w+ly )?(?:in|at)", words.text(clause.rest, start)) is not None
    return is_name and follows_verb and not _NO_PLACE.search(clause.verbs)


def _is_whole(words: Words, phrase: str, end: int, clause_end: int) -> bool:
    """Nothing follows that belongs to the phrase: a relative clause, the rest of a range or of a longer name."""
    after = words.classes[end:clause_end]
    if not after:
        return not re.match(r",&?[DJ]*[NMPC]+(?:$|[,&])|&[DJ]*[NMPC]", words.classes[end:]) or phrase[0] == "#"
    if after[0] == "W":
        return words.words[end] in ("if", "when", "unless")
    is_longer_name = phrase[-1] == "P" and words.words[end] in ("on", "for", "in") and after[1:2] == "P"
    # "The API for the bool type" is not "the API".
    is_longer_name = is_longer_name or (phrase[0] == "D" and words.words[end] == "for")
    is_longer_name = is_longer_name or words.text(end, end + 2).startswith(("in mind", "regarding", "concerning"))
    is_range = phrase[0] == "#" and after[1:2] == "#"
    return after[0] in "IT" and not is_longer_name and not is_range and words.words[end] not in ("between", "than")


def _is_argument(words: Words, clause: Clause, answer: Answer, start: int) -> bool:
    """The verb itself asks for the phrase. Deeper in the clause a gap makes a riddle."""
    before = words.classes[clause.rest : start]
    if not clause.remaining_verbs or clause.remaining_verbs.split()[-1] in ("be", "been"):
        # "What is X?" has many answers, and "What is the X of Y?" has one.
        is_described = words.classes[clause.subject[0]] in "Dp" and words.words[start] not in ("a", "an")
        # After "be", a bare unknown word is more likely a participle than a term.
        is_described = is_described and (answer.kind != "term" or words.classes[start] == "D")
        return (not before and is_described) or before in ("JI", "JT")
    if answer.kind == "term" or (answer.kind == "list" and answer.quality < 0.8):
        is_light = _LIGHT_VERB.fullmatch(clause.remaining_verbs.split()[-1])
        return (
            re.fullmatch("R?[IT]?", before) is not None and not is_light and words.words[start - 1] not in ("in", "at")
        )
    return re.fullmatch(rf"R?(?:TB)?(?:{NOUN_PHRASE}(?=[IT]))?[IT]?", before) is not None
