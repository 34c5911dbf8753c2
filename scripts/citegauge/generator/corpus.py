"""A document, and the form in which texts are compared."""

import hashlib
import json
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


def digest(*parts: object) -> str:
    """A hash that is the same on every machine, for ids and for an order that no input order can change."""
    return hashlib.sha256(unicodedata.normalize("NFC", json.dumps(parts, ensure_ascii=False)).encode()).hexdigest()[:16]
