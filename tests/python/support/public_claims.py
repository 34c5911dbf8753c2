"""The public sets that have claims, source text and labels, as rows for citegauge's source tables."""

import json
import re
from collections import defaultdict

EXPERTQA_LABELS = {"Complete": "supported", "Partial": "partial", "Incomplete": "partial", "Missing": "unsupported"}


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
