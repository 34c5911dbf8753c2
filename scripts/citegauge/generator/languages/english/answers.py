"""Decide whether an English noun phrase is a fit answer, and which words ask for it."""

import re
from dataclasses import dataclass, replace

from citegauge.generator.languages.english.words import Words, can_be, is_adjective, is_rare

_HEDGE = r"(?:about|(?<!ed )around|approximately|roughly|nearly|almost|some|only|just|an estimated)"
HEDGE = re.compile(rf"(?:^| ){_HEDGE}$", re.IGNORECASE)
_TITLE = re.compile(r"^(?:(?:Mrs?|Ms|Dr|Professor|President|General|Economist|Historian|Sir)\.? )+(?=\w{3})")
_LABELS = ("port", "version", "code", "status", "level", "room", "extension", "channel", "floor")
_ITEM = "(?:P{1,4}|J?N?[NM])"
_TIME_UNIT = re.compile(r"(?:(?:milli)?second|minute|hour|day|week|month|year|decade)s|centuries")
_SYMBOL_UNIT = re.compile(
    r"[kKMGT]i?[Bb](?:ps)?|[kcm]?m[23²]?|[km]?g|ms|[kMG]?(?:Hz|Wh?)|mAh|ft|mph|km/h|USD|EUR|m[lL]"
)
# Words that make a phrase point at its context, or judge a thing, instead of naming it.
VAGUE = re.compile(
    r"\b(?:other|another|same|several|many|much|more|most|few|various|different|certain|similar|following|above|below"
    r"|latter|former|previous|next|further|additional|own|good|better|best|great|important|possible|particular|numerous"
    r"|specific|special|simple|common|large|small|little|such|new|main|major|significant|whole|entire|existing|strong"
    r"|current|first|second|third|last|ways?|things?|cases?|examples?|kinds?|numbers?|parts?|lot|times?|results?"
    r"|minimal|issues|changes|features|early|alternate|alternative|approach|optional"
    r"|typical|usual|normal|actual|behaviou?r|techniques?)\b"
)
# "The string form" and "a generic process" are a form and a process of something that is left unsaid.
_EMPTY_HEAD = re.compile(r" (?:form|version|process|variant|mechanism|solution|option|idea|aspect)s?$")
_PEOPLE_DO = re.compile(
    r"\b(?:born|died?|married|said|say|wr[io]te|written|argued?|believed?|founded|invented|discovered|elected|ordained"
    r"|appointed|proposed|suggested|directed|designed|led|named|succeeded|signed|approved|published|noted|studied)\b"
    r"|\b(?:theori[sz]ed|claimed|warned|told|asked|visited|decided)\b"
)


@dataclass(frozen=True, slots=True)
class Answer:
    text: str
    kind: str
    asked_by: str
    quality: float
    # The sentence defines this term, so common words are enough to ask for it.
    is_defined: bool = False


def read_answer(words: Words, start: int, end: int, verbs: str, is_naming: bool = False) -> Answer | None:
    """`verbs` are the clause's, when the phrase is the one who acts: they tell "who" from "what"."""
    classes = words.classes[start:end]

    def part(match: re.Match[str], group: int) -> str:
        if match.start(group) == match.end(group):
            return ""
        first, last = words.spans[start + match.start(group)], words.spans[start + match.end(group) - 1]
        return words.sentence[first[0] : last[1]]

    if match := re.fullmatch(r"(#)([JNP]{0,2}[NMP])?((?:O[^#]+)?)", classes):
        return _quantity(part(match, 1), part(match, 2), part(match, 3))
    if classes == "N#" and words.words[start] in _LABELS:
        return Answer(words.words[start + 1], "value", f"which {words.words[start]}", 1.0)
    if classes[0] == "D" and words.words[start].lower() not in ("the", "a", "an"):
        return None
    if match := re.fullmatch(rf"D?({_ITEM}(?:,{_ITEM}){{0,2}},?&{_ITEM})", classes):
        return _list(part(match, 1), match[1], bool(verbs))
    if match := re.fullmatch(r"(?:D(N{0,2}))?([CQ])(N{0,2})", classes):
        return _literal(part(match, 2), part(match, 3) or part(match, 1), is_naming)
    if match := re.fullmatch(r"(D?)((?:J?N{1,2})?)(P+(?:OD?P+)?[#Y]?)", classes):
        answer = _name(part(match, 3), part(match, 2), bool(match[1]), verbs)
        return replace(answer, asked_by="what") if answer and is_naming and not verbs else answer
    if (match := re.fullmatch(r"D?([JNP]{0,3}[NM])", classes)) and not VAGUE.search(part(match, 1).lower()):
        # "The old position" was introduced earlier. It refers, and does not name.
        refers = words.words[start].lower() == "the" and re.fullmatch("D[NM]|DJ+[NM]", classes) and not is_naming
        return None if refers else _term(part(match, 1), match[1], is_naming)
    return None


def _quantity(number: str, noun: str, of_what: str) -> Answer | None:
    if re.search("%|cent$", number):
        return None if noun else Answer(number, "percentage", f"what percentage {of_what}".strip(), 1.0)
    if re.search("[$€£¥]", number):
        return None if noun else Answer(number, "amount", f"how much {of_what}".strip(), 1.0)
    if "°" in number:
        return None if noun else Answer(number, "quantity", "how many degrees", 1.0)
    if not noun or ":" in number or VAGUE.match(noun) or not (noun.endswith("s") or _is_unit_or_people(noun)):
        return None
    # "Five" is inside too many wrong answers. "Five years" is not.
    is_unit = _TIME_UNIT.fullmatch(noun) or _SYMBOL_UNIT.fullmatch(noun)
    text = number if len(number) > 2 and number[0].isdigit() and not is_unit else f"{number} {noun}"
    kind = "duration" if _TIME_UNIT.search(noun) else "quantity"
    quality = 1.0 if number[0].isdigit() or kind == "duration" else 0.7 if number.lower() == "two" else 0.85
    return Answer(text, kind, f"how many {noun} {of_what}".strip(), quality)


def _is_unit_or_people(noun: str) -> bool:
    return bool(_SYMBOL_UNIT.fullmatch(noun)) or noun.endswith(("people", "men", "children", "feet", "staff"))


def _list(items: str, classes: str, acts: bool) -> Answer | None:
    """Each item becomes an expected term, so they may be answered in any order."""
    is_names = not re.search("[JNM]", classes)
    # In "building and fire codes" the items share a word.
    is_parallel = is_names or ("P" not in classes and ("," in classes or re.fullmatch("J?N?M&J?N?M|N&N", classes)))
    if not is_parallel or " and " not in items or VAGUE.search(items.lower()) or is_adjective(items.split()[-1]):
        return None
    return Answer(items, "list", "who or what" if is_names and acts else "what", 0.85 if is_names else 0.72)


def _literal(literal: str, noun: str, is_naming: bool) -> Answer | None:
    """Code, or words in quotation marks. Those are a name only if capitalised or given as one."""
    text = literal.strip('`"“”').rstrip(".,").removesuffix("()")
    asked_by = f"which {noun}" if noun else "what"
    if literal[0] in '"“':
        is_name = (text[:1].isupper() or is_naming) and len(text.split()) < 6
        return Answer(text, "name", asked_by, 0.85) if is_name else None
    # `x` and `f(a)` are stand-ins of the writer's own, which nobody could be asked to know.
    if not re.fullmatch(r"[^\s(=]{3,40}", text) or re.search(r"(?i)foo|bar\b|spam|^my[_A-Z]", text):
        return None
    return Answer(text, "identifier", asked_by, 0.95 if noun else 0.88)


def _name(name: str, role: str, has_article: bool, verbs: str) -> Answer | None:
    name = _TITLE.sub("", name)
    parts = name.split()
    # "The Company" and "the Committee" stand for a name that was given earlier.
    is_stand_in = has_article and not role and name.istitle() and name.isalpha() and can_be(name, "NOUN")
    if is_adjective(parts[-1]) or VAGUE.search(role.lower()) or len(name) < 3 or is_stand_in:
        return None
    quality = 0.95 if len(parts) > 1 else 0.85
    if role:
        return Answer(name, "name", f"which {role.lower()}", quality) if has_article or _is_person(role) else None
    if re.fullmatch(r"[A-Z][a-z]+ \d+\.[\d.]+", name):
        return Answer(name, "version", "which version", quality)
    is_personal = not has_article and all(re.fullmatch(r"[A-Z](?:[^\W\dA-Z]+|\.)|von|van|de", part) for part in parts)
    if is_personal and _PEOPLE_DO.search(verbs):
        return Answer(name, "name", "who", quality)
    head = name.split(" of ")[0].split()[-1]
    is_thing = len(parts) > 2 and " of " not in name and can_be(head, "NOUN") and not is_rare(head.lower())
    could_be_people = name.endswith("s") if has_article else not is_thing and not re.search(r"[A-Z]\w*[A-Z\d]", head)
    return Answer(name, "name", "who or what" if could_be_people else "what", quality - 0.07)


def _is_person(role: str) -> bool:
    return role.endswith(("er", "or", "ist", "ian", "ect", "ent"))


def _term(term: str, classes: str, is_naming: bool) -> Answer | None:
    """Termhood: a compound of nouns, or a word that is rare in general English."""
    if is_naming:
        return Answer(term, "term", "what", 0.95, is_defined=True)
    if re.match(r"(?:name|term|word|phrase) ", term) or _EMPTY_HEAD.search(term):
        return None
    rare = [is_rare(word.lower()) for word in term.split()]
    asked_by = "who or what" if re.search("(?:er|or|ist|ian)s?$", term) else "what"
    if len(classes) == 1:
        return Answer(term, "term", asked_by, 0.7) if rare[0] and len(term) > 5 else None
    if "J" in classes and not any(rare):
        return Answer(term, "term", asked_by, 0.62)
    return Answer(term, "term", asked_by, 0.78 if any(rare) else 0.72)
