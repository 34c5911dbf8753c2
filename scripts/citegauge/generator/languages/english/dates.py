"""Ask when."""

import re
from collections.abc import Iterator
from dataclasses import replace

from citegauge.generator.languages.english.answers import Answer
from citegauge.generator.languages.english.clauses import NOUN_PHRASE, PHRASE, Clause
from citegauge.generator.languages.english.queries import ANCHOR, Span, assemble, endings, inverted
from citegauge.generator.languages.english.words import MONTH, Words, inflect
from citegauge.generator.question import Question

_MAKES = re.compile(
    "found|establish|build|create|open|launch|publish|release|write|introduce|sign|adopt|issue|complete|discover|invent"
    "|design|develop|acquire|capture|conquer|defeat|destroy|abolish|pass|approve|form|announce|propose|buy|sell|close"
    "|ban|annex|invade|record|produce|direct|start"
)
_EVENT = re.compile(
    r"(?!population|position|version|edition|portion|section|government|department|parliament|king|building)"
    r"\w+(?:[st]ion|ment|ing)|death|birth|fall|arrival|launch|release|discovery|collapse|outbreak|conquest|closure|merger"
)
_BIRTH = re.compile(
    rf"((?:[A-Z][^\s(),]+ ){{2,4}})\((?:[^()]*?[;,] )?(?:born |(?=[^()]*\d ?[–-]))"
    rf"((?:\d\d? )?{MONTH}(?: \d\d?,)? \d{{4}})"
)


def ask_for_birth(sentence: str) -> Iterator[Question]:
    """A biography opens with "Name (born 4 May 1950)" or "Name (4 May 1950 – 2001)"."""
    if match := _BIRTH.match(sentence):
        name = match[1].strip()
        yield Question(f"When was {name} born?", match[2], "date", (name,), 0.9, name)


def ask_for_event(words: Words) -> Iterator[Question]:
    """ "After the founding of the Dover Bank in 1788, ..." dates an event without a verb."""
    for match in re.finditer(rf"(?:^|(?<=[I,]))DJ?NO{NOUN_PHRASE}(?:O{NOUN_PHRASE})?(?=IY(?:$|[,AVE]))", words.classes):
        start, end = match.span()
        noun = start + match[0].index("N")
        is_event = words.words[start].lower() == "the" and _EVENT.fullmatch(words.words[noun])
        if is_event and "P" in match[0] and "S" not in match[0] and (dating := date_phrase(words, end + 1)):
            answer, event = dating[1], words.text(start, end)
            anchors = tuple(words.text(*anchor.span()) for anchor in ANCHOR.finditer(words.classes, start, end))
            if answer.asked_by.startswith(("in ", "when")):
                query = f"{answer.asked_by.capitalize()} was {event}?"
                yield Question(query, answer.text, "date", anchors, 0.85 * answer.quality, event)


def ask_for_date(words: Words, clause: Clause) -> Iterator[Question]:
    classes = words.classes
    own_end = clause.rest + len(classes[clause.rest : clause.end].split("W")[0])
    dates = [at for at in (*range(*clause.opener), *range(clause.rest, own_end)) if classes[at] == "Y"]
    if len(dates) != 1:
        return
    at = dates[0]
    if not (dating := date_phrase(words, at)):
        return
    phrase, answer = dating
    if (phrase, at + 1) == clause.opener:
        choices = [[(clause.rest, end)] for end in endings(words, clause.rest, clause.end) if end > clause.rest]
    elif phrase < clause.rest or re.search("[EGB,&]", classes[clause.rest : at]) or not clause.remaining_verbs:
        return  # The date may belong to that other verb, or to a noun.
    elif re.match(r"[NMPJ#DW]|[,&T]+Y", classes[at + 1 :]):
        return  # One of several, or "in 1990 dollars".
    else:
        before = (clause.rest, phrase)
        choices = [] if re.fullmatch("D?[NM]", classes[slice(*before)]) else [[before]]
        if re.match("[IT]", classes[at + 1 : clause.end]):
            choices += [[before, (at + 1, end)] for end in endings(words, at + 1, clause.end)]
    for kept in choices:
        yield from inverted(words, clause, answer, kept)
        yield from _passive(words, clause, answer, kept)


def date_phrase(words: Words, at: int) -> tuple[int, Answer] | None:
    """Where the phrase that gives a date starts, as in "in the late 1980s", and the date as an answer."""
    lead = re.search("ID?(?:J?|(NO))$", words.classes[:at])
    if not lead or (
        lead[1] and words.words[at - 2] not in ("spring", "summer", "autumn", "winter", "morning", "night")
    ):
        return None
    date, preposition = words.words[at], words.words[lead.start()].lower()
    unit = "year" if date.isdigit() else "decade" if date.endswith("0s") else "century" if "century" in date else ""
    if preposition in ("in", "on", "during"):
        asked_by = f"in what {unit}" if unit else "when"
    elif preposition in ("since", "until", "by"):
        asked_by = f"{preposition} what {unit}" if unit else f"{preposition} when"
    else:
        return None
    return lead.start(), Answer(date, "date", asked_by, 1.0 if unit in ("year", "") else 0.85)


def _passive(words: Words, clause: Clause, answer: Answer, kept: list[Span]) -> Iterator[Question]:
    """Leave out who did it, which helps when that is a pronoun or the document's title."""
    start, end = kept[0]
    thing = PHRASE.match(words.classes, start, end)
    if clause.auxiliary != "did" or not _MAKES.fullmatch(clause.remaining_verbs) or not thing:
        return
    if re.fullmatch(r"(?![S#])[^&]*[PQ][^&]*", thing[0]) and re.match("$|I", words.classes[thing.end() : end]):
        be = "were" if thing[0].split("O")[0].endswith("M") else "was"
        subject = words.text(*thing.span())
        verbs = f"{be} {inflect(clause.remaining_verbs, 'VBN')}"
        passive = replace(clause, subject=thing.span(), verbs=verbs)
        rest = [words.text(*span) for span in [(thing.end(), end), *kept[1:]]]
        parts = [answer.asked_by, be, subject, verbs.split()[1], *rest]
        yield from assemble(words, passive, answer, parts, kept, subject)
