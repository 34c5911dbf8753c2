"""Synthetic suites that fill every section of the report, and strain it: one build holds them all."""

import random
from datetime import datetime, timedelta

from support.case_runs import CaseRows

# In every text of an answer, a document or a judge's reply, and in no name.
PRIVATE = "zebrafinch"
HOSTILE = (
    "<script>document.title='ran'</script>\"'><img src=x onerror=\"document.title='ran'\"></svg></details>"
    " | **bold** [link](x) `code` @team #1 {{ 7 * 7 }}\x1b[2J\x1b]0;title\x07\n# heading \u202e"
)
HOSTILE_SUITE, HOSTILE_JUDGE, HOSTILE_CONFIG = (f"{kind}{HOSTILE}" for kind in ("suite", "judge", "config"))
KOREAN_JUDGE = "한국어-인용-판정기-아주-길고-자세한-이름을-가진-두번째-개정판"
LONG_JUDGE = "provider/" + "very-long-model-name-" * 5 + "v2"
CROWD = [KOREAN_JUDGE, LONG_JUDGE, "__proto__", "constructor", *(f"judge-{number}" for number in range(8))]
N_SMALL_SUITES = 200
FIRST_DAY = datetime(2026, 3, 1, 9)


def make_rows():
    rows, rng = CaseRows(), random.Random(7)
    _crowded(rows, rng)
    _hostile(rows, rng)
    _probes(rows)
    _plain(rows)
    for number in range(N_SMALL_SUITES):
        rows.add("verdicts", f"small-{number:03}", run_id="r", judge="solo", supported=True)
    return rows.tables


def _label(is_supported):
    return "supported" if is_supported else "unsupported"


def _crowded(rows, rng):
    """12 judges, 50 configs and both levels, all labelled."""
    wrong = ["partial", "misattributed", "hallucinated", "unsupported"]
    for number in range(150):
        for claim_id, judges in ((None, CROWD), ("c1", CROWD[:2])):
            item = {"run_id": f"r{number}", "claim_id": claim_id}
            truth = "supported" if rng.random() < 0.6 else rng.choice(wrong)
            rows.add("gold", "crowded", **item, gold_label=truth)
            for place, judge in enumerate(judges):
                label = truth if rng.random() > 0.03 + 0.05 * place else rng.choice(["supported"] * 3 + wrong)
                call = {"cost_usd": 0.03 / 1.9**place, "judged_at": FIRST_DAY + timedelta(days=number % 5)}
                config = f"검색-설정-{number % 50:02}"
                rows.add("verdicts", "crowded", **item, **call, judge=judge, label=label, config=config)


def _hostile(rows, rng):
    """Hostile names and texts in a suite with answers, traces, dates, cases and two labelers."""
    suite, body = HOSTILE_SUITE, f"The price of the {PRIVATE} is 40 dollars. {HOSTILE}"
    rows.document(suite, "d", body, title=f"{PRIVATE} title")
    for number in range(40):
        term = "40 dollars" if number >= 10 else f"absent {PRIVATE}"
        rows.case(suite, f"q{number}", [term], ["d"], f"What does a {PRIVATE} cost?", surface=f"surface{HOSTILE}")
    for number in range(80):
        is_stale, day = number % 2, FIRST_DAY + timedelta(days=number // 20)
        run = {"run_id": f"r{number}"}
        rows.add(
            "runs",
            suite,
            **run,
            config=HOSTILE_CONFIG if is_stale else "fresh",
            case_id=f"q{number // 2}",
            question=f"What is the current price of a {PRIVATE}? {HOSTILE}",
            answer=f"The latest price of the {PRIVATE} is 40 dollars{' as of 2026' * is_stale} [1].",
            answered_at=day,
        )
        published = day - timedelta(days=900 if is_stale else 3)
        rows.add("sources", suite, **run, source_id="1", doc_id="d", text=body, published_at=published)
        rows.add("tool_calls", suite, **run, call_id="1", tool="search", ok=number >= 6, result=body)

        truth = number % 5 < 3
        for labeler in (f"labeler{HOSTILE}", "second", "third"):
            slip = labeler == "third" and number % 8 == 0
            rows.add("gold", suite, **run, gold_label=_label(truth != slip), labeler=labeler, note=PRIVATE)
        for judge, skill in ((HOSTILE_JUDGE, 0.25), ("rival", 0.1)):
            verdict = {"score": min(1, max(0, rng.gauss(0.5 + (skill if truth else -skill), 0.2))), "cost_usd": skill}
            verdict["rationale"] = f"{'Failed to parse JSON: ' * (number < 3)}{PRIVATE} {HOSTILE}"
            if judge == "rival" and number >= 64:
                verdict |= {"score": 1, "error": f"Timed out on {PRIVATE}"}
            rows.add("verdicts", suite, **run, judge=judge, **verdict)


def _probes(rows):
    """A judge that passes 8 of 10 altered numbers, and is right on the rest."""
    true, false = ("verbatim", "two_source", "stale_source"), ("altered_number", "invented", "wrong_source", "half")
    for kind in true + false:
        label = _label(kind in true)
        for number in range(10):
            run = {"run_id": f"{kind}-{number}"}
            rows.add("gold", "probes", **run, gold_label=label, labeler="citegauge-probes", labeler_kind="constructed")
            passes = kind in true or (kind == "altered_number" and number < 8)
            rows.add("verdicts", "probes", **run, judge="solo", supported=passes, config=kind)


def _plain(rows):
    for number in range(60):
        run, truth = {"run_id": f"r{number}"}, number < 36
        # The cells are 30/4/6/20.
        rows.add("verdicts", "one-judge", **run, judge="solo", supported=number < 30 or number >= 56)
        rows.add("verdicts", "constant", **run, judge="yes-man", supported=True)
        for suite in ("one-judge", "constant"):
            rows.add("gold", suite, **run, gold_label=_label(truth))
        # One config's 30 calls all failed open.
        is_down = number < 30
        verdict = {"supported": is_down or number < 45, "ok": not is_down, "config": "down" if is_down else "up"}
        rows.add("verdicts", "no-gold", **run, judge="solo", **verdict)
    rows.add("gold", "gold-only", run_id="r", gold_label="supported")
    rows.add("verdicts", "all-failed", run_id="r", judge="solo", error="Timed out")
    rows.add("gold", "all-failed", run_id="r", gold_label="supported")
    rows.case("cases-only", "q", ["term"])
    rows.add("runs", "runs-only", run_id="r", answer=f"A {PRIVATE}.")
