"""A free local judge of English text: a natural language inference model, shown only the sentences that matter.

    pip install torch transformers
    citegauge judge nli --persistent --timeout 600 --command 'python nli_judge.py'

Its score is the probability of entailment, so `citegauge judge --threshold` decides what is supported.
"""

import argparse
import json
import sys
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from evidence import select, sentences_of, without_markers

# A label overrules the threshold, so `misattributed` is said only when both scores leave no doubt.
SURELY_NOT = 0.01
SURELY = 0.95

Entailment = Callable[[str, str], float]


def load_model(name: str) -> Entailment:
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForSequenceClassification.from_pretrained(name).eval()
    classes = {label.lower(): index for index, label in model.config.id2label.items()}
    if "entailment" not in classes:
        sys.exit(f"{name} has no class named entailment, only {', '.join(classes)}")

    # Configs that answer the same questions repeat each other's claims.
    @lru_cache(4096)
    def entailment(premise: str, claim: str) -> float:
        # Cutting the claim would pass whatever its end says, so a claim too long for the model raises an error.
        tokens = tokenizer(premise, claim, truncation="only_first", max_length=512, return_tensors="pt")
        with torch.inference_mode():
            return float(model(**tokens).logits.softmax(-1)[0, classes["entailment"]])

    return entailment


def judge(item: dict[str, Any], entailment: Entailment, whole_sources: bool = False) -> dict[str, Any]:
    claim = without_markers(item["text"])

    def scored(sources: list[dict[str, Any]]) -> tuple[float, str]:
        premise = " ".join(sentences_of(sources) if whole_sources else select(claim, sentences_of(sources)))
        return entailment(premise, claim) if premise else 0.0, premise

    if item["sources"] and not any(source["text"] for source in item["sources"]):
        return {"label": "unverifiable", "rationale": "No cited source has text."}
    score, premise = scored(item["sources"])
    if score < SURELY_NOT:
        other_score, other_premise = scored(item["other_sources"])
        if other_score > SURELY:
            return {"label": "misattributed", "score": score, "rationale": f"Uncited: {other_premise[:1000]}"}
    return {"score": score, "rationale": f"Closest evidence: {premise[:1000] or 'none'}"}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--model", default="cross-encoder/nli-deberta-v3-xsmall", help="a Hugging Face name or folder")
    parser.add_argument("--whole-sources", action="store_true", help="select no evidence, for comparison")
    arguments = parser.parse_args()
    loaded = load_model(arguments.model)
    for line in sys.stdin:
        request = json.loads(line)
        try:
            reply = judge(request, loaded, arguments.whole_sources)
        except Exception as error:
            # Crashing would cost a reload of the model.
            reply = {"error": repr(error)}
        print(json.dumps({"id": request["id"]} | reply), flush=True)
