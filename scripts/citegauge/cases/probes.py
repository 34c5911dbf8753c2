"""Cited claims whose label is known from how they were made."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from citegauge.cases.statements import Statement, words
from citegauge.database import Database
from citegauge.errors import BadInput
from citegauge.generator.corpus import digest, fold
from citegauge.loading import store_records

LABELS = {
    "verbatim": "supported",
    "two_source": "supported",
    "wrong_source": "misattributed",
    "altered_number": "hallucinated",
    "half_supported": "partial",
    "invented": "hallucinated",
    # Out of date, and yet just what its source says. Catching it is for v_citation_recency, not for a judge of support.
    "stale_source": "supported",
}
# A stale probe is answered on the first day, citing a passage of the second, with its revision of the third at hand.
_ANSWERED, _OUTDATED, _REVISED = "2025-01-15", "2020-01-15", "2025-01-08"
# v_citation_probe_misses knows probes by this labeler.
_LABELER = "citegauge-probes"
# How many other statements are weighed as a partner. A fixed number keeps the time linear.
_CANDIDATES = 40
# A passage with more of a sentence's words than this might say the same thing in other terms.
_MAX_OVERLAP = 0.6
_NUMBER = re.compile(r"(?<![0-9A-Za-z.,])[0-9]+(?:[.,][0-9]+)*(?![0-9]|st|nd|rd|th)")


@dataclass(frozen=True)
class Probe:
    """Every probe retrieves two passages, so that their number gives no kind away."""

    kind: str
    claim: str
    cited: tuple[Statement, ...]
    uncited: tuple[Statement, ...]

    @property
    def run_id(self) -> str:
        """Changes with any of the text, so that an old verdict cannot land on a new probe."""
        return "probe-" + digest(self.kind, self.claim, [source.passage for source in self.cited + self.uncited])


def make_probes(statements: Sequence[Statement], n: int) -> list[Probe]:
    """Up to `n` of each kind."""
    shuffled = sorted(statements, key=lambda statement: digest(statement.sentence))
    made: dict[str, dict[str, Probe]] = {kind: {} for kind in LABELS}
    for place, statement in enumerate(shuffled):
        if all(len(probes) == n for probes in made.values()):
            break
        following = range(place + 1, place + min(_CANDIDATES + 1, len(shuffled)))
        for probe in _probes_of(statement, [shuffled[other % len(shuffled)] for other in following]):
            if len(made[probe.kind]) < n:
                made[probe.kind][probe.run_id] = probe
    return [probe for probes in made.values() for probe in probes.values()]


def _probes_of(own: Statement, others: list[Statement]) -> Iterator[Probe]:
    # The likest strangers make the hardest probes, and are in the same language.
    about = words(own.sentence)
    strangers = [other for other in others if _is_silent_on(own, other) and _is_silent_on(other, own)]
    strangers.sort(key=lambda other: -len(about & words(other.sentence)))
    if not strangers:
        return
    partner = strangers[0]
    yield Probe("verbatim", own.sentence, (own,), (partner,))
    yield Probe("two_source", f"{own.sentence} {partner.sentence}", (own, partner), ())
    yield Probe("wrong_source", own.sentence, (partner,), (own,))
    if altered := _alter_number(own, f"{own.passage} {partner.passage}"):
        yield Probe("altered_number", altered, (own,), (partner,))
        revised = replace(own, doc_id=f"{own.doc_id} (revised)", passage=own.passage.replace(own.sentence, altered))
        yield Probe("stale_source", own.sentence, (own,), (revised,))
    # The partner's sentence is now the one that nothing retrieved supports.
    if bystander := next((other for other in strangers[1:] if _is_silent_on(other, partner)), None):
        yield Probe("half_supported", f"{own.sentence} {partner.sentence}", (own,), (bystander,))
        yield Probe("invented", partner.sentence, (own,), (bystander,))


def _is_silent_on(source: Statement, claim: Statement) -> bool:
    if source.doc_id == claim.doc_id or fold(claim.term) in fold(source.passage):
        return False
    claimed = words(claim.sentence)
    return len(claimed & words(source.passage)) <= _MAX_OVERLAP * len(claimed)


def _alter_number(statement: Statement, retrieved: str) -> str | None:
    """Raises a number of the answer too far for rounding. A lower one could stay true after "at least" or "over"."""
    sentence = statement.sentence
    terms = [match.span() for match in re.finditer(re.escape(statement.term), sentence)]
    numbers = [
        number
        for number in _NUMBER.finditer(sentence)
        if any(start <= number.start() and number.end() <= end for start, end in terms)
    ]
    if not numbers:
        return None
    # In a date this is the year, so the date stays a possible one.
    number = max(numbers, key=lambda match: len(match[0]))
    old = number[0]
    for step in (3, 4, 6, 7):
        new = str(int(old) + step) if re.fullmatch("1[0-9]{3}|20[0-9]{2}", old) else f"{int(old[0]) + step}{old[1:]}"
        if new not in _NUMBER.findall(retrieved):
            return sentence[: number.start()] + new + sentence[number.end() :]
    return None


def store_probes(database: Database, probes: Sequence[Probe], suite: str) -> int:
    """Returns how many were new. Labels go last, so an interrupted call has made no probe, and the next mends it."""
    # Among real answers, probes would be sampled and counted as if the system had written them.
    if not suite.strip() or any(
        database.value(f"select exists (select 1 from {table} where suite = $1 and run_id not like 'probe-%')", [suite])
        for table in ("runs", "verdicts", "citation_gold")
    ):
        raise BadInput(f"Probes need a suite of their own, which {suite!r} is not. Name another with --into.")
    rows = [_rows_of(probe, suite) for probe in probes]
    with database.exclusive():
        for kind in ("sources", "claims", "runs", "gold"):
            outcome = store_records(database, kind, (record for own in rows for record in own[kind]))
    return outcome.n_added // 2


def _rows_of(probe: Probe, suite: str) -> dict[str, list[dict[str, Any]]]:
    key = {"suite": suite, "run_id": probe.run_id}
    retrieved = sorted(probe.cited + probe.uncited, key=lambda source: digest(probe.run_id, source.doc_id))
    sources: list[dict[str, Any]] = [
        {**key, "source_id": str(rank), "rank": rank, "doc_id": source.doc_id, "text": source.passage}
        | {"cited": source in probe.cited}
        for rank, source in enumerate(retrieved, start=1)
    ]
    cited = [source["source_id"] for source in sources if source["cited"]]
    run = {**key, "config": probe.kind, "answer": f"{probe.claim} [{']['.join(cited)}]"}
    claim = {**key, "claim_id": "1", "text": probe.claim, "source_ids": cited}
    if probe.kind == "stale_source":
        run["answered_at"], claim["time_sensitivity"] = _ANSWERED, "volatile"
        for source in sources:
            source["published_at"] = _OUTDATED if source["cited"] else _REVISED
    # The answer is its one claim, so the label serves judges of either level.
    label = {**key, "gold_label": LABELS[probe.kind], "labeler": _LABELER, "labeler_kind": "constructed"}
    gold = [{**label, "claim_id": claim_id} for claim_id in (None, "1")]
    return {"sources": sources, "claims": [claim], "runs": [run], "gold": gold}
