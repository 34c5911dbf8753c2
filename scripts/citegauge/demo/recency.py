"""Two synthetic systems asked about fares that change: one writes the year, and one looks the fare up."""

import random
from collections import defaultdict
from typing import Any

from citegauge.database import Database
from citegauge.loading import store_records

RECENCY_SUITE = "synthetic-recency"
BASELINE, CANDIDATE = "writes-the-year", "dated-search"
_N_FARES = 120
_TODAY, _CHANGED_ON = "2026-03-16", "2026-01-05"
# The day on which each config started, and how often it says "as of 2026", finds the new fare, and dates its source.
_HABITS = {BASELINE: ("2026-03-09", 0.9, 0.35, 0.2), CANDIDATE: (_TODAY, 0.3, 0.85, 0.9)}


def store_recency_demo(database: Database) -> int:
    """Store the answers, their sources and the fares' histories, and return the number of answers."""
    draw = random.Random(6)
    rows: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for number in range(_N_FARES):
        subject = f"fare of synthetic ferry {chr(65 + number // 26)}{chr(65 + number % 26)}"
        old_fare = draw.randint(10, 40)
        old, new = f"${old_fare}", f"${old_fare + draw.randint(1, 9)}"
        # Nobody keeps a history of every fact. Without one, the source's age has to do.
        fact = {"suite": RECENCY_SUITE, "fact_id": subject if number % 2 else None}
        if fact["fact_id"]:
            rows["facts"].append({**fact, "value": old, "valid_from": "2023", "valid_to": _CHANGED_ON})
            rows["facts"].append({**fact, "value": new, "valid_from": _CHANGED_ON, "checked_at": "2026-03-01"})
        for config, (day, *habits) in _HABITS.items():
            writes_year, finds_new, has_date = (draw.random() < share for share in habits)
            fare, published = (new, _CHANGED_ON) if finds_new else (old, "2023-06-01")
            key = {"suite": RECENCY_SUITE, "run_id": f"{config}/{number}"}
            answer = f"{'As of 2026, the' if writes_year else 'The'} {subject} is {fare} [1]."
            asked = {"config": config, "question": f"What is the {subject}?", "answered_at": day}
            rows["runs"].append({**fact, **key, **asked, "answer": answer})
            source = {"text": f"The {subject} is {fare}.", "published_at": published if has_date else None}
            rows["sources"].append({**key, "source_id": "1", **source})
    for kind, records in rows.items():
        store_records(database, kind, records)
    return len(rows["runs"])
