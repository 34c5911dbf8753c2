"""Step 3: an inverted index, to tell which documents a query could be about."""

import math
import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from operator import add

import numpy as np
from numpy.typing import NDArray

from citegauge.generator.corpus import Document, fold

_LATIN = re.compile(r"[0-9a-zß-ɏ]+")
_CJK = re.compile(r"[ぁ-ヿ一-鿿가-힣]{2,}")
_STOP = re.compile(r"[.。]|\n\n")
# A look-up starts from the rarest term. One that is in more documents than this singles nothing out, and the
# bound keeps the cost of a look-up the same however large the corpus is.
MAX_POSTINGS = 2000

Postings = NDArray[np.uint32]


def searchable(text: str) -> str:
    return fold(text.replace("`", "").replace("*", ""))


def terms_of(folded: str) -> set[str]:
    """Word stems, and character pairs for scripts in which a space does not end a word."""
    terms = {word.rstrip("s")[:6] for word in set(_LATIN.findall(folded))}
    if not folded.isascii():
        for run in set(_CJK.findall(folded)):
            terms.update(map(add, run, run[1:], strict=False))
    return terms


class Index:
    """Documents are known by their position in `documents`."""

    def __init__(self, documents: Iterable[Document]) -> None:
        self.documents: list[Document] = []
        self.texts: list[str] = []
        self._copies: Counter[int] = Counter()
        postings: defaultdict[str, array[int]] = defaultdict(lambda: array("I"))
        for number, document in enumerate(documents):
            self.documents.append(document)
            self.texts.append(searchable(document.text))
            self._copies.update(_pieces(document.text))
            for term in terms_of(self.texts[-1]):
                postings[term].append(number)
        self._postings = postings
        self._everywhere: dict[str, bool] = {}

    def copies(self, sentence: str) -> int:
        """Roughly how many documents hold a sentence, as a quick way to know boilerplate."""
        return min((self._copies[piece] for piece in _pieces(sentence)), default=0)

    def is_everywhere(self, phrase: str) -> bool:
        """In a quarter of the documents: "React" is a good guess at any question about React's manual."""
        if phrase not in self._everywhere:
            limit = min(max(20, len(self.texts) // 4), 500)
            holders = self.holding([phrase], limit)
            self._everywhere[phrase] = holders is None or len(holders) == limit
        return self._everywhere[phrase]

    def holding(self, phrases: Sequence[str], limit: int) -> list[int] | None:
        """Up to `limit` documents that hold every folded phrase. None if the phrases are too common to look up."""
        lists = self._rarest_first(terms_of(" ".join(phrases)))
        if not lists or len(lists[0]) > MAX_POSTINGS:
            return None
        candidates = lists[0]
        for postings in lists[1:8]:
            if len(candidates) > 2:
                candidates = candidates[_among(candidates, postings)]
        found = []
        for number in candidates.tolist():
            if all(phrase in self.texts[number] for phrase in phrases):
                found.append(number)
                if len(found) == limit:
                    break
        return found

    def rival_share(self, query: str, gold: Sequence[int]) -> float:
        """The most of the query's IDF weight that any other document holds: 0 is easy, 1 is a tie with the gold."""
        lists = [postings for postings in self._rarest_first(terms_of(searchable(query))) if len(postings)]
        if not lists:
            return 0.0
        rivals = np.setdiff1d(np.concatenate([postings[: MAX_POSTINGS // 10] for postings in lists[:5]]), gold)
        weights = [math.log(1 + len(self.texts) / len(postings)) for postings in lists]
        held = sum(weight * _among(rivals, postings) for weight, postings in zip(weights, lists, strict=True))
        return float(np.max(held, initial=0.0)) / sum(weights)

    def _rarest_first(self, terms: set[str]) -> list[Postings]:
        lists = (np.frombuffer(self._postings.get(term, b""), dtype=np.uint32) for term in sorted(terms))
        return sorted(lists, key=len)


def _pieces(text: str) -> set[int]:
    return {hash(piece) for piece in map(str.strip, _STOP.split(text)) if piece}


def _among(numbers: Postings, postings: Postings) -> NDArray[np.bool_]:
    held: NDArray[np.bool_] = postings.take(postings.searchsorted(numbers), mode="clip") == numbers
    return held
