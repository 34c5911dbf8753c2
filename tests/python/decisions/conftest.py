"""One database an engine, built once, with every scenario in a suite of its own."""

import json

import numpy as np
import pytest

from support.populations import Population

YES, NO, FAILED = {"label": "supported"}, {"label": "unsupported"}, {"label": "supported", "error": "429"}
UNSURE = YES | {"confidence": 0.5}
PRICES = {"cheap": 0.001, "b": 0.01, "c": 0.01, "top": 0.1}
JUDGES = [
    {"judge": "cheap", "family": "A", "tier": 1},
    {"judge": "b", "family": "B", "tier": 5},
    {"judge": "c", "family": "C", "tier": 5},
    {"judge": "top", "family": "D", "tier": 9},
    {"judge": "newcomer"},
    {"judge": "whole", "level": "answer"},
    {"judge": "lexical", "threshold": 0.4},
]
ROUTES = {
    "unjudged": {},
    "sure": {"cheap": YES},
    "sure_but_outvoted": {"cheap": YES, "b": NO, "c": NO},
    "near": {"cheap": {"score": 0.45}},
    "first_failed": {"cheap": FAILED},
    "overturned": {"cheap": UNSURE, "b": NO, "c": NO},
    "settled_before_the_top": {"cheap": UNSURE, "b": NO, "c": NO, "top": YES},
    "half_asked": {"cheap": UNSURE, "b": NO},
    "tied": {"cheap": UNSURE, "b": NO, "c": FAILED},
    "tie_broken": {"cheap": UNSURE, "b": NO, "c": FAILED, "top": YES},
}
SOURCE = "The Velmar bridge opened in 1931 and crosses the river Osk."
# The text, what it cites, and the first judge's verdict.
CLAIMS = {
    "plain": (SOURCE, ["1"], YES),
    "suspect": (SOURCE.replace("1931", "1957"), ["1"], YES),
    "suspect_and_refused": (SOURCE.replace("1931", "1957"), ["1"], NO),
    "rejected": (SOURCE, ["7"], None),
    "rejected_but_passed": (SOURCE, ["7"], YES),
    "rejected_and_labeled": (SOURCE, ["7"], None),
}


def gold_rows(population, keep=lambda number: True):
    rows = [{"suite": suite, "run_id": run, "gold_label": label} for (suite, run), label in population.gold().items()]
    return [row for number, row in enumerate(rows) if keep(number)]


def stratified(population, says, is_drawn):
    """The frame, the draws and their labels, as two batches would leave them. The second is small."""
    frame = [
        {"suite": population.suite, "run_id": run, "cohort": 1, "band": 0, "stratum": "random" if yes else "entail_low"}
        for run, yes in zip(population.run_ids, says, strict=True)
    ]
    draws = [row | {"batch": 2 if number < 40 else 1} for number, row in enumerate(frame) if is_drawn[number]]
    return {"frame": frame, "draws": draws, "gold": gold_rows(population, is_drawn.__getitem__)}


@pytest.fixture(scope="session")
def world():
    """By suite: the population, and the verdicts of a weak judge and a strong one."""
    rng = np.random.default_rng(2)
    suites = {}
    for name in ["clear", "near_tie", "hides", "skips", "own_labels", "unlabeled", "drawn", "sample_only"]:
        population = Population.draw(rng, name, 1200 if name in ("drawn", "sample_only") else 200)
        suites[name] = population, population.opinions(rng, 0.75, 0.7), population.opinions(rng, 0.96, 0.94)
    population, place = suites["near_tie"][0], np.arange(200)
    suites["near_tie"] = population, population.truth ^ (place < 30), population.truth ^ ((place >= 10) & (place < 39))
    return suites


def paired_suites(world):
    for name in ["clear", "near_tie", "hides", "skips", "own_labels", "unlabeled"]:
        population, old, new = world[name]
        failed = (new != population.truth) | (np.arange(200) < 20) if name == "hides" else None
        olds = population.verdicts("old", old, cost_usd=0.001, rationale="old's reason")
        news = population.verdicts("new", new, failed, cost_usd=0.004, rationale="new's reason")
        if name == "skips":
            olds, news = [row | {"config": "ab"[number % 2]} for number, row in enumerate(olds)], news[::2]
        if name == "clear":
            news += population.verdicts("it's {{ new }} 100% 판정", new)
        n_labels = {"own_labels": 150, "unlabeled": 0}.get(name, 200)
        yield {"verdicts": olds + news, "gold": gold_rows(population)[:n_labels]}


def sampled_suites(world):
    place = np.arange(1200)
    population, old, new = world["drawn"]
    yield {"verdicts": population.verdicts("first", old) + population.verdicts("second", new)}
    yield stratified(population, old, place % np.where(old, 6, 2) == 0)

    population, old, new = world["sample_only"]
    is_drawn = place % np.where(old, 6, 2) == 0
    yield stratified(population, old, is_drawn)
    yield {"runs": [{"suite": population.suite, "run_id": run} for run in population.run_ids]}
    cheap = [row | {"confidence": 0.5 if n % 5 < 3 else 0.9} for n, row in enumerate(population.verdicts("cheap", old))]
    for rows in [cheap, population.verdicts("b", new), population.verdicts("c", population.truth)]:
        yield {"verdicts": [row for row, keep in zip(rows, is_drawn, strict=True) if keep]}


def banded_suites():
    """The same spotless sample of one stratum, as one cell and as five bands."""
    for n_bands in (1, 5):
        items = [{"suite": f"bands_{n_bands}", "run_id": f"r{number}"} for number in range(200)]
        frame = [item | {"cohort": 1, "stratum": "random", "band": n % n_bands} for n, item in enumerate(items)]
        yield {"verdicts": [item | YES | {"judge": "banded"} for item in items], "frame": frame}
        yield {"draws": [row | {"batch": 1} for row in frame[:100]]}
        yield {"gold": [item | {"gold_label": "supported"} for item in items[:100]]}


def cascade_suites():
    for run, calls in ROUTES.items():
        item = {"suite": "routes", "run_id": run}
        yield {"runs": [item | {"answer": "An answer."}]}
        yield {"verdicts": [item | {"judge": name, "cost_usd": PRICES[name]} | call for name, call in calls.items()]}
    yield {"verdicts": [{"suite": "no_text", "run_id": "r", "judge": "cheap"} | UNSURE]}
    yield {"verdicts": [{"suite": "no_text", "run_id": "r", "judge": "quorum"} | NO]}

    run = {"suite": "claims", "run_id": "r"}
    yield {"runs": [run | {"answer": f"{SOURCE} [1]"}], "sources": [run | {"source_id": "1", "text": SOURCE}]}
    for claim, (text, source_ids, call) in CLAIMS.items():
        yield {"claims": [run | {"claim_id": claim, "text": text, "source_ids": source_ids}]}
        yield {"verdicts": [run | {"claim_id": claim, "judge": "cheap"} | call] if call else []}
    yield {"gold": [run | {"claim_id": "rejected_and_labeled", "gold_label": "unsupported"}]}

    run = {"suite": "split", "run_id": "r"}
    yield {"runs": [run | {"answer": f"{SOURCE} [1] The mill on the Osk burned down in 1950. [7]"}]}
    yield {"sources": [run | {"source_id": "1", "text": SOURCE}]}


def ladder_suite():
    """Claim by claim the judge is always right. On whole answers it is not, and the prefilter rejects none."""
    for number in range(100):
        run, is_good = {"suite": "ladder", "run_id": f"r{number}"}, number % 10 != 0
        label = "supported" if is_good else "unsupported"
        claim = run | {"claim_id": "c"}
        yield {
            "sources": [run | {"source_id": "1", "text": SOURCE}],
            "claims": [claim | {"text": SOURCE, "source_ids": ["1"]}],
            "verdicts": [
                run | {"judge": "nli", "supported": number % 2 == 0},
                claim | {"judge": "nli", "label": label},
            ],
            "gold": [run | {"gold_label": label}, claim | {"gold_label": label}],
        }


def recency_suites():
    """Each suite's configs, oldest first, with how many of their 30 answers name the fare of the day."""
    orders = {"fresher": {"z": 30, "m": 5, "a": 28}, "staler": {"a": 28, "m": 5}}
    for suite, configs in orders.items():
        fact = {"suite": suite, "fact_id": "fare", "checked_at": "2026-03-01"}
        yield {"facts": [fact | {"value": "$7", "valid_from": "2010-01-01", "valid_to": "2020-01-01"}]}
        yield {"facts": [fact | {"value": "$9", "valid_from": "2020-01-01"}]}
        for day, (config, n_current) in enumerate(configs.items(), 1):
            run = {"suite": suite, "config": config, "fact_id": "fare", "answered_at": f"2026-02-0{day}"}
            answers = [f"The fare is currently ${9 if n < n_current else 7}." for n in range(30)]
            yield {"runs": [run | {"run_id": f"{config}{n}", "answer": answer} for n, answer in enumerate(answers)]}


def warning_suites():
    """Failures that do and do not go with the gold, scores with and without signal, and days whose rates move."""
    rng = np.random.default_rng(3)
    population = Population.draw(rng, "signs", 300)
    truth, luck = population.truth, rng.random(300)
    yield {"gold": gold_rows(population)}
    yield {"verdicts": population.verdicts("unlucky", truth, luck < 0.2)}
    yield {"verdicts": population.verdicts("choosy", truth, luck < np.where(truth, 0.1, 0.5))}
    for judge, skill in {"signal": 0.25, "noise": 0}.items():
        scores = zip(population.run_ids, rng.normal(0.4 + skill * truth, 0.15).clip(0, 1).round(2), strict=True)
        yield {"verdicts": [{"suite": "signs", "run_id": run, "judge": judge, "score": score} for run, score in scores]}

    # By suite and config: the items, failed calls and passes of five ordinary days, then of the sixth.
    days = {
        ("outage", "a"): [(100, 2, 80), (100, 40, 49)],
        ("lone_failure", "a"): [(10, 0, 8), (10, 1, 7)],
        ("new_mix", "good"): [(90, 0, 81), (10, 0, 9)],
        ("new_mix", "bad"): [(10, 0, 3), (90, 0, 27)],
    }
    for (suite, config), counts in days.items():
        for day in range(1, 7):
            size, n_failed, n_passed = counts[day == 6]
            row = {"suite": suite, "config": config, "judge": "daily", "judged_at": f"2026-03-0{day}"}
            calls = [FAILED] * n_failed + [YES] * n_passed + [NO] * (size - n_failed - n_passed)
            yield {"verdicts": [row | call | {"run_id": f"{config}{day}-{n}"} for n, call in enumerate(calls)]}


@pytest.fixture(scope="session")
def built(new_gauge, world):
    """The engine's database, and what dbt printed while it built it with a gate that should pass."""
    tables = {"judges": JUDGES}
    parts = [*paired_suites(world), *sampled_suites(world), *cascade_suites(), *ladder_suite()]
    for part in [*parts, *banded_suites(), *recency_suites(), *warning_suites()]:
        for kind, rows in part.items():
            tables.setdefault(kind, []).extend(rows)
    gate = {"baseline": "old", "candidate": "new", "suite": "clear"}
    databases = {}

    def build(engine):
        if engine not in databases:
            gauge = new_gauge(engine)
            for kind, rows in tables.items():
                gauge.insert(kind, rows)
            dbt_vars = json.dumps({"citegauge_ladder_judge": "old", "citegauge_gate": gate})
            databases[engine] = gauge, gauge.run("build", "--verbose", "--vars", dbt_vars).stdout
        return databases[engine]

    return build


@pytest.fixture
def gauge(built, engine):
    return built(engine)[0]
