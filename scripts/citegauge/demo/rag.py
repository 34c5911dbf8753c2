"""A small RAG system with no model: it retrieves documents and quotes the sentences that fit the query best."""

import math
import zlib
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from citegauge.cases.statements import words
from citegauge.generator.corpus import Document
from citegauge.generator.passages import find_passages, plain

Record = dict[str, Any]

RETRIEVERS = ("bm25", "hashing")
_TOP_K = 2
_BUCKETS = 64
# Shares of the query's weight. Below the first the system abstains; a second sentence has to add the second.
_MIN_SUPPORT, _MIN_GAIN = 0.4, 0.15
# No document has these, so they would pass for the rarest words of a query.
_ASKING = frozenset(["how", "many", "much", "what", "which", "who", "when", "where", "does", "did", "year", "long"])


class Rag:
    """`hashing` is weak on purpose: it knows no rare word from a common one, and its words collide."""

    def __init__(self, documents: Iterable[Document], retriever: str) -> None:
        self.retriever = retriever
        self.documents = list(documents)
        self._titles = {document.doc_id: document.title for document in self.documents}
        self._words = [_terms(f"{document.title} {document.text}") for document in self.documents]
        self._vectors = [_hashed(held) for held in self._words]
        self._holders = Counter(word for held in self._words for word in held)
        self._mean_size = self._holders.total() / len(self.documents)

    def retrieve(self, query: str) -> list[Document]:
        asked = _terms(query)
        if self.retriever == "hashing":
            wanted = _hashed(asked)
            scores = [sum(value * held.get(at, 0) for at, value in wanted.items()) for held in self._vectors]
        else:
            # BM25 with each word counted once, at the usual k1 = 1.2 and b = 0.75.
            scores = [
                self._weight(asked & held) / (1 + 1.2 * (0.25 + 0.75 * len(held) / self._mean_size))
                for held in self._words
            ]
        best = sorted(range(len(scores)), key=lambda number: -scores[number])[:_TOP_K]
        return [self.documents[number] for number in best]

    def read(self, query: str, passages: Sequence[Document]) -> list[tuple[int, str]]:
        """Up to two sentences, each with its passage's number from 1. With none, it abstains."""
        sentences = [
            (number, sentence, _terms(sentence))
            for number, passage in enumerate(passages, start=1)
            for sentence in _sentences(passage.text)
        ]
        # A title tells which document to read, not which sentence.
        left = _terms(query) - _terms(" ".join(self._titles.get(passage.doc_id, "") for passage in passages))
        whole = self._weight(left)
        chosen: list[tuple[int, str]] = []
        while sentences and len(chosen) < 2:
            number, sentence, held = max(sentences, key=lambda entry: self._weight(left & entry[2]))
            if self._weight(left & held) <= _MIN_GAIN * whole:
                break
            chosen.append((number, sentence))
            left -= held
        return chosen if whole - self._weight(left) >= _MIN_SUPPORT * whole else []

    def _weight(self, held: set[str]) -> float:
        rarities = ((len(self.documents) + 1) / (self._holders[word] + 0.5) for word in held)
        return math.fsum(map(math.log, rarities))


def answer_requests(system: Rag, requests: Iterable[Mapping[str, Any]]) -> dict[str, list[Record]]:
    """The `runs` and `sources` to load, for the lines that `citegauge cases export` wrote."""
    runs, sources = [], []
    for request in requests:
        # The one thing that a system must do for the arms: given passages, it does not retrieve.
        passages = [Document(**passage) for passage in request["passages"]] or system.retrieve(request["query"])
        quoted = system.read(request["query"], passages)
        run = {"suite": request["suite"], "run_id": f"{system.retriever}/{request['arm']}/{request['case_id']}"}
        asked = {"case_id": request["case_id"], "arm": request["arm"], "question": request["query"]}
        answer = " ".join(f"{sentence} [{number}]" for number, sentence in quoted) or None
        runs.append({**run, **asked, "config": system.retriever, "answer": answer, "abstained": not quoted})
        sources += [
            {**run, "source_id": str(rank), "rank": rank, "doc_id": passage.doc_id, "text": passage.text}
            for rank, passage in enumerate(passages, start=1)
        ]
    return {"runs": runs, "sources": sources}


def _terms(text: str) -> set[str]:
    return {word.removesuffix("s") for word in words(text) - _ASKING}


def _sentences(text: str) -> list[str]:
    found = find_passages(text)
    return [plain(text[start:end]) for start, end in found.sentences + [cell.line for cell in found.cells]]


def _hashed(held: set[str]) -> dict[int, float]:
    counts = Counter(zlib.crc32(word.encode()) % _BUCKETS for word in sorted(held))
    length = math.hypot(*counts.values())
    return {bucket: count / length for bucket, count in counts.items()}
