"""Step 10: lay new proposals over an existing file without undoing anything that a person did in it."""

from citegauge.generator.case_file import Case
from citegauge.generator.corpus import digest, fold


def _fingerprint(case: Case) -> str:
    return digest(case.query, case.query_type, case.expected_terms, case.expected_doc_ids, case.answerable)


def is_untouched(case: Case) -> bool:
    return case.status == "proposed" and case.fingerprint == _fingerprint(case) and not case.model_extra


def merge(existing: list[Case], proposed: list[Case]) -> list[Case]:
    """Decided, edited and hand-written cases stay as they are. Untouched proposals give way to the new ones."""
    kept = [case for case in existing if not is_untouched(case)]
    ids, queries = {case.case_id for case in kept}, {fold(case.query) for case in kept}
    new = [
        case.model_copy(update={"fingerprint": _fingerprint(case)})
        for case in proposed
        if case.case_id not in ids and fold(case.query) not in queries
    ]
    return sorted(kept + new, key=lambda case: case.case_id)
