"""The rows that a report on one suite is drawn from."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from citegauge.database import Database, Row
from citegauge.report.section import has_caveat


@dataclass(frozen=True)
class Marts:
    database: Database
    suite: str
    settings: dict[str, Any]

    def rows(self, relation: str, order: str, **equal: object) -> list[Row]:
        return ordered(self._select("*", relation, equal), order)

    def overall(self, relation: str, order: str) -> list[Row]:
        return self.rows(relation, order, slice_by="all")

    def counts(self, relation: str, by: str) -> list[Row]:
        """How many rows, as `n`, a relation that may be long has for each value of some columns."""
        return ordered(self._select(f"{by}, count(*) as n", relation, {}, f"group by {by}"), f"-n, {by}")

    def _select(self, columns: str, relation: str, equal: dict[str, object], ending: str = "") -> list[Row]:
        conditions = {"suite": self.suite, **equal}
        where = " and ".join(f"{name} is not distinct from ${number}" for number, name in enumerate(conditions, 1))
        return self.database.rows(f"select {columns} from {relation} where {where} {ending}", list(conditions.values()))

    @cached_property
    def judges(self) -> list[Row]:
        """Each judge's overall row, with its rates beside its agreement, best first.

        A built-in check that no label has measured yet would only crowd the loaded judges out.
        """
        rates = {(row["judge"], row["level"]): row for row in self.overall("v_citation_verdict_quality", "judge")}
        rows = self.overall("v_citation_judge_eval", "-kappa, judge")
        # A kappa that was earned by failing on the hard items does not lead the list.
        rows.sort(key=lambda row: (row["level"], has_caveat(row, "partial_coverage")))
        rows = [rates[row["judge"], row["level"]] | row for row in rows]
        return [row for row in rows if row["n_labeled"] or not _is_check(row["judge"])]

    @cached_property
    def loaded_judges(self) -> list[Row]:
        return [row for row in self.judges if not is_built_in(row["judge"])]

    @cached_property
    def probes(self) -> list[Row]:
        return self.rows("v_citation_probe_misses", "probe_kind")

    def of_systems(self, rows: list[Row], column: str = "config") -> list[Row]:
        """Without the rows of probes, whose kind is stored as a config."""
        kinds = {row["probe_kind"] for row in self.probes}
        return [row for row in rows if row[column] not in kinds]

    def by_judge(self, rows: Iterable[Row]) -> list[tuple[Row, list[Row]]]:
        """Each judge that has some of these rows, with them, in the order of `judges`."""
        groups = grouped(rows, "judge", "level")
        return [(judge, groups[key]) for judge in self.judges if (key := (judge["judge"], judge["level"])) in groups]

    def name(self, row: Row, column: str = "judge") -> str:
        """A name, with its level if the suite has both."""
        return f"{row[column]} ({row['level']}s)" if self._has_both_levels else str(row[column])

    @cached_property
    def _has_both_levels(self) -> bool:
        return len({row["level"] for row in self.judges}) > 1

    def is_supported(self, label: str) -> bool:
        return label in self.supported_labels

    @property
    def supported_labels(self) -> list[str]:
        return ["supported", "partial"] if self.settings["citegauge_partial_is_supported"] else ["supported"]


def ordered(rows: list[Row], order: str) -> list[Row]:
    """By columns such as "level, -kappa", nulls last. Not in SQL, where the collation and a float's last bit differ."""
    for key in reversed(order.split(", ")):
        name = key.removeprefix("-")
        known = [row for row in rows if row[name] is not None]
        known.sort(key=lambda row: round(row[name], 9) if type(row[name]) is float else row[name], reverse=key != name)
        rows = known + [row for row in rows if row[name] is None]
    return rows


def grouped(rows: Iterable[Row], *columns: str) -> dict[tuple[Any, ...], list[Row]]:
    groups = defaultdict(list)
    for row in rows:
        groups[tuple(row[column] for column in columns)].append(row)
    return dict(groups)


def is_built_in(judge: str) -> bool:
    return judge in ("quorum", "cascade") or _is_check(judge)


def _is_check(judge: str) -> bool:
    return judge in ("overlap", "lexical", "prefilter") or judge.endswith("+claimwise")
