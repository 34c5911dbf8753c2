"""Label Studio's JSON export, or a flat one (CSV, JSON-MIN). Choices are labels, and predictions are verdicts."""

from collections.abc import Iterator
from typing import Any

from citegauge.loading.importers.export import Export, first, records_at
from citegauge.loading.readers.json_files import Record


def read(document: Any, export: Export) -> None:
    for task in export.each(records_at(document)):
        is_flat = not isinstance(task.get("data"), dict)
        data = task if is_flat else task["data"]
        # --map may name a field of the task's data without `data.` before it.
        export.record = {**data, **task}
        item = {"suite": data.get("suite"), "claim_id": data.get("claim_id")}
        if (run_id := first(data, "run_id")) is None:
            # These tasks did not come from `sample`, so their answers may not be stored yet.
            run_id = task["id"]
            export.add("runs", run_id, suite=item["suite"], question=data.get("question"), answer=data.get("answer"))
        if is_flat:
            who = {"labeler": _person(task.get("annotator")), "labeled_at": first(task, "updated_at", "created_at")}
            label = task.get(export.labels_from or "gold_label")
            export.left_out["Rows with no label (name its column with --labels-from)"] += not label
            if label:
                export.add("gold", run_id, **item, gold_label=label, note=task.get("note"), **who)
            continue

        for annotation in task.get("annotations") or []:
            # A skipped task can still hold what was clicked before.
            if annotation.get("was_cancelled"):
                export.left_out["Cancelled annotations"] += 1
                continue
            who = {
                "labeler": _person(annotation.get("completed_by")),
                "labeled_at": first(annotation, "updated_at", "created_at"),
                "note": " ".join(text for _, text in _results(annotation, "textarea", "text")),
            }
            choices = list(_results(annotation, "choices", "choices"))
            export.left_out["Annotations with no choice"] += not choices
            for topic, label in choices:
                export.add("gold", run_id, topic, **item, gold_label=label, **who)
        for prediction in task.get("predictions") or []:
            # Without its details, a prediction is exported as a bare id.
            choices = list(_results(prediction, "choices", "choices")) if isinstance(prediction, dict) else []
            export.left_out["Predictions with no choice"] += not choices
            for topic, label in choices:
                judge = (prediction.get("model_version") or "prediction") + (f"/{topic}" if len(choices) > 1 else "")
                export.add("verdicts", run_id, **item, judge=judge, label=label, confidence=prediction.get("score"))


def _results(annotation: Record, control: str, part: str) -> Iterator[tuple[str | None, str]]:
    for result in annotation.get("result") or []:
        if result.get("type", control) == control and (values := result["value"].get(part)):
            yield result.get("from_name"), values if isinstance(values, str) else " + ".join(values)


def _person(user: object) -> object:
    return first(user, "email", "id") if isinstance(user, dict) else user
