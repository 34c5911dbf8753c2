"""What must hold for every case, whether generated or edited by a person."""

import re
from collections.abc import Mapping
from pathlib import PurePosixPath

from citegauge.generator.case_file import AnswerSpan, Case
from citegauge.generator.corpus import Document, fold


def names_of(document: Document) -> set[str]:
    """The folded title, id and file name: a query that holds one has given its document away."""
    file = PurePosixPath(document.doc_id)
    names = {document.title, document.doc_id, file.name, re.sub(r"\.[A-Za-z]{1,4}$", "", file.name)}
    return {fold(name) for name in names} - {""}


def holds_name(folded_query: str, name: str) -> bool:
    """As in `v_gold_validity`: the title `Art` is not in "start", but a Korean title is found under its particle."""
    return _spaced(name).strip() != "" and _spaced(name) in _spaced(folded_query)


def _spaced(text: str) -> str:
    return re.sub("[-_ ]+", " ", re.sub("[0-9a-zà-ɏ]+", r" \g<0> ", text))


def check_case(case: Case, documents: Mapping[str, Document]) -> list[str]:
    """Say what is wrong with a case; an empty list means nothing. The messages quote no document text."""
    query = fold(case.query)
    problems = [] if query else ["the query is empty"]
    if not case.answerable:
        if case.expected_terms or case.expected_doc_ids:
            problems.append("an unanswerable case expects no term and no document")
        return problems
    if not case.expected_terms:
        problems.append("there is no expected term")
    if not case.expected_doc_ids:
        problems.append("there is no expected document")
    problems += [
        f"document {doc_id} is not in the corpus" for doc_id in case.expected_doc_ids if doc_id not in documents
    ]
    gold = [documents[doc_id] for doc_id in case.expected_doc_ids if doc_id in documents]
    for number, term in enumerate(case.expected_terms, start=1):
        if not term.strip():
            problems.append(f"expected term {number} is empty")
        elif gold and not any(term in document.text for document in gold):
            problems.append(f"expected term {number} is not verbatim in an expected document")
        elif fold(term) in query:
            problems.append(f"the query holds expected term {number}")
    for document in gold:
        if any(holds_name(query, name) for name in names_of(document)):
            problems.append(f"the query holds the title, id or file name of document {document.doc_id}")
    return problems


def locate_answers(case: Case, documents: Mapping[str, Document]) -> list[AnswerSpan]:
    """The offsets of an edited case's terms: spans that still hold are kept, the others are found anew."""
    gold = {doc_id: documents[doc_id].text for doc_id in case.expected_doc_ids if doc_id in documents}
    spans = []
    for term in case.expected_terms:
        held = [span for span in case.answer_spans if gold.get(span.doc_id, "")[span.start : span.end] == term]
        found = [
            AnswerSpan(doc_id=doc_id, start=start, end=start + len(term))
            for doc_id, text in gold.items()
            if (start := text.find(term)) >= 0
        ]
        spans += held or found[:1]
    return spans
