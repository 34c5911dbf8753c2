"""Measure `citegauge cases generate`. docs/case-generation.md holds the figures.

    python benchmarks/case_quality.py corpora              # validity, coverage and BM25 on each public corpus
    python benchmarks/case_quality.py retrievers           # three retrievers, on cases and on people's questions
    python benchmarks/case_quality.py sample en 100 SEED   # cases to label by the rubric
    python benchmarks/case_quality.py sample_web 100 SEED  # the same, from web pages that no rule was tuned on

Needs `pip install ".[ja,bench]"`.
"""

import argparse
import json
import random
import re
from collections import Counter
from functools import cache
from pathlib import Path

import bm25s
import numpy as np

from citegauge.generator.corpus import Document, digest
from citegauge.generator.pipeline import generate

CORPORA = Path(__file__).resolve().parents[2] / "shared" / "data" / "corpora"
MINILM = "Xenova/all-MiniLM-L6-v2"


def read_lines(path):
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def read_corpus(folder):
    return [Document(**row) for row in read_lines(folder / "docs.jsonl")]


def bigrams(text):
    """Words, and character pairs within Korean, Japanese and Chinese."""
    runs = re.findall(r"[ぁ-ヿ一-鿿가-힣]+", text)
    return re.findall(r"[a-z0-9]+", text.lower()) + [run[at : at + 2] for run in runs for at in range(len(run) - 1)]


def bm25_first(texts, queries, by_bigram=False):
    def split(strings):
        return [bigrams(string) for string in strings] if by_bigram else bm25s.tokenize(strings, show_progress=False)

    retriever = bm25s.BM25()
    retriever.index(split(texts), show_progress=False)
    return retriever.retrieve(split(queries), k=1, show_progress=False).documents[:, 0]


def hashing_first(texts, queries):
    from sklearn.feature_extraction.text import HashingVectorizer

    vectorizer = HashingVectorizer(n_features=384)
    return (vectorizer.transform(queries) @ vectorizer.transform(texts).T).toarray().argmax(axis=1)


@cache
def minilm():
    from huggingface_hub import hf_hub_download
    from onnxruntime import InferenceSession, SessionOptions
    from tokenizers import Tokenizer, Truncation

    options = SessionOptions()
    # One short text at a time leaves further threads spinning.
    options.intra_op_num_threads = 1
    model = InferenceSession(hf_hub_download(MINILM, "onnx/model.onnx"), options)
    tokenizer = Tokenizer.from_file(hf_hub_download(MINILM, "tokenizer.json")).compile()

    @cache
    def embed(text):
        ids = np.array([tokenizer.encode(text, padding=None, truncation=Truncation(256)).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        vector = model.run(None, inputs)[0][0].mean(axis=0)
        return vector / np.linalg.norm(vector)

    return embed


def minilm_first(texts, queries):
    embed = minilm()
    return (np.array([embed(query) for query in queries]) @ np.array([embed(text) for text in texts]).T).argmax(axis=1)


def gold_first(retriever, documents, questions, **options):
    firsts = retriever([document.text for document in documents], [query for query, _ in questions], **options)
    return np.mean([documents[first].doc_id in gold for first, (_, gold) in zip(firsts, questions, strict=True)])


def single_doc_questions(cases):
    return [(case.query, case.expected_doc_ids) for case in cases if case.query_type == "single_doc"]


def count_faults(cases, documents):
    """Written apart from the generator's own checks, so that a fault in those shows here."""
    by_id = {document.doc_id: document for document in documents}
    faults = len(cases) - len({case.query for case in cases})
    for case in cases:
        gold = [by_id[doc_id] for doc_id in case.expected_doc_ids]
        faults += not all(any(term in document.text for document in gold) for term in case.expected_terms)
        faults += any(by_id[s.doc_id].text[s.start : s.end] not in case.expected_terms for s in case.answer_spans)
        secrets = [*case.expected_terms, *(d.title for d in gold), *(d.doc_id for d in gold)]
        faults += any(secret and secret.lower() in case.query.lower() for secret in secrets)
    return faults


def corpora():
    for folder in sorted(CORPORA.iterdir()):
        documents = read_corpus(folder)
        cases = generate(documents).cases
        questions = single_doc_questions(cases)
        covered = {doc_id for _, gold in questions for doc_id in gold}
        coverage = np.mean([document.doc_id in covered for document in documents if len(document.text) > 300])
        print(
            f"{folder.name}: {dict(Counter(case.query_type for case in cases))},",
            f"{count_faults(cases, documents)} faults,",
            f"coverage {coverage:.1%}, BM25 first {gold_first(bm25_first, documents, questions):.1%},",
            f"with bigrams {gold_first(bm25_first, documents, questions, by_bigram=True):.1%}",
        )


def retrievers():
    documents = read_corpus(CORPORA / "en-xquad")
    people = [(row["question"], [row["doc_id"]]) for row in read_lines(CORPORA / "en-xquad" / "questions.jsonl")]
    for name, questions in {"people": people, "generated": single_doc_questions(generate(documents).cases)}.items():
        rates = (
            f"{retriever.__name__} {gold_first(retriever, documents, questions):.1%}"
            for retriever in (hashing_first, minilm_first, bm25_first)
        )
        print(f"{name} ({len(questions)}):", ", ".join(rates))


def sample(language, size, seed):
    cases = [case for folder in sorted(CORPORA.glob(f"{language}-*")) for case in generate(read_corpus(folder)).cases]
    show_held_out(cases, int(size), seed)


def sample_web(size, seed):
    pages = {"\n\n".join(row["evidence"]) for row in read_lines(CORPORA.parent / "wice" / "claim_dev.jsonl")}
    show_held_out(generate(Document(digest(page), page) for page in pages).cases, int(size), seed)


def show_held_out(cases, size, seed):
    """Rules are tuned by reading the cases of documents with an even digest, so only the others are drawn."""
    held_out = [case for case in cases if int(digest(case.expected_doc_ids[0]), 16) % 2]
    for number, case in enumerate(random.Random(seed).sample(held_out, size), start=1):
        print(number, case.query, case.expected_terms, "\n   ", *(" ".join(e.text.split()) for e in case.evidence))


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (corpora, retrievers, sample, sample_web)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("arguments", nargs="*")
    options = parser.parse_args()
    measures[options.measure](*options.arguments)
