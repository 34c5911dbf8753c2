"""The case record, and the YAML and JSON Lines files that hold cases."""

import json
import tempfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from citegauge.errors import BadInput

SUFFIXES = (".yaml", ".yml", ".jsonl")

Status = Literal["proposed", "accepted", "rejected"]


class _Record(BaseModel):
    # Fields that a user adds are kept, and an id or a term written as a number is still text.
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)


class AnswerSpan(_Record):
    """`text[start:end]` of the document as given, counted in code points, is an expected term."""

    doc_id: str
    start: int
    end: int


class Evidence(_Record):
    """The verbatim sentence that holds an answer, or the bridge of a multi-hop case."""

    doc_id: str
    text: str


class Case(_Record):
    """One question and its gold. A case with no `status` is a user's own, and so is accepted."""

    case_id: str
    query: str
    query_type: str = "single_doc"  # or comparison, multi_hop, unanswerable
    expected_terms: list[str] = []
    # A retriever has to find every one of these.
    expected_doc_ids: list[str] = []
    answerable: bool = True
    surface: str = "content"
    status: Status = "accepted"
    anchors: list[str] = []
    answer_spans: list[AnswerSpan] = []
    evidence: list[Evidence] = []
    answer_type: str | None = None
    language: str | None = None
    quality: float | None = None
    difficulty: float | None = None
    # An unanswerable case is true only while the index leaves these documents out.
    withheld_doc_ids: list[str] = []
    # A digest of the query and gold as generated. It shows later whether someone has edited them.
    fingerprint: str | None = None


class _TextLoader(yaml.CSafeLoader):
    """Reads `007`, `1.10` and `2020-01-01` as the text they are. The record types its own fields."""


_TextLoader.yaml_implicit_resolvers = {
    first: [(tag, pattern) for tag, pattern in resolvers if tag.endswith(":null")]
    for first, resolvers in yaml.CSafeLoader.yaml_implicit_resolvers.items()
}


def check_suffix(path: Path) -> None:
    if path.suffix.lower() not in SUFFIXES:
        raise BadInput(f"{path}: the name of a case file ends in .yaml or .jsonl")


def read_cases(path: Path) -> list[Case]:
    """Errors give a position and a cause but never quote the file, which holds private text."""
    check_suffix(path)
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        raise BadInput(f"{path}: byte {error.start} is not UTF-8") from None
    rows = _json_rows(path, text) if path.suffix.lower() == ".jsonl" else _yaml_rows(path, text)
    cases: dict[str, Case] = {}
    for place, row in rows.items():
        try:
            case = Case.model_validate(row)
        except ValidationError as error:
            first = error.errors()[0]
            field = ".".join(map(str, first["loc"])) or "the case"
            raise BadInput(f"{path}, {place}: {field}: {first['msg']}") from None
        if cases.setdefault(case.case_id, case) is not case:
            raise BadInput(f"{path}, {place}: case_id {case.case_id} is used twice")
    return list(cases.values())


def _json_rows(path: Path, text: str) -> dict[str, Any]:
    rows = {}
    for number, line in enumerate(text.split("\n"), start=1):
        if line.strip():
            try:
                rows[f"line {number}"] = json.loads(line)
            except json.JSONDecodeError as error:
                raise BadInput(f"{path}, line {number}: not JSON: {error.msg}") from None
    return rows


def _yaml_rows(path: Path, text: str) -> dict[str, Any]:
    try:
        top = yaml.load(text, Loader=_TextLoader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise BadInput(f"{path}{line}: not YAML: {error.problem}") from None
    except yaml.YAMLError:
        raise BadInput(f"{path}: not YAML: it holds a control character") from None
    if top is None:
        return {}
    if not isinstance(top, dict) or not isinstance(top.get("cases"), list):
        raise BadInput(f"{path}: expected a top-level `cases:` list")
    return {f"case {number}": row for number, row in enumerate(top["cases"], start=1)}


def write_cases(path: Path, cases: Iterable[Case]) -> None:
    check_suffix(path)
    rows = [case.model_dump(mode="json", exclude_none=True) for case in cases]
    if path.suffix.lower() == ".jsonl":
        text = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    else:
        text = yaml.dump({"cases": rows}, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=2**30)
    write_private(path, text)


def write_private(path: Path, text: str) -> None:
    """Replace the file in one step, readable by its owner alone. A failure leaves the old file whole."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".citegauge-") as folder:
            draft = Path(folder, "draft.local.tmp")
            draft.touch(mode=0o600)
            draft.write_text(text, encoding="utf-8", newline="\n")
            draft.replace(path)
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}") from None
