"""Picks the few sentences that a claim rests on. A small NLI model gets lost in a whole page."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

# For each sentence of the text that is judged.
MOST_SENTENCES = 4
_MARKER = re.compile(r"\s*(?:\[\^?\d+(?:\s*(?:[,;–-]|and)\s*\d+)*\](?:\(\S+\))?|【[^】]*】|https?://\S+)")
_LINK = re.compile(r"\[([^\[\]]*)\]\(\S+\)")
# Not after an initial or a title such as "Dr.".
_SENTENCE_END = re.compile(r"\n+|(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b[A-Z][a-z]\.)\s+(?=[\"“(]?[A-Z0-9])")


def without_markers(text: str) -> str:
    return _MARKER.sub("", _LINK.sub(lambda link: link[0] if link[1].isdigit() else link[1], text)).strip()


def _stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"\w+", text.casefold())}


def sentences_of(sources: Sequence[Mapping[str, Any]]) -> list[str]:
    text = "\n".join(source[part] or "" for source in sources for part in ("title", "text"))
    return [sentence.strip() for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def select(claim: str, sentences: Sequence[str]) -> list[str]:
    """The sentences that cover most of the claim's words between them, in their own order.

    Each pick is scored on the words that are still uncovered, so a second source gets its turn.
    """
    wanted = _stems(claim)
    shared = [_stems(sentence) & wanted for sentence in sentences]
    counts = Counter(stem for stems in shared for stem in stems)
    uncovered = {stem: math.log(1 + len(sentences) / n) for stem, n in counts.items()}
    most = MOST_SENTENCES * len(_SENTENCE_END.split(claim))
    picked: list[int] = []
    while uncovered and len(picked) < most:
        gains = [math.fsum(uncovered.get(stem, 0) for stem in stems) for stems in shared]
        picked.append(gains.index(max(gains)))
        uncovered = {stem: weight for stem, weight in uncovered.items() if stem not in shared[picked[-1]]}
    return [sentences[index] for index in sorted(picked)]
