"""What an importer fills in, and the helpers that they share."""

import ast
import hashlib
import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from citegauge.loading.readers.json_files import Record

_PYTHON_STRING = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*" """, re.VERBOSE | re.DOTALL)


@dataclass(frozen=True)
class Row:
    columns: dict[str, Any]
    # The tool's own record, from which --map reads, and its place in the file.
    record: Record
    number: int
    # Which question a person's label answers.
    topic: str | None = None


class Export:
    """The rows found in one file, by kind."""

    def __init__(self, labels_from: str | None) -> None:
        self.labels_from = labels_from
        self.rows: dict[str, list[Row]] = defaultdict(list)
        self.left_out: Counter[str] = Counter()
        self.record: Record = {}
        self.number = 0

    def each(self, records: Sequence[Record]) -> Iterator[Record]:
        """Goes through the tool's records, so that every row knows which one it came from."""
        for self.number, self.record in enumerate(records, start=1):
            yield self.record

    def add(self, kind: str, run_id: object, topic: str | None = None, /, **columns: object) -> None:
        self.rows[kind].append(Row({"run_id": run_id, **columns}, self.record, self.number, topic))

    def add_sources(self, run_id: str, passages: object) -> None:
        """Retrieved passages, numbered as markers would cite them."""
        for rank, passage in enumerate(as_list(passages), start=1):
            self.add("sources", run_id, source_id=rank, rank=rank, text=passage)


def answer_id(name: object, *content: object) -> str:
    """An id that tells two answers to one test apart, and is the same whenever one answer is judged again."""
    digest = hashlib.sha256(json.dumps(content, sort_keys=True, default=str).encode()).hexdigest()
    return digest[:16] if name is None else f"{name}:{digest[:10]}"


def numbered(names: Sequence[str]) -> list[str]:
    """Two checks of one name on one answer are two judges, and not a retry."""
    return [f"{name} #{n + 1}" if (n := names[:index].count(name)) else name for index, name in enumerate(names)]


def first(record: Record, *names: str) -> Any:
    return next((record[name] for name in names if record.get(name) not in (None, "")), None)


def as_number(value: Any) -> float | None:
    """A score has no thousands, so a comma is the decimal mark of a spreadsheet that saved the file."""
    try:
        return float(str(value).replace(",", "."))
    except ValueError:
        return None


def verdict(value: object) -> dict[str, object]:
    """A number is a score, and anything else a label."""
    number = as_number(value)
    if value in (None, "") or (number is not None and math.isnan(number)):
        return {"label": None, "error": "no score"}
    return {"label": value} if number is None else {"score": number}


def as_list(value: object) -> list[Any]:
    """In a table, a list is JSON, or as Python or NumPy prints it."""
    if isinstance(value, str) and re.fullmatch(r"""\[\s*(['"].*['"]\s*)?\]""", value, re.DOTALL):
        try:
            return list(json.loads(value))
        except ValueError:
            return [ast.literal_eval(string) for string in _PYTHON_STRING.findall(value)]
    return value if isinstance(value, list) else [value] if value else []


def as_object(value: Any) -> Record:
    """In a table, an object is JSON, or as Python prints it."""
    if isinstance(value, str) and value:
        try:
            value = json.loads(value)
        except ValueError:
            value = ast.literal_eval(value)
    return value if isinstance(value, dict) else {}


def records_at(document: Any, *keys: str) -> list[Record]:
    """The list of records, inside whichever of these wrappers the file has."""
    for key in keys:
        if isinstance(document, dict) and key in document:
            document = document[key]
    if not isinstance(document, list):
        raise KeyError(keys[-1] if keys else "a list of records")
    return document
