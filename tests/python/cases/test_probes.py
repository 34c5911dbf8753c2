"""Each probe's label must follow from its text, on real corpora as on made-up sentences."""

import json
import re
from collections import Counter

import pytest

from citegauge.cases.probes import LABELS, make_probes
from citegauge.cases.statements import Statement, find_statements
from citegauge.cases.stored import Gold
from citegauge.generator.case_file import Case
from citegauge.generator.corpus import Document

STRANGER = Statement("other", "Oslo", "Our ferry calls at Oslo.", "Our ferry calls at Oslo.")


@pytest.fixture(scope="module", params=["en-xquad", "ko-statutes", "ja-jsquad"])
def statements(request, shared_data):
    """Each document's first number stands in for a case's answer."""
    with (shared_data / "corpora" / request.param / "docs.jsonl").open(encoding="utf-8") as lines:
        documents = {row["doc_id"]: Document(row["doc_id"], row["text"]) for row in map(json.loads, lines)}
    cases = [
        Case(case_id=doc_id, query="?", expected_terms=[number[0]], expected_doc_ids=[doc_id])
        for doc_id, document in documents.items()
        if (number := re.search("[0-9]{2,}", document.text))
    ]
    return find_statements(Gold("default", cases, documents))


def test_labels_follow_from_the_text(statements):
    probes = make_probes(statements, 10)
    assert Counter(probe.kind for probe in probes) == dict.fromkeys(LABELS, 10)
    for probe in probes:
        assert len({source.doc_id for source in probe.cited + probe.uncited}) == 2
        rest = probe.claim
        for source in probe.cited:
            assert source.sentence in source.passage
            rest = rest.replace(source.sentence, "").strip()
        expected = {"supported": rest == "", "partial": rest not in ("", probe.claim)}
        assert expected.get(LABELS[probe.kind], rest == probe.claim)
        if rest:
            assert rest not in probe.cited[0].passage
            assert (rest in probe.uncited[0].passage) == (probe.kind == "wrong_source")


def test_probes_do_not_depend_on_the_order_of_cases(statements):
    assert make_probes(statements[::-1], 5) == make_probes(statements, 5)


@pytest.mark.parametrize(
    ("sentence", "term", "altered"),
    [
        ("It opened on 28 May 1999 at last.", "28 May 1999", ["It opened on 28 May 2002 at last."]),
        ("Of 130 permits, each lasts 30 days.", "30 days", ["Of 130 permits, each lasts 60 days."]),
        ("A permit lasts 30 days, or 60 abroad.", "30 days", ["A permit lasts 70 days, or 60 abroad."]),
        ("과태료는 1,500만원으로 한다.", "1,500만원", ["과태료는 4,500만원으로 한다."]),
        ("The 3 gates are in Bergen.", "Bergen", []),
    ],
)
def test_the_number_altered_is_the_answers_and_is_in_no_source(sentence, term, altered):
    probes = make_probes([Statement("own", term, sentence, sentence), STRANGER], 5)
    assert [probe.claim for probe in probes if probe.kind == "altered_number"] == altered


@pytest.mark.parametrize("paraphrase", ["Boats stop in Oslo.", "Our ferry calls at the capital."])
def test_a_passage_that_may_say_the_same_is_never_the_wrong_source(paraphrase):
    assert make_probes([STRANGER, Statement("near", "zzz", paraphrase, paraphrase)], 5) == []
