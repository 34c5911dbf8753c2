"""DeepEval's test run. Each metric is a judge."""

from typing import Any

from citegauge.loading.importers.export import Export, answer_id, first, numbered, records_at


def read(document: Any, export: Export) -> None:
    run = document.get("testRunData", document)
    for case in export.each([*records_at(run, "testCases"), *(run.get("conversationalTestCases") or [])]):
        question, answer = case.get("input"), case.get("actualOutput")
        passages = first(case, "retrievalContext", "context")
        run_id = answer_id(case.get("name"), question, answer, passages, case.get("turns"))
        export.add("runs", run_id, question=question, answer=answer)
        export.add_sources(run_id, passages)
        for number, call in enumerate(case.get("toolsCalled") or [], start=1):
            export.add("tool_calls", run_id, call_id=number, tool=call.get("name"), result=call.get("output"))

        metrics = case.get("metricsData") or []
        for judge, metric in zip(numbered([metric["name"] for metric in metrics]), metrics, strict=True):
            export.add(
                "verdicts",
                run_id,
                judge=judge,
                # `success` knows the threshold, and that some metrics pass by being low.
                supported=metric.get("success"),
                score=metric.get("score"),
                error=metric.get("error") or ("no score" if metric.get("score") is None else None),
                rationale=metric.get("reason"),
                cost_usd=metric.get("evaluationCost"),
            )
        trace = case.get("trace") or {}
        spans = [span for key, spans in trace.items() if key.endswith("Spans") for span in spans or []]
        export.left_out["Metrics on the spans of a trace"] += sum(len(span.get("metricsData") or []) for span in spans)
