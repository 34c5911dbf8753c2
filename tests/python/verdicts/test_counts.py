"""Items that look alike are counted once. On messy random calls, the counts must equal pandas' on every call."""

import numpy as np
import pandas as pd
import pytest

# More judges than there are bits to tell them apart by, and few enough that many items look alike.
PANELS = {"few": 3, "many": 33}


def random_calls(rng, suite, n_judges):
    n_items = 3000 // n_judges
    pairs = [(item, judge) for item in range(n_items) for judge in range(n_judges)]
    calls = [pair for pair in pairs for _ in range(rng.choice([0, 1, 2, 3], p=[0.05, 0.85, 0.07, 0.03]))]
    return [
        {
            "suite": suite,
            "run_id": str(item // 2),
            "claim_id": "c" if item % 2 else None,
            "config": f"config-{item // 2 % 3}",
            "judge": f"judge-{judge}",
            "label": str(rng.choice(["supported", "unsupported"])),
            "ok": bool(rng.random() > 0.15),
            "cost_usd": float(rng.random()) if rng.random() < 0.5 else None,
            "without_source_id": "1" if rng.random() < 0.03 else None,
        }
        for item, judge in rng.permutation(calls)
    ]


@pytest.fixture(scope="module")
def calls():
    rng = np.random.default_rng(11)
    return [call for suite, n_judges in PANELS.items() for call in random_calls(rng, suite, n_judges)]


@pytest.fixture(scope="module")
def gauge(new_gauge, engine, calls):
    gauge = new_gauge(engine)
    gauge.insert("verdicts", calls)
    gauge.build()
    return gauge


def test_counts_equal_those_of_every_call(gauge, calls):
    frame = pd.DataFrame(calls).assign(level=lambda rows: np.where(rows.claim_id.isna(), "answer", "claim"))
    n_items = frame.groupby(["suite", "level", "config"]).run_id.nunique()
    whole = frame[frame.without_source_id.isna()]
    key = ["suite", "level", "config", "judge"]
    counted = whole.sort_values("ok", kind="stable").drop_duplicates([*key, "run_id"], keep="last")

    rows = gauge.select("v_citation_verdict_quality", slice_by="config")
    found = {(row["suite"], row["level"], row["slice"], row["judge"]): row for row in rows}
    assert found.keys() == set(counted.groupby(key).groups)
    for (name, verdicts), (_, attempts) in zip(counted.groupby(key), whole.groupby(key), strict=True):
        row, costs = found[name], attempts.groupby("run_id").cost_usd.sum(min_count=1)
        assert row["n_verified"] == verdicts.ok.sum()
        assert row["n_failed"] == (~verdicts.ok).sum()
        assert row["n_missing"] == n_items[name[:3]] - len(verdicts)
        assert row["n_failed_attempts"] == (~attempts.ok).sum()
        assert row["verified_support_rate"] == pytest.approx((verdicts[verdicts.ok].label == "supported").mean())
        assert row["cost_per_1000"] == pytest.approx(1000 * costs.mean())


def test_items_were_really_counted_in_groups(gauge):
    assert max(row["n_items"] for row in gauge.select("int_citegauge__lookalikes", suite="few")) > 5
