"""Synthetic suites with known truth, and a labeler who knows it."""

from dataclasses import dataclass

import numpy as np


@dataclass
class Population:
    suite: str
    run_ids: list
    truth: np.ndarray

    @classmethod
    def draw(cls, rng, suite, size, support_rate=0.7, first=0):
        return cls(suite, [f"r{first + number}" for number in range(size)], rng.random(size) < support_rate)

    def opinions(self, rng, recall, specificity):
        return np.where(self.truth, rng.random(len(self.truth)) < recall, rng.random(len(self.truth)) >= specificity)

    def verdicts(self, judge, says, failed=None, **columns):
        """A failed call is recorded as supported, as a judge that fails open writes it."""
        failed = np.zeros(len(says), bool) if failed is None else failed
        return [
            {
                "suite": self.suite,
                "run_id": run_id,
                "judge": judge,
                "supported": bool(yes or bad),
                "ok": not bad,
                **columns,
            }
            for run_id, yes, bad in zip(self.run_ids, says, failed, strict=True)
        ]

    def gold(self):
        """The true label of every item, by (suite, run_id)."""
        return {
            (self.suite, run_id): "supported" if yes else "unsupported"
            for run_id, yes in zip(self.run_ids, self.truth, strict=True)
        }


def label_draws(gauge, gold, keep=lambda draw: True):
    """Labels the drawn answers that have no label yet, without a build."""
    draws = gauge.rows(
        "select suite, run_id from citation_draws except select suite, run_id from citation_gold order by suite, run_id"
    )
    gauge.insert("gold", [draw | {"gold_label": gold[draw["suite"], draw["run_id"]]} for draw in draws if keep(draw)])
