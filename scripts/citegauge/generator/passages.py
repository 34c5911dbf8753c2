"""Step 1: find a document's sentences and table cells, leaving out code, headings and markup."""

import html
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

_LINE = re.compile(r"[^\n]*\n?")
_FRONT_MATTER = re.compile(r"---\r?\n(?:[\w-]+:.*\n|[ -].*\n){1,40}?---\r?\n")
_FENCE = re.compile(r"(?:`{3,}|~{3,}(?=[^~\s]))\s*(\S?)")
_RULE = re.compile(r"([-=~^*_+#'\"])\1{2,}")
_TABLE_RULE = re.compile(r"\|?(?: *:?-+:? *\|)+(?: *:?-+:? *)?")
_CELL = re.compile(r"(?:\\\||[^|])+")
_MARKER = re.compile(r"\s*(?:(?:[-*+•·○□※▶>]|\(?\d{1,3}\\?[.)]|[가나다라마바사아자]\\?[.)])\s+|\**[①-⑳]\**\s*)+")
_NOT_PROSE = re.compile(r"\.\. |>>>|\$ |</?\w[^<>]*>$|\[[^\]]+\]: |\+[-=]{3}|import \S+ from")
_FIELD = re.compile(r"\**([^\W\d][\w /()-]{0,30}?)\**\s?(?::\**\s|：)\s*(\S.{0,40})")
_SENTENCE_END = re.compile(r"[.!?][\"”’')*]*(?:\[\w{1,3}\]_?)*(?=\s+[^\sa-z]|\s*\Z)|[。！？](?![」』）”])")
_ABBREVIATION = re.compile(
    r"(?:\b(?:[A-Za-z]|Mrs?|Ms|Dr|Prof|St|Mt|Jr|Sr|Inc|Co|Corp|Ltd|No|Gen|Gov|Sen|Rev|Fig|Sec|Art|vs|cf|ca|al|approx)"
    r"|\d{4}\. ?\d\d?|\d{4}(?=\. \d\d?\.))\.\Z",
)
_MARKUP = [
    (re.compile(pattern), replacement)
    for pattern, replacement in [
        (r":(pep|rfc):`(\d+)`", lambda role: f"{role[1].upper()} {role[2]}"),
        (r"`([^`<]{1,200}?)\s*<[^`>]{1,300}>`_+|`([^`]{1,200})`_+", r"\1\2"),
        # A formula cannot be read as words. The sign stops the taggers from asking across it.
        (r"(?:\\ )?:(?:su[pb]|math):`[^`]*`", " = "),
        (r":[\w:+.]{1,40}:`[~!]?(?:\w+:(?=\w))?", "`"),
        (r"``", "`"),
        (r"(?<![^ ])([A-Za-z]+)_(?=[ ,.])", r"\1"),
        (r"!?\[([^\[\]]{0,200})\](?:\([^()]{0,300}\)|\[[^\[\]]{0,50}\])", r"\1"),
    ]
]
_OUTSIDE_CODE = re.compile(
    r"(`[^`]*`)|<sup>[^<]*</sup>|<[^<>]{1,300}>|\{/\*.*?\*/\}| ?\[[^\[\]]{1,20}\]_?|\*+|\\(?=\W)"
)
_ASIDE = re.compile(r"(`[^`]*`|\w\(\))| ?[(（](?:[^()（）`]|`[^`]*`|[(（][^()（）]*[)）])*[)）]")
_BRACKETS = ("()", "（）", "“”", "「」", "『』", "《》")
MAX_SENTENCE = 1200


@dataclass(frozen=True, slots=True)
class Cell:
    """A value in a table, or after `name:` in a list, with what it belongs to."""

    subject: str
    attribute: str
    start: int
    end: int
    line: tuple[int, int]
    is_field: bool = False


@dataclass(slots=True)
class Passages:
    """Offsets are into the text as given."""

    sentences: list[tuple[int, int]] = field(default_factory=list)
    cells: list[Cell] = field(default_factory=list)


def plain(raw: str) -> str:
    """The words that a reader sees, composed (NFC) and on one line. Code stays between single backticks."""
    text = unicodedata.normalize("NFC", raw)
    text = " ".join(re.sub(r"(?<=[、-鿿，])\r?\n\s*(?=[、-鿿])", "", text).split())
    if "`" in text or "_" in text or "[" in text:
        for pattern, replacement in _MARKUP:
            text = pattern.sub(replacement, text)  # type: ignore[call-overload]
    return " ".join(html.unescape(_OUTSIDE_CODE.sub(r"\1", text)).split())


def is_balanced(query: str) -> bool:
    """A query cut from the middle of a quotation or an aside is not."""
    words = re.sub("`[^`]*`", "", query)
    return words.count('"') % 2 == 0 and all(words.count(pair[0]) == words.count(pair[1]) for pair in _BRACKETS)


def without_asides(text: str) -> str:
    return _ASIDE.sub(r"\1", text)


def find_passages(text: str) -> Passages:
    found = Passages()
    heading = ""
    header: list[str] = []
    previous = ""
    for kind, start, end in _blocks(text):
        block = text[start:end]
        if kind == "heading":
            heading = plain(block.lstrip("# ")[:MAX_SENTENCE])
        elif kind == "row":
            if _TABLE_RULE.fullmatch(block):
                header = [plain(cell) for cell in _CELL.findall(previous)]
            else:
                found.cells += _row_cells(text, start, end, header)
            previous = block
        elif heading and (pair := _FIELD.fullmatch(block)) and block[-1] not in ".。:":
            found.cells.append(Cell(heading, plain(pair[1]), start + pair.start(2), end, (start, end), True))
        else:
            found.sentences += _sentences(text, start, end)
        if kind != "row":
            header = []
    return found


def _row_cells(text: str, start: int, end: int, header: list[str]) -> list[Cell]:
    cells = list(_CELL.finditer(text, start, end))
    if not cells or len(cells) != len(header):
        return []
    # A first column of row numbers names nothing.
    key = int(len(cells) > 2 and cells[0][0].strip().isdecimal() and int(cells[0][0].strip()[:9]) < 1000)
    subject = plain(cells[key][0])
    return [
        Cell(subject, attribute, cell.start(), cell.end(), (start, end))
        for attribute, cell in zip(header[key + 1 :], cells[key + 1 :], strict=True)
    ]


def _sentences(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Only sentences with an end: what a chunk's edge has cut off is no evidence."""
    for stop in _SENTENCE_END.finditer(text, start, end):
        dot = stop.start() + 1
        if stop.end() < end and _ABBREVIATION.search(text, max(start, dot - 9), dot):
            continue
        is_short = stop.end() - start <= MAX_SENTENCE
        if is_short and stop.end() < end and text.count("(", start, dot) > text.count(")", start, stop.end()):
            continue
        if is_short:
            yield stop.end() - len(text[start : stop.end()].lstrip()), stop.end()
        start = stop.end()


def _blocks(text: str) -> Iterator[tuple[str, int, int]]:
    """Headings, table rows and paragraphs. Wrapped lines are joined; each list item is a paragraph."""
    paragraph: tuple[int, int] | None = None
    wraps = False
    for start, line in _lines_outside_code(text):
        words = line.strip()
        if not words and not paragraph:
            continue
        marker = _MARKER.match(line)
        begin = start + (marker.end() if marker else len(line) - len(line.lstrip()))
        end = start + len(line.rstrip())
        if _RULE.fullmatch(words):
            kind = "rule"
        elif words.startswith("#"):
            kind = "heading"
        elif (words.startswith("|") or " | " in words or _TABLE_RULE.fullmatch(words)) and len(words) < MAX_SENTENCE:
            kind = "row"
        else:
            kind = "prose" if begin < end and not _NOT_PROSE.match(words) else "blank"
        if paragraph and kind == "prose" and not marker and (wraps or words[0].islower()):
            paragraph = (paragraph[0], end)
        else:
            if paragraph:
                yield ("heading" if kind == "rule" else "prose"), *paragraph
            paragraph = (begin, end) if kind == "prose" else None
            if kind in ("heading", "row"):
                yield kind, begin, end
        # A short line that stops without a full stop is a caption, not the start of the next line's sentence.
        wraps = kind == "prose" and len(unicodedata.normalize("NFC", words).encode()) >= 50
    if paragraph:
        yield "prose", *paragraph


def _lines_outside_code(text: str) -> Iterator[tuple[int, str]]:
    """Each line with its offset. A line of code is given as an empty one."""
    front_matter = _FRONT_MATTER.match(text)
    fenced = False
    literal_indent: int | None = None
    for match in _LINE.finditer(text, front_matter.end() if front_matter else 0):
        line = match[0]
        words = line.strip()
        indent = len(line) - len(line.lstrip())
        if words and literal_indent is not None and indent <= literal_indent:
            literal_indent = None
        if fence := _FENCE.match(words):
            # A chunk can begin inside a block. A fence that names a language always opens one.
            fenced = bool(fence[1]) or not fenced
        yield match.start(), "" if fence or fenced or literal_indent is not None else line
        if literal_indent is None and (words.endswith("::") or words.startswith((".. code", ".. ["))):
            literal_indent = indent
