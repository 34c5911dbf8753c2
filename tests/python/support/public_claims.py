"""The public sets that have claims, source text and labels, as rows for citegauge's source tables."""

import json
import re
from collections import defaultdict

EXPERTQA_LABELS = {"Complete": "supported", "Partial": "partial", "Incomplete": "partial", "Missing": "unsupported"}
PLANTED = "This sentence was planted [77]."


def _lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def expertqa_answers(shared_data):
    questions = _lines(shared_data / "expertqa" / "rand_val.jsonl")
    return {str(number): answer for number, row in enumerate(questions) for answer in row["answers"].values()}


def labelled_claims(shared_data):
    """Rows by kind, in the suites expertqa, wice and wiki-citations."""
    rows = defaultdict(list)

    def add_claim(suite, run_id, claim_id, text, label, **more):
        item = {"suite": suite, "run_id": run_id, "claim_id": claim_id}
        rows["claims"].append(item | {"text": text} | more)
        if label:
            rows["gold"].append(item | {"gold_label": label, "labeler": suite})

    for run_id, answer in expertqa_answers(shared_data).items():
        urls = dict(re.findall(r"^\[(\d+)\] (\S+)", "\n".join(answer["attribution"]), re.MULTILINE))
        passages = defaultdict(dict)
        for number, claim in enumerate(answer["claims"]):
            add_claim("expertqa", run_id, str(number), claim["claim_string"], EXPERTQA_LABELS.get(claim["support"]))
            for evidence in claim["evidence"]:
                if found := re.match(r"\[(\d+)\] \S+\s+(.+)", evidence, re.DOTALL):
                    passages[found[1]][found[2]] = None
        rows["sources"] += [
            {"suite": "expertqa", "run_id": run_id, "source_id": id_, "url": url, "text": "\n".join(passages[id_])}
            for id_, url in urls.items()
        ]

    wice = _lines(shared_data / "wice" / "claim_dev.jsonl")
    wiki = json.loads((shared_data / "wiki-citations" / "dataset.json").read_text(encoding="utf-8"))["rows"]
    singly_cited = {
        "wice": [(row["claim"], "\n".join(row["evidence"]), row["label"]) for row in wice],
        "wiki-citations": [(row["claim_text"], row["source_text"], row["ground_truth"]) for row in wiki],
    }
    for suite, claims in singly_cited.items():
        for number, (text, source, label) in enumerate(claims):
            add_claim(suite, str(number), "1", text, label, source_ids=["1"])
            rows["sources"].append({"suite": suite, "run_id": str(number), "source_id": "1", "text": source})
    return rows


def _squeezed(text):
    return "".join(text.split())


def _spans(answer, texts):
    """Where each text stands in the answer, spaces aside."""
    answer, start = _squeezed(answer), 0
    for text in map(_squeezed, texts):
        found = answer.find(text, start)
        yield range(found, found + len(text)) if found >= 0 else range(0)
        start = max(start, found + len(text)) if found >= 0 else start


def split_quality(answers, split_claims):
    """Rows of v_citation_claims against ExpertQA's own claims and their evidence. Each figure is (hits, out of)."""
    ours = defaultdict(list)
    for claim in sorted(split_claims, key=lambda claim: claim["position"]):
        ours[claim["run_id"]].append(claim)

    outcomes = defaultdict(list)
    for run_id, answer in answers.items():
        text, claims = answer["answer_string"], ours[run_id]
        texts = [claim["text"] for claim in claims]
        spans = list(_spans(text, texts))
        has_list = re.search(r"^\s*(?:[-*•]|\d+[.)])\s", text, re.MULTILINE)
        their_texts = [claim["claim_string"].strip() for claim in answer["claims"]]
        for theirs, their_text, span in zip(answer["claims"], their_texts, _spans(text, their_texts), strict=True):
            outcomes["matched"].append(their_text in texts)
            if not has_list:
                outcomes["matched without lists"].append(their_text in texts)
            if not has_list and "**" not in text:
                outcomes["matched in prose"].append(their_text in texts)
            cited = {
                source_id
                for claim, our_span in zip(claims, spans, strict=True)
                if our_span.start < span.stop and span.start < our_span.stop
                for source_id in claim["source_ids"]
            }
            listed = {re.match(r"\[(\d+)\]", evidence)[1] for evidence in theirs["evidence"]}
            outcomes["markers bound"] += [source_id in cited for source_id in listed]
            if their_text in texts:
                outcomes["citations right"] += [id_ in listed for id_ in claims[texts.index(their_text)]["source_ids"]]
        outcomes["fragments"] += [
            claim["text"] not in their_texts and len(re.findall(r"[^\W\d]+", claim["plain_text"])) < 3
            for claim in claims
        ]
    return {name: (sum(hits), len(hits)) for name, hits in outcomes.items()}


def unsplit_answers(shared_data, suite="unsplit"):
    """ExpertQA's answers and sources without its claims, as rows by kind."""
    answers = expertqa_answers(shared_data).items()
    sources = labelled_claims(shared_data)["sources"]
    return {
        "runs": [{"suite": suite, "run_id": run_id, "answer": answer["answer_string"]} for run_id, answer in answers],
        "sources": [source | {"suite": suite} for source in sources if source["suite"] == "expertqa"],
    }


def planted_faults(shared_data):
    """ExpertQA's answers with a trace that lists their sources, and a last sentence that cites one more source."""
    rows = defaultdict(list)
    for fault in ("dangling_marker", "never_retrieved"):
        clean = unsplit_answers(shared_data, fault)
        rows["sources"] += clean["sources"]
        for run in clean["runs"]:
            item = {"suite": fault, "run_id": run["run_id"]}
            urls = [source["url"] for source in clean["sources"] if source["run_id"] == run["run_id"]]
            rows["runs"].append(item | {"answer": f"{run['answer']}\n\n{PLANTED}"})
            rows["tool_calls"].append(item | {"call_id": "1", "ok": True, "result": json.dumps({"results": urls})})
            if fault == "never_retrieved":
                rows["sources"].append(item | {"source_id": "77", "url": "https://example.org/77", "text": PLANTED})
    return rows
