"""Files in each tool's shape, written here, each with a failed call. A failed call is never a pass or a fail."""

import json

import pytest

NAN = float("nan")
VERDICT = "judge, label, supported, score, error"


def imported(loader, tool, name, content, *options):
    said = loader.run("--from", tool, loader.write(name, content), *options)
    verdicts, gold = loader.rows("verdicts"), loader.rows("gold")
    loader.run("--from", tool, name, *options)
    assert (loader.rows("verdicts"), loader.rows("gold")) == (verdicts, gold)
    return said


def test_promptfoo(each_loader):
    def result(name, *components, **fields):
        shared = {"provider": {"id": "echo"}, "vars": {"query": "Q", "context": "C"}, "response": {"output": "A"}}
        return shared | {"id": name, "gradingResult": {"componentResults": components}} | fields

    rubric = {"assertion": {"type": "llm-rubric", "metric": "cited"}, "pass": False, "score": 0}
    passed = rubric | {"pass": True, "score": 1}
    results = [
        result("set", {"pass": True, "componentResults": [passed]}, passed, rubric | {"assertion": {"type": "human"}}),
        result("honest", rubric | {"reason": "Wrong source"}, error="Wrong source", failureReason=1),
        result("tagged", rubric | {"reason": "boom", "metadata": {"graderError": True}}),
        result("untagged", rubric | {"reason": "API call error: 429"}),
        result("thrown", error="no key", testCase={"assert": [rubric["assertion"]]}),
        result("unanswered", error="provider down", response={"error": "provider down"}),
    ]
    said = imported(each_loader, "promptfoo", "out.json", {"results": {"results": results}})
    assert each_loader.rows("verdicts", "run_id, judge, supported, error") == [
        ("set", "cited", True, None),
        ("honest", "cited", False, None),
        ("tagged", "cited", False, "boom"),
        ("untagged", "cited", False, "API call error: 429"),
        ("thrown", "cited", None, "no key"),
    ]
    assert each_loader.rows("gold", "run_id, gold_label") == [("set", "false")]
    assert each_loader.rows("runs", "config, question, answer") == [("echo", "Q", "A")] * 5
    assert each_loader.rows("sources", "text") == ["C"] * 5
    assert "failed before there was an answer, left out: 1" in said


def test_inspect(loader):
    edit = {"value": "I", "provenance": {"author": "one", "timestamp": "2026-01-31T00:00:00Z"}}
    scores = [
        {"value": "P"},
        {"value": 0.75},
        {"value": NAN, "reason": "grader_failed"},
        {"value": NAN, "metadata": {"unscored_reason": "grade_parse_failure"}},
        {"value": "I", "explanation": "Grade not found in model output: hm"},
        {"value": "I", "history": [{"value": "C"}, edit]},
        {"value": "I", "history": [edit]},
    ]
    answered = {"id": 1, "input": "Q", "output": {"completion": "A"}}
    samples = [answered | {"epoch": epoch, "scores": {"qa": score}} for epoch, score in enumerate(scores)]
    samples += [answered | {"id": 2, "error": {"message": "429"}}, {"id": 3, "input": "Q", "error": {"message": "429"}}]
    imported(loader, "inspect", "log.json", {"eval": {"model": "m", "scorers": [{"name": "qa"}]}, "samples": samples})
    assert loader.rows("verdicts", "label, score, error") == [
        ("partial", None, None),
        (None, 0.75, None),
        (None, None, "grader_failed"),
        (None, None, "grade_parse_failure"),
        ("unsupported", None, "grade not found"),
        ("supported", None, None),
        (None, None, "429"),
    ]
    assert loader.rows("gold", "gold_label, labeler") == [("unsupported", "one")] * 2
    assert loader.rows("runs", "config") == ["m"] * 8


def test_deepeval(loader):
    metrics = [
        {"name": "Hallucination", "success": True, "score": 0.1, "threshold": 0.5},
        {"name": "Faithfulness", "success": False, "score": None, "error": "invalid JSON"},
    ]
    case = {"name": "t", "input": "Q", "actualOutput": "A", "retrievalContext": ["x", "y"], "metricsData": metrics}
    imported(loader, "deepeval", "run.json", {"testRunData": {"testCases": [case]}}, "--map", "run_id=name")
    assert loader.rows("verdicts", VERDICT) == [
        ("Hallucination", None, True, 0.1, None),
        ("Faithfulness", None, False, None, "invalid JSON"),
    ]
    assert loader.rows("sources", "run_id, source_id, text") == [("t", "1", "x"), ("t", "2", "y")]


RAGAS = {
    "new.csv": "\ufeff,user_input,retrieved_contexts,response,faithfulness\n"
    '0,Q1,"[\'x\', ""it\'s""]",A1,0.8\n1,Q2,[],A2,\n',
    "old.jsonl": json.dumps({"question": "Q1", "contexts": ["x", "it's"], "answer": "A1", "faithfulness": 0.8})
    + "\n"
    + json.dumps({"question": "Q2", "contexts": [], "answer": "A2", "faithfulness": NAN}),
}


@pytest.mark.parametrize("name", RAGAS)
def test_ragas(loader, name):
    imported(loader, "ragas", name, RAGAS[name], "--set", "suite=nightly")
    assert loader.rows("verdicts", "suite, judge, score, error") == [
        ("nightly", "faithfulness", 0.8, None),
        ("nightly", "faithfulness", None, "no score"),
    ]
    assert loader.rows("sources", "text") == ["x", "it's"]


def test_ragas_saved_by_a_spreadsheet(loader):
    table = "User Input;Response;faithfulness;topic\nQ1;A1;0,8;tides\nQ2;A2;#DIV/0!;moons\n"
    said = imported(loader, "ragas", "scores.csv", table)
    assert loader.rows("verdicts", "judge, score") == [("faithfulness", 0.8), ("faithfulness", None)]
    assert "counts as a failed call: '#DIV/0!' (1)" in said
    assert "topic, which holds no scores" in said


SCORES = [("t1", "EVAL", "NUMERIC", 0, None), ("t2", "ANNOTATION", "CATEGORICAL", 0, "supported")]
LANGFUSE = {
    "ui.csv": "traceId,source,dataType,value,stringValue,name\n"
    + "".join(f"{t},{source},{kind},{value},{text or ''},cited\n" for t, source, kind, value, text in SCORES),
    "blob.json": [
        dict(zip(("trace_id", "source", "data_type", "value", "string_value"), score, strict=True), name="cited")
        for score in SCORES
    ],
    "api.json": {
        "data": [
            {"subject": {"kind": "trace", "id": t}, "name": "cited", "source": source, "value": text or value}
            for t, source, _, value, text in SCORES
        ]
    },
}


@pytest.mark.parametrize("name", LANGFUSE)
def test_langfuse(loader, name):
    imported(loader, "langfuse", name, LANGFUSE[name])
    assert loader.rows("verdicts", "run_id, judge, score") == [("t1", "cited", 0)]
    assert loader.rows("gold", "run_id, gold_label") == [("t2", "supported")]
    # The run is what makes the absent score of t2 a missing verdict.
    assert loader.rows("runs", "run_id") == ["t1", "t2"]


def test_phoenix_annotations(loader):
    annotations = [
        {"span_id": "s", "name": "lies", "annotator_kind": "LLM", "result": {"label": "hallucinated", "score": 1}},
        {"span_id": "s", "name": "cited", "annotator_kind": "HUMAN", "result": {"label": "correct"}},
        {"span_id": "s", "name": "tone", "annotator_kind": "HUMAN", "result": {"label": "rude"}},
    ]
    assert "--labels-from" in loader.refusal("gold", "a.json", {"data": annotations}, "--from", "phoenix")
    said = imported(loader, "phoenix", "a.json", {"data": annotations}, "--labels-from", "cited")
    assert loader.rows("verdicts", VERDICT) == [("lies", "hallucinated", None, None, None)]
    assert loader.rows("gold", "gold_label") == ["correct"]
    assert "labels for something else, left out: 1" in said


def test_phoenix_evaluations(loader):
    table = (
        "input,output,cited_execution_details,cited_score\n"
        "Q1,A1,\"{'status': 'COMPLETED'}\",\"{'label': 'faithful', 'score': 1.0}\"\n"
        "Q2,A2,\"{'status': 'FAILED', 'exceptions': ['Timeout()']}\",\n"
    )
    imported(loader, "phoenix", "evals.csv", table)
    assert loader.rows("verdicts", "judge, label, error") == [("cited", "faithful", None), ("cited", None, "Timeout()")]


def test_label_studio(loader):
    def choice(label, **fields):
        return {"result": [{"type": "choices", "from_name": "verdict", "value": {"choices": [label]}}], **fields}

    annotations = [
        choice("Yes", completed_by=7),
        choice("No", completed_by={"id": 8, "email": "two@example.org"}),
        choice("No", completed_by=9, was_cancelled=True),
    ]
    task = {
        "id": 1,
        "data": {"key": "007"},
        "annotations": annotations,
        "predictions": [choice("No", model_version="m")],
    }
    said = imported(loader, "label-studio", "export.json", [task], "--map", "run_id=key")
    assert loader.rows("gold", "run_id, gold_label, labeler") == [("007", "Yes", "7"), ("007", "No", "two@example.org")]
    assert loader.rows("verdicts", "run_id, judge, label") == [("007", "m", "No")]
    assert "Cancelled annotations, left out: 1" in said


def test_label_studio_table(loader):
    assert "--labels-from" in imported(loader, "label-studio", "export.csv", "id,annotator,verdict\n1,7,Yes\n")
    loader.run("--from", "label-studio", "export.csv", "--labels-from", "verdict")
    assert loader.rows("gold", "run_id, gold_label, labeler") == [("1", "Yes", "7")]


@pytest.mark.parametrize("tool", ["promptfoo", "inspect", "deepeval", "ragas", "langfuse", "phoenix", "label-studio"])
def test_a_file_of_another_shape_is_refused(loader, tool):
    for content in ([{"colour": "red"}], {"colour": "red"}, [1]):
        assert tool in loader.refusal("runs", "other.json", content, "--from", tool)


def test_real_exports(each_loader, shared_data):
    exports = shared_data / "exports"
    each_loader.run("--from", "deepeval", exports / "deepeval_test_run_sample.json")
    each_loader.run("--from", "inspect", exports / "inspect_security-guide.json")
    assert each_loader.rows("verdicts", VERDICT) == [
        ("Answer Relevancy", None, True, 0.92, None),
        ("Faithfulness", None, False, 0.45, None),
        *[("model_graded_fact", "supported", None, None, None)] * 3,
    ]
    # Its one choice is a test of escaping and no label, so it needs an alias.
    tasks = exports / "labelstudio_choices.json"
    assert "is not a known label" in each_loader.run("--from", "label-studio", tasks, expect=2)
    (choice,) = json.loads(tasks.read_bytes())[0]["annotations"][0]["result"][0]["value"]["choices"]
    each_loader.load("label_aliases", "aliases.json", [{"alias": choice, "label": "supported"}])
    each_loader.run("--from", "label-studio", tasks)
    assert each_loader.rows("gold", "run_id, gold_label") == [("4", choice.strip())]


def test_ragas_rows_that_repeat_each_keep_their_call(loader):
    loader.run("--from", "ragas", loader.write("r.csv", "user_input,response,faithfulness\nq,a,1\nq,a,\n"))
    assert len(set(loader.rows("verdicts", "run_id"))) == 2
