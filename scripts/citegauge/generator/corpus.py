"""A document, and the form in which texts are compared."""

import unicodedata
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Document:
    doc_id: str
    text: str
    title: str = ""


def fold(text: str) -> str:
    """Ignore case, Unicode composition and the kind of space."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())
