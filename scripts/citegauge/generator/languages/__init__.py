"""Step 2: tell a document's language, and load the module that writes questions in it."""

import copyreg
import re
import unicodedata
from functools import cache

from citegauge.generator.question import Language

_HANGUL = re.compile("[가-힣]")
_KANA = re.compile("[ぁ-ヺ]")
_HAN = re.compile("[一-鿿]")
_WORD = re.compile(r"[^\W\d_]+")
_ENGLISH = re.compile(r"\b(?:the|of|and|is|are|to|with|for|that|by|be|from|has|it|at|were)\b", re.IGNORECASE)


def detect(prose: str) -> str | None:
    """None for a language that has no module."""
    prose = unicodedata.normalize("NFC", prose)
    words = _WORD.findall(prose)
    if not prose.isascii():
        hangul, kana, han = (len(script.findall(prose)) for script in (_HANGUL, _KANA, _HAN))
        # Technical writing in these languages is full of Latin words, so a modest share decides.
        if hangul + kana + han > sum(word.isascii() for word in words) / 2:
            return "ko" if hangul > max(kana, han / 2) else "ja" if kana > han / 10 else "zh"
    if len(words) < 40:
        return "en" if sum(word.isascii() for word in words) > 0.8 * len(words) else None
    return "en" if len(_ENGLISH.findall(prose)) > 0.04 * len(words) else None


@cache
def load(code: str) -> Language | None:
    """None when the language's extra is not installed. A library is loaded only if the corpus needs it."""
    if language := _create(code):
        # A tagger cannot be pickled, so a worker's result names its language by code.
        copyreg.pickle(type(language), lambda _: (load, (code,)))  # type: ignore[arg-type, return-value]
    return language


def _create(code: str) -> Language | None:
    if code == "ko":
        from citegauge.generator.languages.korean import Korean

        return Korean()
    if code == "zh":
        from citegauge.generator.languages.chinese import Chinese

        return Chinese()
    if code == "ja":
        try:
            from citegauge.generator.languages.japanese import Japanese
        except ModuleNotFoundError:
            return None
        return Japanese()
    from citegauge.generator.languages.english import English

    return English()
