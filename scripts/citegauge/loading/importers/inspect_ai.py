"""Inspect AI's JSON log. Each scorer is a judge, and a score that someone edited is also that person's label."""

from collections.abc import Iterator
from typing import Any

from citegauge.loading.importers.export import Export, answer_id, records_at, verdict
from citegauge.loading.readers.json_files import Record

# N is "no answer", which Inspect counts as incorrect.
_GRADES = {"C": "supported", "P": "partial", "I": "unsupported", "N": "unsupported"}
_FAILURES = ("grader_failed", "scoring_failed")


def read(document: Any, export: Export) -> None:
    samples = records_at(document, "samples")
    setup = document.get("eval") or {} if isinstance(document, dict) else {}
    for sample in export.each(samples):
        output = sample.get("output") or {}
        question = _text(sample, sample.get("input"))
        answer = _text(
            sample, output.get("completion") or [choice["message"] for choice in output.get("choices") or []]
        )
        scores = sample.get("scores") or {}
        if sample.get("error") and not answer and not scores:
            export.left_out["Samples that failed before there was an answer"] += 1
            continue
        model = setup.get("model") or output.get("model")
        run_id = answer_id(f"{sample['id']}:{sample.get('epoch', 1)}", model, question, answer)
        export.add("runs", run_id, config=model, question=question, answer=answer)

        for scorer, score in scores.items():
            _read_score(run_id, scorer, score, export)
        # An error after the answer was given comes from a scorer.
        if answer and sample.get("error"):
            for name in (scorer["name"] for scorer in setup.get("scorers") or [] if scorer["name"] not in scores):
                export.add("verdicts", run_id, judge=name, label=None, error=sample["error"].get("message", "error"))


def _read_score(run_id: str, scorer: str, score: Record, export: Export) -> None:
    # The history opens with the scorer's own result, unless a person added the score.
    history = score.get("history") or [score]
    if not (original := history[0]).get("provenance"):
        for judge, value in _values(scorer, original.get("value")):
            columns = verdict(value) | _failure(original)
            export.add("verdicts", run_id, judge=judge, rationale=original.get("explanation"), **columns)
    if edit := next((e for e in reversed(history) if e.get("provenance") and e["value"] != "UNCHANGED"), None):
        who = {"labeler": edit["provenance"].get("author"), "labeled_at": edit["provenance"].get("timestamp")}
        for topic, value in _values(scorer, edit["value"]):
            export.add("gold", run_id, topic, gold_label=value, **who)


def _values(scorer: str, value: Any) -> Iterator[tuple[str, Any]]:
    parts = {f"{scorer}/{key}": part for key, part in value.items()} if isinstance(value, dict) else {scorer: value}
    return ((judge, _GRADES.get(str(part), part)) for judge, part in parts.items())


def _failure(score: Record) -> dict[str, str]:
    """Three generations of Inspect mark a failed grader in three ways. The oldest also grades it incorrect."""
    if score.get("reason") in _FAILURES:
        return {"error": score["reason"]}
    if reason := (score.get("metadata") or {}).get("unscored_reason"):
        return {"error": reason}
    return {"error": "grade not found"} if str(score.get("explanation")).lower().startswith("grade not found") else {}


def _text(sample: Record, content: Any) -> str | None:
    """Content is text, or a list of messages or of parts. Long text is kept among the sample's attachments."""
    if isinstance(content, str):
        is_attached = content.startswith("attachment://")
        return (sample.get("attachments") or {}).get(content.partition("//")[2], content) if is_attached else content
    texts = (
        _text(sample, part.get("content", part.get("text"))) for part in content or [] if part.get("role") != "system"
    )
    return "\n\n".join(filter(None, texts)) or None
