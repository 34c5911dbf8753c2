"""A synthetic fortnight of answers and verdicts, with a judge that fails open and the true label of every answer."""

import random
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

SUITE = "synthetic-answers"
FIRST_JUDGE = "small-judge"
N_ANSWERS = 2000

JUDGES = [
    {"judge": FIRST_JUDGE, "family": "small", "tier": 1},
    {"judge": "large-judge", "family": "large", "tier": 2},
    {"judge": "rival-judge", "family": "rival", "tier": 2},
]
# How far apart a judge puts the scores of good and bad answers, in standard deviations, and what a call costs.
_SKILL_AND_COST = {FIRST_JUDGE: (2.2, 0.0004), "large-judge": (3.4, 0.006), "rival-judge": (2.8, 0.003)}
_SUPPORT_RATES = {"baseline": 0.76, "reranked": 0.84, "short-context": 0.55}
_MEASURES = [("is", "metres long"), ("opened with", "staff"), ("holds", "tonnes of cargo"), ("draws", "visitors a day")]
_PLACES = ["bridge", "harbour", "museum", "tunnel", "depot", "library", "mill", "observatory"]
_OUTAGE_DAY = 9

Rows = list[dict[str, Any]]


@dataclass
class Traffic:
    runs: Rows = field(default_factory=list)
    sources: Rows = field(default_factory=list)
    verdicts: Rows = field(default_factory=list)
    truth: dict[str, str] = field(default_factory=dict)


def make_traffic() -> Traffic:
    rng = random.Random(2027)
    traffic = Traffic()
    for number in range(N_ANSWERS):
        key = {"suite": SUITE, "run_id": f"a{number:04}"}
        config = rng.choice(list(_SUPPORT_RATES))
        is_supported = rng.random() < _SUPPORT_RATES[config]
        label = "supported" if is_supported else rng.choice(["partial", "misattributed", "hallucinated"])
        day = number * 14 // N_ANSWERS
        when = datetime(2026, 3, 2, 9) + timedelta(days=day)

        question, answer, passages = _write_answer(rng, label)
        traffic.truth[key["run_id"]] = label
        traffic.runs.append(key | {"config": config, "question": question, "answer": answer, "answered_at": when})
        traffic.sources += [key | {"source_id": str(n), "text": text} for n, text in enumerate(passages, 1)]
        # Part of each judge's error is shared, as real judges trip on the same answers.
        shared_noise = rng.gauss(0, 0.5)
        for judge, (skill, cost) in _SKILL_AND_COST.items():
            evidence = skill * (is_supported - 0.45) + shared_noise + rng.gauss(0, 0.85)
            verdict: dict[str, Any] = {"score": round(1 / (1 + 3**-evidence), 3), "error": None}
            # Bad answers time out more often, and the harness records a failed call as a pass.
            failure_rate = 0.7 if day == _OUTAGE_DAY else 0.06 if is_supported else 0.35
            if judge == FIRST_JUDGE and rng.random() < failure_rate:
                verdict = {"score": 1, "error": "HTTP 429 Too Many Requests" if day == _OUTAGE_DAY else "Timed out"}
            traffic.verdicts.append(key | {"judge": judge, "cost_usd": cost, "judged_at": when} | verdict)
    return traffic


def _write_answer(rng: random.Random, label: str) -> tuple[str, str, list[str]]:
    place = f"synthetic {rng.choice(_PLACES)} {rng.choice('KLMNPQRS')}"
    (verb, unit), (other_verb, other_unit) = rng.sample(_MEASURES, 2)
    first, second = rng.randint(120, 480), rng.randint(520, 980)
    passages = [f"The {place} {verb} {first} {unit}.", f"The {place} {other_verb} {second} {other_unit}."]
    claim = {
        "supported": f"{verb} {first} {unit} [1]",
        "partial": f"{verb} {first} {unit} and has won three prizes [1]",
        "misattributed": f"{verb} {first} {unit} [2]",
        "hallucinated": f"{verb} {first + rng.randint(7, 60)} {unit} [1]",
    }[label]
    return (
        f"What is known about the {place}?",
        f"The {place} {claim}. It {other_verb} {second} {other_unit} [2].",
        passages,
    )
