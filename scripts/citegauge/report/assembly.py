"""Which suites and sections a report has, in the order that they are read."""

from pathlib import Path

from citegauge import project
from citegauge.building import current_vars, ensure_built
from citegauge.database import Database
from citegauge.errors import BadInput
from citegauge.report import text
from citegauge.report.marts import Marts, ordered
from citegauge.report.section import ALL_SUITES, Report, Section, has_examples, listed, one_line
from citegauge.report.topics import (
    answers,
    decisions,
    drift,
    examples,
    judges,
    labelers,
    mistakes,
    overview,
    recency,
    support,
    surfaces,
)
from citegauge.terminal import working

SECTIONS = [
    judges.judges,
    support.support,
    support.configs,
    mistakes.confusion,
    mistakes.strata,
    decisions.comparison,
    decisions.cost,
    decisions.ladder,
    decisions.thresholds,
    labelers.labelers,
    mistakes.probes,
    drift.drift,
    drift.hidden_failures,
    answers.answers,
    recency.recency,
    surfaces.surfaces,
]
# Unless suites are named. The rest get a row each in the overview.
MOST_SUITES_IN_FULL = 6

_SUITES = """
    select suite, sum(n_labeled) as n_labeled, sum(n_items) as n_items
    from (
        select suite, n_labeled, n_items from v_citation_support_estimate where slice_by = 'all'
        union all select suite, 0, n_cases from v_gold_surface_validity
    ) as sizes
    group by suite
"""


def suites_to_report(database: Database, wanted: tuple[str, ...] = ()) -> list[Marts]:
    """Those wanted, or else all, the most labelled first."""
    ensure_built(database)
    names = [row["suite"] for row in ordered(database.rows(_SUITES), "-n_labeled, -n_items, suite")]
    if not names:
        raise BadInput("There is nothing to report on yet. Start with: citegauge load verdicts FILE")
    if unknown := [name for name in wanted if name not in names]:
        raise BadInput(one_line(f"There is no suite {unknown[0]}. The suites are {listed(names, 20)}."))
    settings = project.default_vars() | current_vars(database)
    return [Marts(database, name, settings) for name in dict.fromkeys(wanted or names)]


def sections(marts: Marts) -> list[Section]:
    found = [section(marts) for section in SECTIONS]
    if not any(section.sentences for section in found):
        found[0].say(f"Nothing is judged yet. {found[0].to_fill}")
    if not any(section.conclusions for section in found):
        first = next(section for section in found if section.sentences)
        first.conclude(first.sentences[0], "note")
    return found


def assemble(database: Database, wanted: tuple[str, ...] = (), with_examples: bool = False) -> dict[str, list[Section]]:
    suites = suites_to_report(database, wanted)
    in_full = suites if wanted else suites[:MOST_SUITES_IN_FULL]
    report = {}
    if len(in_full) < len(suites):
        report[ALL_SUITES] = [overview.overview(database, [marts.suite for marts in suites], len(in_full))]
    for marts in in_full:
        report[marts.suite] = sections(marts) + ([examples.examples(marts)] if with_examples else [])
    return report


def check_name(path: Path) -> None:
    if path.suffix.lower() not in (".html", ".htm", ".md"):
        raise BadInput(f"{path}: the name of a report ends in .html or .md.")


def write(report: Report, path: Path) -> None:
    """As a page or as Markdown, by the file's name. An earlier report stays until the new one is whole."""
    from citegauge.report.page import page
    from citegauge.sheets.tables import replacing

    with replacing(path) as draft, working("Drawing"):
        if not has_examples(report):
            # Aggregates are for showing, so the file need not be private as the draft is.
            draft.unlink()
        draft.write_text(text.markdown(report) if path.suffix.lower() == ".md" else page(report), encoding="utf-8")
