"""The whole case loop on a synthetic corpus, from documents to scored runs and probes."""

import json
from dataclasses import asdict
from pathlib import Path

from citegauge.cases.export import requests
from citegauge.cases.probes import make_probes, store_probes
from citegauge.cases.statements import find_statements
from citegauge.cases.stored import Gold
from citegauge.database import Database
from citegauge.demo.corpus import WITHHELD, synthetic_corpus
from citegauge.demo.rag import RETRIEVERS, Rag, answer_requests
from citegauge.generator.case_file import write_cases, write_private
from citegauge.generator.pipeline import generate
from citegauge.loading import store_records

CASE_SUITE, PROBE_SUITE = "synthetic-cases", "synthetic-probes"
_N_CASES, _N_PROBES = 80, 20


def store_case_demo(database: Database, folder: Path) -> list[str]:
    """Store everything without building, leave the files in `folder`, and return lines that say what was done."""
    corpus, catalogue = synthetic_corpus()
    indexed = {document.doc_id: document for document in corpus}
    proposed = generate(corpus + WITHHELD, _N_CASES, [document.doc_id for document in WITHHELD]).cases
    content = [case.model_copy(update={"status": "accepted"}) for case in proposed]
    cases = content + catalogue

    documents = [asdict(document) for document in indexed.values()]
    write_private(folder / "synthetic-corpus.jsonl", "".join(json.dumps(row) + "\n" for row in documents))
    write_cases(folder / "synthetic-cases.yaml", cases)
    store_records(database, "documents", ({**row, "suite": CASE_SUITE} for row in documents))
    store_records(database, "cases", ({**case.model_dump(mode="json"), "suite": CASE_SUITE} for case in cases))

    gold = Gold(CASE_SUITE, sorted(cases, key=lambda case: case.case_id), indexed)
    asked = list(requests(gold))
    answered = [answer_requests(Rag(indexed.values(), retriever), asked) for retriever in RETRIEVERS]
    for kind in ("runs", "sources"):
        store_records(database, kind, (record for records in answered for record in records[kind]))

    probes = make_probes(find_statements(gold), _N_PROBES)
    store_probes(database, probes, PROBE_SUITE)
    return [
        f"Generated {len(content)} cases from {len(corpus + WITHHELD)} synthetic documents.",
        "The demo accepted them all in place of a person. On real documents, use `citegauge cases review`.",
        f"Added {len(catalogue)} cases whose expected terms come from a catalogue.",
        f"The example RAG system answered {len(asked)} requests in three arms, with {' and with '.join(RETRIEVERS)}.",
        f"Made {len(probes)} probes whose labels are known.",
    ]
