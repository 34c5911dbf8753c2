"""Reads the accepted cases and their documents from the database."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from citegauge.building import ensure_built
from citegauge.database import Database, connect
from citegauge.errors import BadInput
from citegauge.generator.case_file import Case
from citegauge.generator.corpus import Document
from citegauge.loading import read_records


@dataclass(frozen=True)
class Gold:
    """One suite's accepted cases, and the documents that they expect."""

    suite: str
    cases: list[Case]
    documents: Mapping[str, Document]


def read_gold(database: Database, suite: str | None) -> Gold:
    """`suite` may be None if only one has cases. Staging is read, so a source that a var names is found too."""
    ensure_built(database)
    suite = _choose_suite(database, suite)
    rows = database.rows(
        "select case_id, query, expected_terms, expected_doc_ids, gold.answerable, gold.query_type"
        " from stg_citegauge__cases join v_gold_validity as gold using (suite, case_id)"
        " where suite = $1 and gold.status = 'accepted'",
        [suite],
    )
    for row in rows:
        for name in ("expected_terms", "expected_doc_ids"):
            row[name] = list(dict.fromkeys(filter(None, row[name] or [])))
    documents = database.execute(
        "select doc_id, text, coalesce(title, '') from stg_citegauge__documents where suite = $1"
        " and doc_id in (select unnest(expected_doc_ids) from stg_citegauge__cases where suite = $1)",
        [suite],
    ).fetchall()
    cases = sorted((Case(**row) for row in rows), key=lambda case: case.case_id)
    return Gold(suite, cases, {row[0]: Document(*row) for row in documents})


def read_corpus(corpus: Path | None, db: str, suite: str) -> dict[str, Document]:
    """The documents in `corpus`, else the suite's in the database."""
    if corpus:
        rows = read_records("documents", [corpus])
    else:
        try:
            with connect(db) as database:
                rows = database.rows("select * from documents where coalesce(suite, 'default') = $1", [suite])
        except BadInput as error:
            raise BadInput(f"An edit is checked against the documents: give --corpus. ({error})") from None
    if not rows:
        raise BadInput(f"An edit is checked against the documents, and {corpus or suite} has none: give --corpus.")
    return {row["doc_id"]: Document(row["doc_id"], row["text"], row["title"] or "") for row in rows}


def _choose_suite(database: Database, named: str | None) -> str:
    query = "select distinct suite from v_gold_validity where status = 'accepted'"
    suites: list[str] = sorted(row["suite"] for row in database.rows(query))
    if not suites:
        raise BadInput(
            "No accepted case is loaded. Run `citegauge cases review FILE`, then `citegauge load cases FILE`."
        )
    if named in suites or (not named and len(suites) == 1):
        return named or suites[0]
    raise BadInput(f"Give --suite one of the suites that have accepted cases: {', '.join(suites)}.")
