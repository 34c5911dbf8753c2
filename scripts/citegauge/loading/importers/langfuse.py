"""Langfuse scores, from the UI, a blob export or the API. An annotation is a person's label; other scores are verdicts.

A failed evaluator leaves no score, so it shows as a missing verdict on a trace that is known from something else.
"""

from typing import Any

from citegauge.loading.importers.export import Export, as_object, first, records_at, verdict
from citegauge.loading.readers.source import name_key


def read(document: Any, export: Export) -> None:
    for record in export.each(records_at(document, "data")):
        score = {name_key(name): value for name, value in record.items()}
        name, source = score["name"], score["source"]
        if score.get("datatype") in ("TEXT", "CORRECTION"):
            export.left_out["Scores that are free text"] += 1
            continue
        subject = as_object(score.get("subject"))
        ids = (subject.get("traceId"), subject.get("id"), score.get("traceid"), score.get("observationid"))
        run_id = ":".join(dict.fromkeys(map(str, filter(None, ids)))) or first(score, "sessionid", "datasetrunid")
        export.add("runs", run_id)
        # A categorical score's `value` is only the category's number.
        value = first(score, "stringvalue", "value")
        when, comment = first(score, "timestamp", "createdat"), score.get("comment")
        if source == "ANNOTATION":
            labeler = first(score, "authoruserid", "authorusername")
            export.add("gold", run_id, name, gold_label=value, labeler=labeler, labeled_at=when, note=comment)
        else:
            export.add("verdicts", run_id, judge=name, judged_at=when, rationale=comment, **verdict(value))
