"""promptfoo's JSON or JSON Lines output. Each assertion is a judge, and a thumbs up or down is a person's label."""

import re
from typing import Any

from citegauge.loading.importers.export import Export, answer_id, first, numbered, records_at
from citegauge.loading.readers.json_files import Record

# Not every grader error is tagged: the factuality and closed-QA graders never set `graderError`, and the context
# graders replace the metadata that held it. Those show only in the reason.
_ERROR_REASON = re.compile(
    r"API (call |response )?error|No output$|Error( parsing output)?:|Rate limit exceeded|Invalid category value"
    r"|Could not (extract JSON|perform remote grading)|[\w -]+ produced (a )?malformed response"
)


def read(document: Any, export: Export) -> None:
    results = records_at(document, "results", "results")
    several_prompts = len({_prompt_label(result) for result in results}) > 1
    for result in export.each(results):
        test = result.get("testCase") or {}
        variables = result.get("vars") or test.get("vars") or {}
        answer = (result.get("response") or {}).get("output")
        if result.keys().isdisjoint(("gradingResult", "provider")):
            raise KeyError("gradingResult")
        # An assertion set is followed by its members, which hold the verdicts.
        components = (result.get("gradingResult") or {}).get("componentResults") or []
        components = [component for component in components if not component.get("componentResults")]
        if result.get("error") and answer is None and not components:
            export.left_out["Tests that failed before there was an answer"] += 1
            continue
        provider = result.get("provider") or {}
        config = first(provider, "label", "id") if isinstance(provider, dict) else provider
        if several_prompts:
            config = f"{config} | {_prompt_label(result)}"
        question = first(variables, "query", "question", "input") or (result.get("prompt") or {}).get("raw")
        run_id = result.get("id") or answer_id(result.get("testIdx"), config, variables, answer, export.number)
        export.add("runs", run_id, config=config, question=question, answer=answer)

        contexts = (
            context for component in components if (context := (component.get("metadata") or {}).get("context"))
        )
        export.add_sources(run_id, next(contexts, variables.get("context")))
        if not components and result.get("error"):
            # A grader that throws leaves the answer, an error and no results.
            thrown = {"reason": result["error"], "metadata": {"graderError": True}}
            components = [{"assertion": assertion, **thrown} for assertion in test.get("assert") or []]

        assertions = [component.get("assertion") or {} for component in components]
        names = numbered([first(assertion, "metric", "type") or "assertion" for assertion in assertions])
        for judge, assertion, component in zip(names, assertions, components, strict=True):
            if assertion.get("type") == "human":
                export.add("gold", run_id, gold_label=component["pass"], note=component.get("comment"))
            else:
                export.add("verdicts", run_id, judge=judge, **_verdict(component))


def _prompt_label(result: Record) -> str:
    """Without a label of its own, a prompt is labelled with its whole text."""
    label = str((result.get("prompt") or {}).get("label", ""))
    return label if len(label) <= 40 else answer_id(label[:30], label)


def _verdict(component: Record) -> dict[str, object]:
    reason = component.get("reason")
    is_tagged = (component.get("metadata") or {}).get("graderError")
    failed = is_tagged or (not component.get("score") and _ERROR_REASON.match(str(reason)))
    outcome = {"error": reason or "grader error"} if failed else {"rationale": reason}
    return {"supported": component.get("pass"), "score": component.get("score"), **outcome}
