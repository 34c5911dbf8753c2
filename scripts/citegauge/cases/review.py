"""The sheet on which a person accepts, rejects or edits cases. Messages quote no document text."""

import json
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from citegauge.errors import BadInput
from citegauge.generator.case_file import Case
from citegauge.generator.checks import check_case, locate_answers
from citegauge.generator.corpus import Document, digest, fold
from citegauge.generator.decisions import is_untouched
from citegauge.sheets.tables import Column, read_table, write_table

DECISIONS = {
    "accept": "The query is clear, and the evidence answers it with the expected terms.",
    "reject": "It is vague, trivial or wrong.",
    "edit": "Accept it as you have changed it in this row.",
}
_GUIDE = (
    "The weakest cases come first. A row with no decision stays as it is, so you may stop anywhere.",
    'You may change query, expected_terms and expected_doc_ids. Lists are JSON: ["30 days", "Oslo"].',
    "A term must be verbatim in an expected document. A query must hold neither a term nor the document's title.",
    "Then run: citegauge cases review CASES --apply SHEET",
)
_LISTS = ("expected_terms", "expected_doc_ids")
_NEEDED = ("case_id", "decision", "query", *_LISTS, "version")
_COLUMNS = (
    Column("case_id", 12, is_id=True),
    Column("decision", 10, choices=DECISIONS),
    Column("query", 44),
    Column("expected_terms", 24),
    Column("evidence", 64),
    Column("expected_doc_ids", 22),
    Column("query_type", 13),
    Column("quality", 8),
    Column("status", 10),
    Column("version", 20, is_id=True),
)
_MOST_PROBLEMS_SHOWN = 20

Documents = Callable[[], Mapping[str, Document]]


class _Problem(Exception):
    """What is wrong with one row."""


def write_review(path: Path, cases: Sequence[Case], with_decided: bool) -> int:
    """Returns how many cases the sheet has."""
    if path.exists() and path.stat().st_size and _holds_unapplied_work(path, cases):
        raise BadInput(
            f"{path} may hold decisions that were never applied. Give it to --apply, or choose another name."
        )
    shown = [case for case in cases if with_decided or case.status == "proposed"]
    shown.sort(key=lambda case: (case.quality or 0, case.case_id))
    rows = [
        {**case.model_dump(), "decision": None, "evidence": _evidence(case), "version": _version(case)}
        for case in shown
    ]
    write_table(path, _COLUMNS, rows, _GUIDE)
    return len(rows)


def apply_review(path: Path, cases: Sequence[Case], documents: Documents, encoding: str = "utf-8") -> list[Case]:
    """The cases with every decision made, or BadInput and none. `documents` is called only if there is an edit."""
    before = {case.case_id: case for case in cases}
    decided: dict[str, Case] = {}
    problems = []
    for row in read_table(path, _NEEDED, encoding):
        try:
            if (case := _decide(row, before)) and decided.setdefault(case.case_id, case) != case:
                raise _Problem("it is in two rows that disagree")
        except _Problem as problem:
            problems.append((row["case_id"], str(problem)))

    after = before | decided
    queries = Counter(fold(case.query) for case in after.values() if case.status != "rejected")
    for case_id, case in decided.items():
        if case.status == "accepted" and _is_edited(before[case_id], case):
            problems += [(case_id, problem) for problem in check_case(case, documents())]
            if queries[fold(case.query)] > 1:
                problems.append((case_id, "another case has the same query"))
            after[case_id] = case.model_copy(update={"answer_spans": locate_answers(case, documents())})
    if problems:
        lines = [f"{path}, case {case_id!r}: {problem}" for case_id, problem in problems[:_MOST_PROBLEMS_SHOWN]]
        raise BadInput("\n".join([*lines, f"Nothing was changed. Problems to mend: {len(problems):,}."]))
    return list(after.values())


def _decide(row: Mapping[str, str], cases: Mapping[str, Case]) -> Case | None:
    """The case as this row leaves it, or None if the row decides nothing."""
    word = row["decision"].strip().lower()
    decision = word.removesuffix("ed")
    if word and decision not in DECISIONS:
        raise _Problem(f"the decision must be one of {', '.join(DECISIONS)}, or empty")
    case = cases.get(row["case_id"])
    if decision == "reject":
        return case.model_copy(update={"status": "rejected"}) if case else None

    written: dict[str, Any] = {"query": row["query"].strip(), **{name: _read_list(row, name) for name in _LISTS}}
    version = _version(Case(case_id="", **written))
    if not decision:
        if row["version"] and version != row["version"]:
            raise _Problem("it was changed and has no decision")
        return None
    if not case:
        raise _Problem("the case file has no such case")
    if decision == "edit" and version == row["version"]:
        raise _Problem("the decision is edit, and nothing in the row was changed")
    if version == _version(case):
        return case.model_copy(update={"status": "accepted"})
    if row["version"] != _version(case):
        raise _Problem("the case has changed since the sheet was written. Delete the row, and review it on a new sheet")
    return case.model_copy(update={**written, "status": "accepted"})


def _read_list(row: Mapping[str, str], name: str) -> list[str]:
    try:
        items = json.loads(row[name].strip() or "[]")
    except ValueError:
        items = None
    if not isinstance(items, list) or not all(isinstance(item, str) for item in items):
        raise _Problem(f'{name} must be a list in straight double quotes, such as ["one", "two"]')
    return items


def _version(case: Case) -> str:
    """Tells an edit in the sheet from a change in the case file. The letter keeps it text in a spreadsheet."""
    return "v" + digest(case.query.split(), case.expected_terms, case.expected_doc_ids)


def _is_edited(before: Case, after: Case) -> bool:
    """In the sheet, or by hand in the case file while it was a proposal."""
    by_hand = before.status == "proposed" and before.fingerprint is not None and not is_untouched(before)
    return by_hand or _version(before) != _version(after)


def _evidence(case: Case) -> str:
    if not case.answerable:
        return "Unanswerable: accept it only if no indexed document answers it."
    return "\n\n".join(" ".join(passage.text.split()) for passage in case.evidence)


def _holds_unapplied_work(path: Path, cases: Sequence[Case]) -> bool:
    by_id = {case.case_id: case for case in cases}
    try:
        decided = [_decide(row, by_id) for row in read_table(path, _NEEDED)]
    except BadInput, _Problem:
        return True
    return any(case != by_id[case.case_id] for case in decided if case)
