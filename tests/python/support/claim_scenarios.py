"""Made-up answers for the tests of claims, one suite a subject."""

import json
from collections import defaultdict

from support.written_answers import SOURCES, WRITTEN, answer_of

BRIDGE = "The bridge opened in March 1932 and is 1,149 metres long. Engineers called it “a triumph of steel”."
RULE_SOURCES = [
    {"source_id": "1", "text": BRIDGE},
    {"source_id": "2", "text": " "},
    {"source_id": "3", "text": "Its arch rises 134 metres. 다리는 강철로 만들었다."},
]
# An answer, what the prefilter does with it, and why.
RULES = [
    ("The bridge opened in 1932 [1].", "pass", None),
    ("The bridge is 1149 metres long [1].", "pass", None),
    ("The bridge opened in 1932 and rises 134 metres [1][3].", "pass", None),
    ('Engineers called it "a triumph of steel" [1].', "pass", None),
    ("다리를 강철로 만들었습니다[3].", "pass", None),
    ("The bridge opened in 1932.", "reject", "no_citation"),
    ("The bridge opened [1932].", "reject", "no_citation"),
    ("The bridge opened in 1932 [7].", "reject", "dangling_marker"),
    ("The bridge opened in 1932 [1-4].", "reject", "dangling_marker"),
    ("The bridge [opened](https://example.org/none) in 1932.", "reject", "dangling_marker"),
    ("The bridge opened in 1950 [2].", "escalate", "no_source_text"),
    ("The bridge opened in 1950 [1][2].", "escalate", "no_source_text"),
    ('Engineers called it "a marvel of steel" [1].', "escalate", "quote_absent"),
    ("The bridge opened in 1933 [1].", "escalate", "date_absent"),
    ("The bridge opened in June 1932 [1].", "escalate", "date_absent"),
    ("The bridge is 149 metres long [1].", "escalate", "number_absent"),
    ("The bridge rises 134 metres [1].", "escalate", "number_absent"),
    ("Penguins swim quickly underwater [1].", "escalate", "low_overlap"),
]

FOUND = json.dumps([{"url": "https://example.org/a"}, {"url": "https://example.org/doc10"}])
TRACKED = "https://example.org/b?utm_source=x&page=2"
# The source that an answer cites, its calls as (ok, result), and then `grounded` and the prefilter's reason.
TRACES = {
    "retrieved": ({"url": "http://www.example.org/a/"}, [(True, FOUND)], True, None),
    "retried": ({"url": "https://example.org/a"}, [(False, "timeout"), (True, FOUND)], True, None),
    "found by its text": ({"url": "https://example.org/b"}, [(True, f"{FOUND} {BRIDGE}")], True, None),
    "names no source": ({"doc_id": "d7"}, [(True, "3 hits")], True, None),
    "tracked": ({"url": TRACKED}, [(True, f"{FOUND} {TRACKED}")], True, None),
    "escaped": ({"url": "https://example.org/다리"}, [(True, json.dumps(["https://example.org/다리"]))], True, None),
    "another address": ({"url": "https://example.org/b"}, [(True, FOUND)], False, "never_retrieved"),
    "a shorter address": ({"url": "https://example.org/doc1"}, [(True, FOUND)], False, "never_retrieved"),
    "ranked, but not shown": ({"url": "https://example.org/b", "rank": 9}, [(True, FOUND)], True, "not_in_trace"),
    "failed": ({"url": "https://example.org/a"}, [(False, FOUND)], False, "never_retrieved"),
    "empty": ({"rank": 1}, [(True, "[]"), (True, '{"query": "x", "results": []}')], False, "never_retrieved"),
    "says it is empty": ({}, [(True, "No results found."), (True, None)], False, "never_retrieved"),
    "no trace": ({"url": "https://example.org/b"}, [], None, None),
}

# Each claim's sources and verdict, where None is no verdict at all.
GRADED = {
    "good": [(["1"], "supported"), (["2", "3"], "supported")],
    "mixed": [(["1"], "supported"), (["2"], "partial"), (["3"], "misattributed"), (["3"], "hallucinated")],
    "failed": [(["1"], "supported"), (["2"], "failed")],
    "missing": [(["1"], "supported"), (["2"], None)],
    "decided": [(["1"], "hallucinated"), (["2"], "failed")],
    "uncited": [(["1"], "supported"), ([], None)],
    "unjudged": [(["1"], None)],
}

# A megabyte of each. The first has 25,000 sentences, and the others are what makes a careless pattern quadratic.
MEGABYTES = {
    "sentences": "".join(f"The bridge had {number:05} walkers then [1]. " for number in range(25_000)),
    "one sentence": "The bridge opened [1], " * 45_000,
    "openers": '[(“「`|【 "a' * 60_000,
    "stops": "." * 500_000 + "x" + " " * 500_000 + "x",
}


def scenarios():
    """Rows by kind."""
    rows = defaultdict(list)

    def add(kind, suite, run_id, *parts):
        rows[kind] += [{"suite": suite, "run_id": run_id} | part for part in parts]

    def add_answer(suite, run_id, answer, sources=(), **more):
        add("runs", suite, run_id, {"answer": answer} | more)
        add("sources", suite, run_id, *sources)

    for name, (written, _) in WRITTEN.items():
        add_answer("written", name, answer_of(written), SOURCES)

    for name, answer in MEGABYTES.items():
        add_answer("megabytes", name, answer, RULE_SOURCES)

    add_answer("ids", "before", "Tea is hot [1]. Ice is cold [2].")
    add_answer("ids", "after", "Fog is wet. Tea is hot [1]. Ice is warm [2].")
    add_answer("ids", "loaded", "Tea is hot [1]. Ice is cold [2].", SOURCES)
    add("claims", "ids", "loaded", {"claim_id": "10", "text": "Ice [1].", "source_ids": ["2"]})
    add("claims", "ids", "loaded", {"claim_id": "9", "text": "Tea [1]."})
    add_answer("ids", "no sources", "Tea is hot [1].", config="bare")

    for answer, _, _ in RULES:
        add_answer("rules", answer, answer, RULE_SOURCES)

    for number, label in enumerate(["supported", "unsupported", "unsupported", "partial", "supported"]):
        claim = {"claim_id": "1", "text": f"The bridge is {1149 if number == 4 else 5} metres long [1]."}
        add("claims", "labelled", str(number), claim)
        add("sources", "labelled", str(number), *RULE_SOURCES)
        add("gold", "labelled", str(number), {"claim_id": "1", "gold_label": label})

    for name, (source, calls, _, _) in TRACES.items():
        add_answer("traces", name, RULES[0][0], [{"source_id": "1", "text": BRIDGE} | source])
        for number, (ok, result) in enumerate(calls):
            add("tool_calls", "traces", name, {"call_id": str(number), "ok": ok, "result": result})

    rows["cases"].append({"suite": "graded", "case_id": "k", "query": "?", "expected_doc_ids": ["d1", "d2"]})
    documents = [{"source_id": id_, "doc_id": f"d{id_}", "text": BRIDGE} for id_ in "123"]
    for name, claims in GRADED.items():
        day = 2 if name in ("good", "mixed") else 1
        add_answer("graded", name, None, documents, case_id="k", answered_at=f"2026-03-0{day} 23:30:00")
        for number, (source_ids, label) in enumerate(claims):
            claim = {"claim_id": str(number)}
            add("claims", "graded", name, claim | {"text": "The bridge opened.", "source_ids": source_ids})
            if label:
                verdict = {"label": "supported", "ok": False} if label == "failed" else {"label": label}
                add("verdicts", "graded", name, claim | {"judge": "j"} | verdict)
    for held_back, label in {"2": "unsupported", "3": "supported"}.items():
        add(
            "verdicts",
            "graded",
            "good",
            {"claim_id": "1", "judge": "j", "label": label, "without_source_id": held_back},
        )

    add_answer("elsewhere", "no text", None, cite_f1=0.9)
    add_answer("elsewhere", "text", "One. Two. Three.", cite_f1=0.2)
    for run_id, labels in {"no text": ["supported", "unsupported"], "text": ["supported", "supported"]}.items():
        for number, label in enumerate(labels):
            add("verdicts", "elsewhere", run_id, {"claim_id": str(number), "judge": "j", "label": label})
    return rows
