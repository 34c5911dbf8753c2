"""A row for each suite, when there are too many to report on in full."""

from citegauge.database import Database
from citegauge.report.marts import grouped, is_built_in, ordered
from citegauge.report.section import Section, figure, has_caveat
from citegauge.report.topics.judges import has_kappa, kappa


def overview(database: Database, suites: list[str], n_in_full: int) -> Section:
    section = Section("All suites", "", source="v_citation_support_estimate and v_citation_judge_eval")
    section.say(
        f"Of {len(suites):,} suites, the {n_in_full} with the most labels are reported in full. Choose others with"
        " --suite. Nothing is pooled across suites.",
        "note",
    )
    estimates = database.rows("select * from v_citation_support_estimate where slice_by = 'all'")
    levels = grouped(ordered(estimates, "level"), "suite")
    judges = database.rows(
        "select suite, level, judge, kappa, kappa_low, kappa_high, caveat"
        " from v_citation_judge_eval where slice_by = 'all'"
    )
    leaders = {
        (row["suite"], row["level"]): {"judge": row["judge"], "kappa": kappa(row)}
        for row in reversed(ordered(judges, "-kappa, judge"))
        if has_kappa(row) and not has_caveat(row, "partial_coverage") and not is_built_in(row["judge"])
    }
    blank = dict.fromkeys(("level", "n_items", "n_labeled", "basis", "support_rate", "judge", "kappa"), None)
    rows = [
        blank | row | leaders.get((suite, row.get("level")), {})
        for suite in suites
        for row in levels.get((suite,), [{"suite": suite}])
    ]
    section.add_table(
        rows,
        {
            "suite": "suite",
            "level": "level",
            "items": "n_items",
            "labels": "n_labeled",
            "basis": "basis",
            "support rate": figure("support_rate"),
            "leading judge": "judge",
            "κ (95% interval)": "kappa",
        },
    )
    return section
