"""Step 4: put questions to a document's passages, and tie each answer to its exact place in the text."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace

from citegauge.generator.case_file import AnswerSpan, Case, Evidence
from citegauge.generator.corpus import Document, digest
from citegauge.generator.passages import Cell, Passages, is_balanced, plain, without_asides
from citegauge.generator.question import Language, Question

_LIST_JOINT = re.compile(",? and |, ")
_TOPIC = re.compile("[은는] |は、?|》?，?(?=[是于於在位由])")
_NO_VALUE = re.compile(r"(?i)yes|no|true|false|none|null|n/a|tbd|없음|있음|해당 ?없음|なし|あり")
_NOT_AN_ATTRIBUTE = re.compile(
    r"(?i)notes?|examples?|see.*|warning|tip|remarks?|description|비고|참고|예시?|주의|설명|備考|备注"
)


@dataclass(frozen=True, slots=True)
class Fact:
    """A question with the place of its answer, and of the sentence around it, in one document."""

    document: Document
    language: Language
    question: Question
    answer: tuple[int, int]
    passage: tuple[int, int]

    def term_spans(self) -> list[tuple[int, int]]:
        """One for each item of a list, else the answer's own."""
        if self.question.answer_type != "list":
            return [self.answer]
        joints = (at for joint in _LIST_JOINT.finditer(self.document.text, *self.answer) for at in joint.span())
        edges = [self.answer[0], *joints, self.answer[1]]
        return list(zip(edges[::2], edges[1::2], strict=True))

    @property
    def terms(self) -> list[str]:
        return [self.document.text[start:end] for start, end in self.term_spans()]

    @property
    def evidence(self) -> Evidence:
        return Evidence(doc_id=self.document.doc_id, text=self.document.text[slice(*self.passage)])


def read_facts(document: Document, language: Language, passages: Passages) -> Iterator[list[Fact]]:
    """The facts of one passage at a time, the most promising passage first."""
    ranked: list[tuple[float, int, tuple[int, int] | Cell]] = []
    for order, (start, end) in enumerate(passages.sentences):
        if promise := language.promise(unicodedata.normalize("NFC", document.text[start:end])):
            ranked.append((-promise, order, (start, end)))
    # Cells take turns with good sentences, so that a large table cannot use up a document's reading.
    ranked += [(-4.0 if order < 12 else -1.0, order, cell) for order, cell in enumerate(passages.cells)]
    for _, _, passage in sorted(ranked, key=lambda entry: entry[:2]):
        if isinstance(passage, Cell):
            yield _cell_facts(document, language, passage)
        else:
            yield sentence_facts(document, language, passage)


def sentence_facts(document: Document, language: Language, sentence: tuple[int, int]) -> list[Fact]:
    text = plain(document.text[slice(*sentence)])
    questions = list(language.ask(text))
    # Korean, Japanese and Chinese can leave the topic unsaid, which saves a sentence about the document's own title.
    title = unicodedata.normalize("NFC", document.title)
    is_about = title and (rest := text.lstrip("《")).startswith(title)
    if is_about and (topic := _TOPIC.match(bare := without_asides(rest[len(title) :]))):
        questions += [replace(asked, quality=asked.quality * 0.85) for asked in language.ask(bare[topic.end() :])]
    located = (
        (question, _locate(document.text, question.answer, *sentence))
        for question in questions
        if is_balanced(question.query)
    )
    return [Fact(document, language, _mend(question, text), answer, sentence) for question, answer in located if answer]


def _mend(question: Question, sentence: str) -> Question:
    """A phrase that had an aside in its middle is in the document only word by word."""
    whole = sentence.replace("`", "").lower()
    anchors = (
        word for anchor in question.anchors for word in ([anchor] if anchor.lower() in whole else anchor.split())
    )
    return replace(question, anchors=tuple(anchors))


def _cell_facts(document: Document, language: Language, cell: Cell) -> list[Fact]:
    value = plain(document.text[cell.start : cell.end]).strip("`")
    subject, attribute = re.sub(r"^[\d.]+ ", "", without_asides(cell.subject)), cell.attribute
    is_short = len(value) <= 30 and len(value.split()) <= 4 and len(subject) <= 50 and len(attribute) <= 30
    has_words = all(re.search(r"[^\W\d]", text) for text in (subject, attribute)) and re.search(r"\w", value)
    is_statement = any(text.endswith((".", "。", "?")) for text in (value, subject)) or re.search(
        r"[`()_]|, ", value + attribute
    )
    # Most "name: words" lines are captions and credits. A short name and a figure make an attribute.
    is_caption = cell.is_field and not (re.fullmatch(r"[^\d\s]+(?: [^\d\s]+)?", attribute) and re.search(r"\d", value))
    if is_statement or is_caption or re.match(r"제\d+조", subject):
        return []
    if not is_short or not has_words or _NO_VALUE.fullmatch(value) or _NOT_AN_ATTRIBUTE.fullmatch(attribute):
        return []
    quality = (0.9 if re.search(r"\d", value) else 0.8) - 0.15 * cell.is_field
    anchors = (subject.replace("`", ""), attribute.replace("`", ""))
    if cell.is_field:
        # A heading need not be a thing that has attributes, so it is quoted as a label.
        subject = f'"{subject}"'
    question = Question(language.ask_cell(subject, attribute), value, "cell", anchors, quality, subject)
    answer = _locate(document.text, value, cell.start, cell.end)
    return [Fact(document, language, question, answer, cell.line)] if answer else []


def _locate(text: str, answer: str, start: int, end: int) -> tuple[int, int] | None:
    """None if markup or a line break runs through the answer: no system would repeat that."""
    for spelling in (answer, unicodedata.normalize("NFD", answer)):
        at = text.find(spelling, start, end)
        while at >= 0 and spelling:
            stop = at + len(spelling)
            edges = (text[at - 1 : at] + spelling[0], spelling[-1] + text[stop : stop + 1])
            if not any(len(edge) == 2 and edge.isascii() and edge.isalnum() for edge in edges):
                return at, stop
            at = text.find(spelling, at + 1, end)
    return None


def build_case(query_type: str, query: str, answers: list[Fact], sources: list[Fact], difficulty: float) -> Case:
    """`sources` are all the facts that the case rests on, and `answers` those that it asks for."""
    spans = [(fact.document, span) for fact in answers for span in fact.term_spans()]
    terms = list(dict.fromkeys(document.text[start:end] for document, (start, end) in spans))
    return Case(
        # Only what the case itself says goes into its id, so the id outlives changes to other documents.
        case_id="c-" + digest(query_type, query, terms, sources[0].document.doc_id),
        query=query,
        query_type=query_type,
        expected_terms=terms,
        expected_doc_ids=[fact.document.doc_id for fact in sources],
        status="proposed",
        anchors=list(dict.fromkeys(anchor for fact in sources for anchor in fact.question.anchors)),
        answer_spans=[AnswerSpan(doc_id=document.doc_id, start=start, end=end) for document, (start, end) in spans],
        evidence=[fact.evidence for fact in sources],
        answer_type=answers[0].question.answer_type,
        language=answers[0].language.code,
        quality=round(min(fact.question.quality for fact in sources), 2),
        difficulty=round(difficulty, 2),
    )
