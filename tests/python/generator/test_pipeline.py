import os
import random
import unicodedata
from dataclasses import replace

import pytest

from citegauge.generator import workers
from citegauge.generator.checks import check_case
from citegauge.generator.corpus import Document
from citegauge.generator.pipeline import generate
from citegauge.generator.single_doc import Reason
from support.written_corpus import KOREAN, TOWNS, ferries


def of_type(documents, query_type="single_doc", **options):
    return [case for case in generate(documents, **options).cases if case.query_type == query_type]


def test_each_document_is_asked_for_its_own_fact_and_not_the_boilerplate():
    found = {case.expected_doc_ids[0]: case.expected_terms for case in of_type(ferries())}
    assert found == {document.doc_id: [str(1850 + number)] for number, document in enumerate(ferries())}


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_terms_are_verbatim_at_their_offsets(form):
    documents = {d.doc_id: replace(d, text=unicodedata.normalize(form, d.text)) for d in KOREAN}
    cases = of_type(documents.values())
    assert sorted(unicodedata.normalize("NFC", case.expected_terms[0]) for case in cases) == ["15년", "3일"]
    for case in cases:
        (span,) = case.answer_spans
        assert [documents[span.doc_id].text[span.start : span.end]] == case.expected_terms
        assert (case.status, check_case(case, documents)) == ("proposed", [])


def test_ids_stay_as_the_corpus_grows():
    assert {case.case_id for case in of_type(ferries(TOWNS[:6]))} < {case.case_id for case in of_type(ferries())}


def test_workers_give_what_one_process_gives(monkeypatch):
    alone = generate(ferries() + KOREAN)
    monkeypatch.setattr(workers, "READ_FIRST", 3)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1}, raising=False)
    assert generate(ferries() + KOREAN) == alone


def test_n_is_spread_over_documents_and_is_no_prefix():
    chosen = sorted(case.expected_doc_ids[0] for case in generate(ferries(), n=6).cases)
    assert len(set(chosen)) == 6
    assert chosen != sorted(document.doc_id for document in ferries())[:6]


def test_near_duplicates_are_all_listed():
    (original,) = ferries(TOWNS[:1])
    original = replace(original, text=original.text.split(" The Harbour")[0])
    (case,) = of_type([original, Document("reprint", "Reprinted with thanks. " + original.text)])
    assert case.expected_doc_ids == [original.doc_id, "reprint"]


def test_it_says_why_a_document_gave_no_case():
    documents = [
        Document("code", "```\nx = 1\n```"),
        Document("greek", "Η εταιρεία ιδρύθηκε το 1871."),
        Document("named", "The Dovford Ferry Company was founded in 1871.", "Dovford Ferry Company"),
        Document("rival-1", "The Kelwick Bank was founded in 1788."),
        Document("rival-2", "The Kelwick Bank was founded in 1799."),
    ]
    generated = generate(documents)
    assert not generated.cases
    assert generated.skipped == {
        "code": Reason.NO_PROSE,
        "greek": Reason.LANGUAGE,
        "named": Reason.LEAK,
        "rival-1": Reason.AMBIGUOUS,
        "rival-2": Reason.AMBIGUOUS,
    }


def test_a_table_cell_is_asked_for_by_row_and_column():
    (case,) = of_type([Document("d1", "| Plan | Monthly price |\n|---|---|\n| Harbour Basic | $12 |\n")])
    assert (case.query, case.expected_terms) == ("What is the Monthly price for Harbour Basic?", ["$12"])


def test_a_comparison_takes_one_attribute_from_two_documents():
    years = {document.doc_id: str(1850 + number) for number, document in enumerate(ferries())}
    cases = of_type(ferries(), "comparison")
    assert cases
    for case in cases:
        assert len(set(case.expected_doc_ids)) == 2
        assert case.expected_terms == [years[doc_id] for doc_id in case.expected_doc_ids]


def test_a_hop_needs_both_documents():
    film = Document("d1", "The silent comedy Harbour Lights was directed by Ada Marnley.", "Early cinema")
    person = Document("d2", "Ada Marnley (born 4 May 1890) was a director.", "Ada Marnley")
    (case,) = of_type([film, person], "multi_hop")
    assert (case.expected_doc_ids, case.expected_terms) == (["d1", "d2"], ["4 May 1890"])
    assert "Marnley" not in case.query
    assert not of_type([replace(film, text=film.text + " Her birthday was 4 May 1890."), person], "multi_hop")


def test_only_a_fact_that_no_indexed_document_holds_is_unanswerable():
    secret = Document("secret", "Quillon Observatory installed a radio telescope in 1974.")
    (case,) = of_type([*ferries(), secret], "unanswerable", withheld={"secret"})
    assert (case.answerable, case.expected_terms, case.withheld_doc_ids) == (False, [], ["secret"])
    assert not of_type([*ferries(), secret, replace(secret, doc_id="copy")], "unanswerable", withheld={"secret"})


@pytest.mark.parametrize("seed", range(3))
def test_scrambled_text_never_crashes_or_gives_an_invalid_case(seed):
    draw = random.Random(seed)
    words = " ".join(d.text for d in [*KOREAN, *ferries(TOWNS[:2])]).split()
    words += ["\n", "\n\n", *'`|()"《》。、😀\0', "| a |", "1925年に", "移転した。", "于2009年", "建成通车。"]
    documents = {
        f"d{number}": Document(f"d{number}", " ".join(draw.choices(words[draw.randrange(len(words)) :], k=60)))
        for number in range(60)
    }
    cases = generate([*documents.values(), *KOREAN]).cases
    assert cases
    assert not any(check_case(case, documents | {d.doc_id: d for d in KOREAN}) for case in cases)
