"""Cases, documents and runs written as rows, for tests of the scoring models."""

from collections import defaultdict


class CaseRows:
    """Collects the rows of many suites, so that one build scores them all."""

    def __init__(self):
        self.tables = defaultdict(list)

    def add(self, kind, suite, **row):
        self.tables[kind].append({"suite": suite, **row})

    def document(self, suite, doc_id, text, title=None):
        self.add("documents", suite, doc_id=doc_id, text=text, title=title)

    def case(self, suite, case_id, terms, docs=(), query="What is asked?", **more):
        self.add("cases", suite, case_id=case_id, query=query, expected_terms=terms, expected_doc_ids=docs, **more)

    def run(self, suite, run_id, case_id, answer, sources=None, **more):
        """`sources` maps each retrieved document to its passage."""
        self.add("runs", suite, run_id=run_id, case_id=case_id, answer=answer, **more)
        for number, (doc_id, text) in enumerate((sources or {}).items(), start=1):
            self.add("sources", suite, run_id=run_id, source_id=str(number), doc_id=doc_id, text=text)

    def build(self, gauge):
        for kind, rows in self.tables.items():
            gauge.insert(kind, rows)
        gauge.run("build", "--select", "+v_gold_surface_eval", "+v_gold_paired_differences")
        return gauge
