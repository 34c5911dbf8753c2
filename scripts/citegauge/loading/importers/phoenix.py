"""Phoenix's span annotations, or the table that its evaluators return."""

from typing import Any

from citegauge.loading.importers.export import Export, answer_id, as_object, first, records_at, verdict
from citegauge.loading.readers.json_files import Record

_DETAILS = "_execution_details"


def read(document: Any, export: Export) -> None:
    records = records_at(document, "data")
    evaluators = list(dict.fromkeys(n.removesuffix(_DETAILS) for r in records for n in r if n.endswith(_DETAILS)))
    for record in export.each(records):
        span_id = first(record, "span_id", "context.span_id")
        if evaluators:
            _read_evaluations(record, span_id, evaluators, export)
        else:
            _read_annotation(record, span_id, export)


def _read_annotation(record: Record, run_id: str, export: Export) -> None:
    name, kind = first(record, "name", "annotation_name"), record["annotator_kind"]
    if name == "note":
        export.left_out["Notes"] += 1
        return
    flattened = {part: first(record, f"result.{part}", part) for part in ("label", "score", "explanation")}
    result = as_object(record.get("result")) or flattened
    when = first(record, "updated_at", "created_at")
    export.add("runs", run_id)
    if kind == "HUMAN":
        who = {"labeler": record.get("user_id"), "labeled_at": when, "note": result.get("explanation")}
        export.add("gold", run_id, name, gold_label=first(result, "label", "score"), **who)
    else:
        export.add("verdicts", run_id, judge=name, judged_at=when, **_verdict(result))


def _read_evaluations(record: Record, span_id: str | None, evaluators: list[str], export: Export) -> None:
    question = first(record, "input", "attributes.input.value")
    answer = first(record, "output", "attributes.output.value")
    inputs = {name: value for name, value in record.items() if name and not name.endswith((_DETAILS, "_score"))}
    run_id = span_id or answer_id(None, inputs)
    export.add("runs", run_id, question=question, answer=answer)
    export.add_sources(run_id, first(record, "context", "reference"))
    for judge in evaluators:
        details = as_object(record.get(judge + _DETAILS))
        columns = _verdict(as_object(record.get(f"{judge}_score")))
        if details.get("status") in ("FAILED", "DID NOT RUN"):
            columns["error"] = str((details.get("exceptions") or [details["status"]])[-1])
        export.add("verdicts", run_id, judge=judge, **columns)
    for name in (name.removesuffix("_score") for name in record if name.endswith("_score")):
        export.left_out["Scores not named after an evaluator"] += name not in evaluators


def _verdict(result: Record) -> dict[str, object]:
    """The label comes first, since a hallucination score of 1 is a no."""
    return {**verdict(first(result, "label", "score")), "rationale": result.get("explanation")}
