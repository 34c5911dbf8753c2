"""The raw material of probes: the sentence that holds a case's answer, and the passage around it."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from citegauge.cases.stored import Gold
from citegauge.generator.corpus import Document, fold
from citegauge.generator.passages import find_passages, plain

# Short enough for a small NLI model to read two passages whole.
_CONTEXT = 250
_SHORTEST, _LONGEST = 20, 400
# What a judge or the claim checks would read as a citation.
_MARKER = re.compile(r"[\[\]【】]|https?://")
# Out of its place such a sentence is about nobody, and no label would be certain.
_REFERS_BACK = re.compile(
    r"(?:He|She|It|They|His|Her|Its|Their|This|That|These|Those)\b|(?:이는|이 경우|다만|그러나|그는)"
)
_WORD = re.compile(r"[0-9a-zà-ɏ]{3,}|(?=([^\W0-9a-zà-ɏ_]{2}))")


@dataclass(frozen=True)
class Statement:
    """`passage` holds `sentence`, and `sentence` holds `term`."""

    doc_id: str
    term: str
    sentence: str
    passage: str


def words(text: str) -> set[str]:
    """Latin words, and pairs of letters in scripts where words have endings or no spaces."""
    return {match[1] or match[0] for match in _WORD.finditer(fold(text))}


def find_statements(gold: Gold) -> list[Statement]:
    """At most one for a sentence, however many cases ask about it."""
    asked: dict[str, list[tuple[str, str]]] = {}
    for case in gold.cases:
        for doc_id in case.expected_doc_ids:
            if case.answerable and doc_id in gold.documents:
                asked.setdefault(doc_id, []).extend((case.query, term) for term in case.expected_terms if term.strip())
    found = (statement for doc_id in sorted(asked) for statement in _read(gold.documents[doc_id], asked[doc_id]))
    return list({statement.sentence: statement for statement in found}.values())


def _read(document: Document, asked: list[tuple[str, str]]) -> Iterator[Statement]:
    text = document.text
    spans = find_passages(text).sentences
    for query, written in asked:
        term, about = unicodedata.normalize("NFC", written), words(query)
        holders = [(start, end) for start, end in spans if written in text[start:end]]
        if not holders:
            continue
        start, end = max(holders, key=lambda span: len(about & words(text[slice(*span)])))
        sentence = plain(text[start:end])
        is_unfit = _MARKER.search(sentence) or _REFERS_BACK.match(sentence)
        if term in sentence and _SHORTEST <= len(sentence) <= _LONGEST and not is_unfit:
            near = (span for span in spans if span[0] >= start - _CONTEXT and span[1] <= end + _CONTEXT)
            yield Statement(document.doc_id, term, sentence, " ".join(plain(text[slice(*span)]) for span in near))
