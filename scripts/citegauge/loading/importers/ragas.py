"""A Ragas result, saved as a table. Each metric column is a judge, and an empty cell is a failed call."""

from collections import Counter
from typing import Any

from citegauge.loading.importers.export import Export, answer_id, as_list, as_number, first, records_at, verdict
from citegauge.loading.readers.source import name_key

_IDS = ("run_id", "id", "sample_id")
_QUESTIONS, _ANSWERS, _CONTEXTS = ("user_input", "question"), ("response", "answer"), ("retrieved_contexts", "contexts")
_NOT_METRICS = {
    *(*_IDS, *_QUESTIONS, *_ANSWERS, *_CONTEXTS, "", "index", "__index_level_0__", "reference", "ground_truth"),
    *("ground_truths", "reference_contexts", "retrieved_context_ids", "reference_context_ids", "multi_responses"),
    *("rubrics", "persona_name", "query_style", "query_length"),
}
_DISCRETE = ("pass", "fail", "true", "false", "yes", "no")


def read(document: Any, export: Export) -> None:
    known = {name_key(name): name for name in _NOT_METRICS}
    rows = [{known.get(name_key(name), name): cell for name, cell in row.items()} for row in records_at(document)]
    names = dict.fromkeys(name for row in rows for name in row)
    if rows and names.keys().isdisjoint((*_QUESTIONS, *_ANSWERS)):
        raise KeyError("response")
    metrics = []
    for name in names:
        if name in _NOT_METRICS or name.startswith("Unnamed:"):
            continue
        cells = [row[name] for row in rows if row.get(name) not in (None, "")]
        # A few spoiled cells are failed calls, and do not make the column something else.
        if sum(as_number(cell) is not None or str(cell).lower() in _DISCRETE for cell in cells) >= len(cells) / 2:
            metrics.append(name)
        else:
            export.left_out[f"Cells of {name}, which holds no scores"] += len(rows)

    seen: Counter[str] = Counter()
    for row in export.each(rows):
        question, answer, passages = first(row, *_QUESTIONS), first(row, *_ANSWERS), as_list(first(row, *_CONTEXTS))
        run_id = first(row, *_IDS)
        if run_id is None:
            # A row that repeats another is an answer of its own, whose calls may have failed.
            seen[content := answer_id(None, question, answer, passages)] += 1
            run_id = content if seen[content] == 1 else f"{content}-{seen[content]}"
        export.add("runs", run_id, question=question, answer=answer)
        export.add_sources(run_id, passages)
        for judge in metrics:
            export.add("verdicts", run_id, judge=judge, **verdict(row.get(judge)))
