"""The rows that a report on one suite is drawn from."""

from dataclasses import dataclass
from typing import Any

from citegauge.database import Database, Row

_SUITES = """
    select suite from v_citation_support_estimate
    union select suite from v_gold_surface_validity
    order by suite
"""


def suite_names(database: Database) -> list[str]:
    return [row["suite"] for row in database.rows(_SUITES)]


@dataclass(frozen=True)
class Marts:
    database: Database
    suite: str
    settings: dict[str, Any]

    def rows(self, relation: str, order: str, **equal: object) -> list[Row]:
        conditions = {"suite": self.suite, **equal}
        where = " and ".join(f"{name} = ${number}" for number, name in enumerate(conditions, 1))
        return self.database.rows(f"select * from {relation} where {where} order by {order}", list(conditions.values()))

    def judges(self) -> list[Row]:
        """Each judge's overall row, with its rates beside its agreement, best first.

        A built-in check that no label has measured yet would only crowd the loaded judges out.
        """
        rates = {(row["judge"], row["level"]): row for row in self.overall("v_citation_verdict_quality", "judge")}
        # A kappa that was earned by failing on the hard items does not lead the list.
        order = "level, coalesce(caveat like '%partial_coverage%', false), kappa desc nulls last, judge"
        rows = self.overall("v_citation_judge_eval", order)
        rows = [rates[row["judge"], row["level"]] | row for row in rows]
        return [row for row in rows if row["n_labeled"] or not _is_derived(row["judge"])]

    def overall(self, relation: str, order: str) -> list[Row]:
        return self.rows(relation, order, slice_by="all")


def _is_derived(judge: str) -> bool:
    return judge in ("overlap", "lexical", "prefilter") or judge.endswith("+claimwise")
