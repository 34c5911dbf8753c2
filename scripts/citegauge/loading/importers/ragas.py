"""A Ragas result, saved as a table. Each metric column is a judge, and an empty cell is a failed call."""

from typing import Any

from citegauge.loading.importers.export import Export, answer_id, as_list, as_number, first, records_at, verdict

_IDS = ("run_id", "id", "sample_id")
_QUESTIONS, _ANSWERS, _CONTEXTS = ("user_input", "question"), ("response", "answer"), ("retrieved_contexts", "contexts")
_NOT_METRICS = {
    *(*_IDS, *_QUESTIONS, *_ANSWERS, *_CONTEXTS, "", "index", "__index_level_0__", "reference", "ground_truth"),
    *("ground_truths", "reference_contexts", "retrieved_context_ids", "reference_context_ids", "multi_responses"),
    *("rubrics", "persona_name", "query_style", "query_length"),
}
_DISCRETE = ("", "none", "pass", "fail", "true", "false", "yes", "no")


def read(document: Any, export: Export) -> None:
    rows = records_at(document)
    names = dict.fromkeys(name for row in rows for name in row)
    if rows and names.keys().isdisjoint((*_QUESTIONS, *_ANSWERS)):
        raise KeyError("response")
    metrics = []
    for name in names:
        if name in _NOT_METRICS or name.startswith("Unnamed:"):
            continue
        if all(as_number(row.get(name)) is not None or str(row.get(name)).lower() in _DISCRETE for row in rows):
            metrics.append(name)
        else:
            export.left_out[f"Cells of {name}, which holds no scores"] += len(rows)

    for row in export.each(rows):
        question, answer, passages = first(row, *_QUESTIONS), first(row, *_ANSWERS), as_list(first(row, *_CONTEXTS))
        run_id = first(row, *_IDS)
        run_id = answer_id(None, question, answer, passages) if run_id is None else run_id
        export.add("runs", run_id, question=question, answer=answer)
        export.add_sources(run_id, passages)
        for judge in metrics:
            export.add("verdicts", run_id, judge=judge, **verdict(row.get(judge)))
