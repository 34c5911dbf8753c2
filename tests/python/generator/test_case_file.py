import pytest

from citegauge.errors import BadInput
from citegauge.generator.case_file import AnswerSpan, Case, read_cases, write_cases


@pytest.mark.parametrize("name", ["cases.yaml", "cases.jsonl"])
def test_cases_survive_a_round_trip(tmp_path, name):
    cases = [
        Case(
            case_id="007",
            query="몇 명인가?\u2028 a: b\x85 # c",
            expected_terms=["1.10", "null", "2020-01-01", "yes", ""],
            answer_spans=[AnswerSpan(doc_id="1e3", start=0, end=4)],
            answerable=False,
            quality=0.5,
            note="a field of the user's own",
        )
    ]
    write_cases(tmp_path / name, cases)
    assert read_cases(tmp_path / name) == cases
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_unquoted_yaml_stays_text_and_own_cases_are_accepted(tmp_path):
    path = tmp_path / "own.yaml"
    path.write_text("cases:\n- {case_id: 007, query: q, expected_terms: [1.10, no]}\n")
    [case] = read_cases(path)
    assert (case.case_id, case.expected_terms, case.status) == ("007", ["1.10", "no"], "accepted")


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.yaml", "cases:\n- {case_id: a, query: SECRET, status: SECRET}", "case 1: status"),
        ("a.yaml", "cases:\n- query: 'SECRET\n", "line 3: not YAML"),
        ("a.yaml", "- SECRET", "`cases:` list"),
        ("a.jsonl", '{"case_id": "a", "query": "q"}\n\n{SECRET', "line 3: not JSON"),
        ("a.jsonl", '{"case_id": "a", "query": "SECRET"}\n' * 2, "line 2: case_id a is used twice"),
        ("a.csv", "", "ends in .yaml or .jsonl"),
    ],
)
def test_a_bad_file_is_named_but_not_quoted(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(BadInput, match=message) as caught:
        read_cases(tmp_path / name)
    assert "SECRET" not in caught.value.message
