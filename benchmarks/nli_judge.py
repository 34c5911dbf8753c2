"""Runs the NLI example through `citegauge judge` on WiCE and HotpotQA, and prints what citegauge makes of it.

    python benchmarks/nli_judge.py DATA --python PYTHON_WITH_TORCH

DATA holds wice/claim_dev.jsonl and hotpotqa/dev_103.json. A run that is cut short goes on where it stopped.
"""

import argparse
import json
import random
import shlex
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

from citegauge import loading
from citegauge.database import connect

EXAMPLE = Path(__file__).resolve().parents[1] / "examples/judges/nli_judge.py"
# The example's number of sentences was chosen on these first claims of WiCE, so they are a config of their own.
N_TUNING_CLAIMS = 101

Rows = dict[str, list[dict[str, Any]]]


def add_wice(rows: Rows, data: Path) -> None:
    """WiCE has single claims. Two at random make an answer, which is supported if people found both supported."""
    lines = (data / "wice/claim_dev.jsonl").read_text(encoding="utf-8").splitlines()
    claims = [json.loads(line) for line in lines]
    for config, part in {"tuning": claims[:N_TUNING_CLAIMS], "held-out": claims[N_TUNING_CLAIMS:]}.items():
        random.Random(0).shuffle(part)
        for start in range(0, len(part), 2):
            pair = {str(number): claim for number, claim in enumerate(part[start : start + 2], 1)}
            run = {"suite": "wice", "run_id": f"{config}-{start}"}
            texts = {id_: f"{claim['claim']} [{id_}]" for id_, claim in pair.items()}
            rows["runs"].append(run | {"config": config, "answer": " ".join(texts.values())})
            labels = {claim["label"] for claim in pair.values()}
            label = labels.pop() if len(labels) == 1 else "partial"
            rows["gold"].append(run | {"gold_label": label, "labeler": "wice-pairs", "labeler_kind": "constructed"})
            for id_, claim in pair.items():
                rows["claims"].append(run | {"claim_id": id_, "text": texts[id_], "source_ids": [id_]})
                rows["sources"].append(run | {"source_id": id_, "text": "\n".join(claim["evidence"])})
                rows["gold"].append(run | {"claim_id": id_, "gold_label": claim["label"], "labeler": "wice"})


def add_hotpotqa(rows: Rows, data: Path) -> None:
    """An answer is a supporting sentence from each of a question's two paragraphs. citegauge splits it itself."""
    for number, question in enumerate(json.loads((data / "hotpotqa/dev_103.json").read_text(encoding="utf-8"))):
        paragraphs = dict(question["context"])
        hops = {title: paragraphs[title][index] for title, index in reversed(question["supporting_facts"])}
        right, wrong = list(hops), [title for title in paragraphs if title not in hops][:2]
        if len(wrong) < 2:
            continue
        first, second = (sentence.strip().removesuffix(".") for sentence in hops.values())
        answer = f"{first} [1]. {second} [2]."
        for config, titles, label in (
            ("both-right", right, "supported"),
            ("one-distractor", [right[0], wrong[1]] if number % 2 else [wrong[0], right[1]], "partial"),
            ("two-distractors", wrong, "unsupported"),
        ):
            run = {"suite": "two-hop", "run_id": f"{question['_id']}-{config}"}
            rows["runs"].append(run | {"config": config, "question": question["question"], "answer": answer})
            rows["gold"].append(run | {"gold_label": label, "labeler": "hotpotqa", "labeler_kind": "constructed"})
            for id_, title in zip("12", titles, strict=True):
                rows["sources"].append(run | {"source_id": id_, "title": title, "text": "".join(paragraphs[title])})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--python", default=sys.executable, help="an interpreter with torch and transformers")
    parser.add_argument("--db", default="nli_judge.duckdb")
    options = parser.parse_args()

    rows: Rows = defaultdict(list)
    add_wice(rows, options.data)
    add_hotpotqa(rows, options.data)
    with connect(options.db, create=True) as database:
        for kind, records in rows.items():
            loading.store_records(database, kind, records)

    def citegauge(*arguments: str) -> None:
        subprocess.run([sys.executable, "-m", "citegauge", "--db", options.db, *arguments], check=True)

    example = shlex.join([options.python, str(EXAMPLE)])
    for name, level, command, suite in (
        ("nli", "answer", example, []),
        ("nli-unselected", "answer", f"{example} --whole-sources", ["--suite", "two-hop"]),
        ("nli", "claim", example, []),
    ):
        citegauge("judge", name, "--level", level, "--command", command, *suite, "--persistent", "--timeout", "600")
    citegauge(
        "query",
        "select suite, level, judge, slice, coverage, tp, fp, fn, tn, kappa, kappa_low, kappa_high"
        " from v_citation_judge_eval where slice_by != 'stratum'"
        " and (judge like 'nli%' or judge = 'lexical') order by 1, 2, 3, 4",
    )
    citegauge(
        "query",
        "select suite, baseline, candidate, kappa_delta, kappa_delta_low, kappa_delta_high, decision"
        " from v_citation_judge_comparison where slice_by = 'all'"
        " and baseline in ('nli', 'nli-unselected') and candidate = 'nli+claimwise' order by 1, 2, 3",
    )


if __name__ == "__main__":
    main()
