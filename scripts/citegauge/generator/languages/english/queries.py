"""Put the parts of an English question together, and score it."""

import re
from collections.abc import Iterator

from citegauge.generator.languages.english.answers import VAGUE, Answer
from citegauge.generator.languages.english.clauses import Clause
from citegauge.generator.languages.english.words import Words, is_rare
from citegauge.generator.question import PRONOUNS, Question, length_fit

Span = tuple[int, int]

COPULAS = ("is", "are", "was", "were")
ANCHOR = re.compile(r"[JNMP#Y]*[NMPY#]|[CQp]")
NEGATION = re.compile(r"\b(?:not|no|never|cannot|neither|nor)\b")
_POINTS_ELSEWHERE = re.compile(
    r"\b(?:[Tt]his|[Tt]hese|[Tt]hose|here|[Tt]here|[Ss]uch(?! as)|above|below|latter|former"
    r"|the (?:following|same)|(?:the|all) other|[Ww]e|[Yy]ou|[Oo]ur|[Yy]our|my|me|us|I|he|she|him"
    r"|it(?! is| was)|[Tt]hey|them|respectively|instead|too|again|later|earlier|then|otherwise|likewise|of course"
    r"|(?:at|in|of|to|around|for|with|by|from) that|as well$|as follows)\b"
    r"|^(?:Other|Both|Another)|^\w+ \w+ (?:other|both)\b"
)
# Prepositions that start something a question can do without. The others may complete the verb or noun before them.
_ADJUNCT = re.compile(
    r"(?:during|after|before|throughout|despite|until|since|within|following|according|such as|in order to|due to"
    r"|using|(?:by|without) \w+ing|in \w+ing)\b"
)


def endings(words: Words, start: int, end: int) -> list[int]:
    """Where the words from `start` can stop and still be whole: at `end`, or before an adjunct."""
    classes = words.classes
    stops = [
        at
        for at in range(start + 1, end)
        if classes[at - 1] in "NMPCQY"
        # "Legislation on issues such as ..." says nothing without its examples.
        and not (words.words[at] == "such" and classes[at - 2] in "IOT")
        and (_ADJUNCT.match(words.sentence, words.spans[at][0]) or _adds_detail(words, start, at, end))
        and "W" not in classes[start:at]
        # "Signed a treaty" is left too bare.
        and not re.fullmatch(r"[IT]?D?[NM]", classes[start:at])
    ]
    return [*stops[:2], end]


def _adds_detail(words: Words, start: int, at: int, end: int) -> bool:
    """A date, a place, or an "in which" after enough has been said."""
    if words.classes.startswith("IW", at) and at - start > 5:
        return True
    return words.words[at] in ("in", "on", "at") and bool(re.match(r"IY|ID?P+(?:$|I)", words.classes[at:end]))


def assemble(
    words: Words, clause: Clause, answer: Answer, parts: list[str], kept: list[Span], subject: str
) -> Iterator[Question]:
    """`kept` are the words that `parts` took from the sentence."""
    shape = "".join(words.classes[start:end] for start, end in kept)
    if re.search(r"[DS&W,pO]$", shape):
        return
    if not clause.condition(words):
        yield from _scored(words, clause, answer, parts, kept, subject)
    # Words before the subject are needed when they state a condition, and often say when or where it holds.
    sets_scene = answer.kind != "date" and re.fullmatch(
        r"I[^AVW]{0,6}[PYC#][NM]?", words.classes[slice(*clause.opener)]
    )
    if clause.condition(words) or sets_scene:
        yield from _scored(words, clause, answer, [*parts, words.text(*clause.opener)], [*kept, clause.opener], subject)


def _scored(
    words: Words, clause: Clause, answer: Answer, parts: list[str], kept: list[Span], subject: str
) -> Iterator[Question]:
    query = " ".join(part for part in parts if part)
    query = query[0].upper() + query[1:]
    if re.search(r"\bbetween\b(?!.* and )|\b(?:in|at|to|on|by|with) (?:in|at|on|between|with|by)\b", query):
        return
    shape = "".join(words.classes[start:end] for start, end in kept)
    own_words = query
    if subject.lower() in PRONOUNS:
        # Such a question is used only where the pronoun is known to stand for the title, so it counts as a name.
        own_words, shape = re.sub(rf"(?i)\b{subject}\b", "X", query, count=1), "P" + shape[1:]
    if _POINTS_ELSEWHERE.search(own_words):
        return
    anchors = [
        re.sub(r"['’]s?$", "", words.text(*match.span()).strip('`"“”').rstrip(".,"))
        for span in kept
        for match in ANCHOR.finditer(words.classes, *span)
    ]
    if (
        answer.asked_by.startswith(("how many ", "what percentage of "))
        and answer.kind != "duration"
        and "°" not in answer.text
    ):
        anchors.append(answer.asked_by.split(" ", 2)[2].removeprefix("of "))
    is_figure = answer.kind not in ("name", "term", "identifier", "list")
    nouns = [word for anchor in anchors for word in anchor.split()]
    content = (
        len(nouns)
        + (subject.lower() in PRONOUNS)
        + len(re.findall("[BEGV]", shape))
        + (clause.verbs not in COPULAS or is_figure)
    )
    content += answer.asked_by.startswith("which") or answer.kind == "duration"
    is_named = re.search("[PCQp]", shape)
    # A figure or a name narrows the question by itself.
    least = 4 - is_figure - bool((is_named and subject) or answer.is_defined)
    # Both measure length, so only the worse one counts.
    quality = answer.quality * min(
        length_fit(content, least, 12), length_fit(len(query.split()), 4, 18 if answer.quality > 0.8 else 14)
    )
    opener, subject_shape = words.classes[slice(*clause.opener)], words.classes[slice(*clause.subject)]
    has_rare_word = any(is_rare(noun.lower()) for noun in nouns)
    is_open = not (answer.asked_by.startswith("which") and (is_named or has_rare_word))
    doubts = [
        (0.9, not is_named and not answer.is_defined),
        (0.8, not (is_named or is_figure or answer.is_defined) and not has_rare_word),
        # A few common words leave out what the question is about: "What knows the final number of items?"
        (0.7, is_open and not is_named and not is_figure and content < 5),
        # So does a common subject with nothing else: "What was the average size?"
        (
            0.6,
            is_open
            and len(ANCHOR.findall(shape)) == 1
            and subject
            and re.fullmatch("[D#][JN]*[NM]|D[JN]+P", subject_shape),
        ),
        # Whose works are "three of his works"?
        (0.6, not is_named and subject and re.search(r"\b(?:his|her)\b", subject)),
        # "The museum" and "his daughter" lean on an earlier sentence.
        (0.8, subject and re.fullmatch(r"D[NM]", subject_shape)),
        (
            0.6,
            subject and (subject_shape[0] == "S" or (VAGUE.search(subject) and not re.search("[OI]", subject_shape))),
        ),
        (0.6, "X" in shape.replace("XI", "")),
        (0.9, "S" in shape),
        (0.6, NEGATION.search(query)),
        (0.85, clause.auxiliary in ("may", "might", "could", "would", "can")),
        (0.9, re.search("[W&]", shape) and answer.kind != "name"),
        (0.85, opener and clause.opener not in kept and answer.kind != "date" and not re.fullmatch("R|IN", opener)),
    ]
    for factor, applies in doubts:
        quality *= factor if applies else 1
    query = re.sub(r'[.,]?(["”]?)$', r"\1?", query, count=1) if query[-1] in '"”' else query + "?"
    yield Question(query, answer.text, answer.kind, tuple(anchors), quality, subject, clause.verbs.split()[-1])


def inverted(words: Words, clause: Clause, answer: Answer, kept: list[Span]) -> Iterator[Question]:
    subject = words.text(*clause.subject)
    parts = [answer.asked_by, clause.auxiliary, subject, clause.remaining_verbs, *(words.text(*span) for span in kept)]
    return assemble(words, clause, answer, parts, [clause.subject, *kept], subject)


def in_place(words: Words, clause: Clause, answer: Answer, kept: list[Span]) -> Iterator[Question]:
    """Fronting would tear "within 30 days" apart, so it becomes "... within how many days?"."""
    subject = words.text(*clause.subject)
    asked_by = re.sub(r"^who\b", "whom", answer.asked_by)
    if words.words[kept[0][1] - 1] not in ("by", "with", "after", "against"):
        asked_by = asked_by.removeprefix("whom or ")
    parts = [subject, clause.verbs, words.text(*kept[0]), asked_by, *(words.text(*span) for span in kept[1:])]
    return assemble(words, clause, answer, parts, [clause.subject, *kept], subject)
