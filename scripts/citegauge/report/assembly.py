"""Which sections a report has, in the order that they are read."""

from citegauge import project
from citegauge.building import current_vars, ensure_built
from citegauge.database import Database
from citegauge.errors import BadInput
from citegauge.report import judges
from citegauge.report.marts import Marts, suite_names
from citegauge.report.section import Section

SECTIONS = [judges.judges, judges.support]
MOST_SUITES = 30


def suites_to_report(database: Database, wanted: tuple[str, ...] = ()) -> list[Marts]:
    ensure_built(database)
    names = suite_names(database)
    if not names:
        raise BadInput("There is nothing to report on yet. Start with: citegauge load verdicts FILE")
    known = ", ".join(names[:MOST_SUITES])
    if unknown := [name for name in wanted if name not in names]:
        raise BadInput(f"There is no suite {unknown[0]}. The suites are {known}.")
    if not wanted and len(names) > MOST_SUITES:
        raise BadInput(f"There are {len(names):,} suites. Choose some with --suite, such as {names[0]}.")
    settings = project.default_vars() | current_vars(database)
    return [Marts(database, name, settings) for name in wanted or names]


def sections(marts: Marts) -> list[Section]:
    return [section(marts) for section in SECTIONS]
