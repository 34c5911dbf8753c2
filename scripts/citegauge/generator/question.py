"""What a language module makes of one sentence, and what the other steps need from a language."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

PRONOUNS = ("he", "she", "it")


@dataclass(frozen=True, slots=True)
class Question:
    query: str
    answer: str
    answer_type: str
    # The query's whole noun phrases, as the sentence spells them.
    anchors: tuple[str, ...]
    # From 0 to 1, judged on the sentence alone, so that other documents cannot change it.
    quality: float
    # The start of what the query is about. Comparisons and hops put something else in its place.
    subject: str = ""
    # The verb as the sentence spells it. A document that has the anchors but not this says something else of them.
    verb: str = ""


class Language(Protocol):
    code: str

    def promise(self, raw: str) -> float:
        """A cheap guess at how good a sentence's questions are. Tagging is slow, so the best are read first."""

    def ask(self, sentence: str) -> Iterator[Question]:
        """Every question that can safely be put to a sentence."""

    def ask_cell(self, subject: str, attribute: str) -> str:
        """The question for a table cell."""

    def ask_both(self, question: Question, other_subject: str) -> str:
        """The same question about its own subject and another."""

    def ask_onward(self, bridge: Question, fact: Question) -> str:
        """The bridge question, then the second one about whatever answers the first."""


def length_fit(size: int, least: int, most: int) -> float:
    """1 within the range. A shorter query is vague, and a longer one is a copy of its sentence."""
    if size < least:
        return (size / least) ** 1.5 if size else 0.0
    return float(min(1.0, most / size) ** 0.5)
