"""Which of a file's fields fills each of our columns."""

import difflib
import re
import shlex
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations

from citegauge.errors import BadInput
from citegauge.loading.kinds import Kind
from citegauge.loading.options import Options
from citegauge.loading.readers.json_files import pointer
from citegauge.loading.readers.source import Field, Source, is_header, name_key
from citegauge.loading.values import trimmed
from citegauge.loading.workspace import literal

# A sheet's column of JSON objects, which hold the ids that a spreadsheet would alter.
EXACT_IDS = "exact_ids"
_VERDICT_COLUMNS = ("label", "supported", "score")
PLACEHOLDER = re.compile(r"\{([^{}]+)\}")
# Words by which to suggest a field. A guess is never applied.
_HINTS = {
    "judge": ("judge", "provider", "evaluator", "grader", "scorer", "metric", "model"),
    "label": ("verdict", "label", "predict", "grade", "result"),
    "gold_label": ("gold", "truth", "human", "label", "annotation", "verdict"),
    "text": ("text", "content", "body", "claim"),
    "query": ("question", "input"),
}
# Fields that give another tool's export away.
_SIGNATURES = {
    "promptfoo": ("gradingResult",),
    "inspect": ("epoch", "scores"),
    "deepeval": ("metricsData",),
    "ragas": ("user_input", "retrieved_contexts"),
    "langfuse": ("traceId", "dataType"),
    "phoenix": ("annotator_kind",),
    "label-studio": ("data", "annotations"),
}


@dataclass(frozen=True)
class Mapped:
    """`texts` has the SQL of each given column's text, and `origins` says where that comes from."""

    texts: dict[str, str]
    origins: dict[str, str]
    ignored: list[str]
    nested: list[str]


def check_columns(options: Options, columns: Iterable[str]) -> None:
    columns = list(columns)
    for flag, names in (("--map", options.mapping), ("--set", options.constants)):
        for name in names:
            if name not in columns:
                raise BadInput(f"{flag} {name}=…: our column comes first, and is one of {', '.join(columns)}.")
    if both := options.mapping.keys() & options.constants.keys():
        raise BadInput(f"{min(both)} has both a --map and a --set.")


def needed_fields(kind: Kind, options: Options) -> list[str]:
    """The fields by which a header is told from a title."""
    given = {*options.constants, *(["judge"] if options.wide else [])}
    required = [name for name, column in kind.columns.items() if column.required and name not in given]
    specs = [options.mapping.get(name, name) for name in required]
    return [
        *options.wide,
        *(name for spec in specs for name in PLACEHOLDER.findall(spec) or [spec] if "." not in name),
    ]


def map_fields(kind: Kind, source: Source, options: Options) -> Mapped:
    fields = _Fields(source)
    texts = {name: literal(value) for name, value in options.constants.items()}
    origins = dict.fromkeys(texts, "from --set")
    nested = []
    for name, spec in options.mapping.items():
        if spec:
            n_nested = fields.n_nested
            texts[name], origins[name] = fields.text(name, spec), f"from {spec}"
            nested += [name] * (fields.n_nested > n_nested)

    # With --map score=label, the file's `label` is not also a label.
    taken = set(fields.used)
    for name, column in kind.columns.items():
        if name not in texts and name not in options.mapping:
            field = fields.find(name, exact=False)
            if field and (column.required or field not in taken):
                texts[name] = fields.text(name, field.name)
    if kind.name == "verdicts":
        _refuse_outranked(source, texts, options)
    if exact_ids := fields.find(EXACT_IDS, exact=False):
        fields.used.add(exact_ids)
        for name in texts.keys() - origins.keys():
            texts[name] = f"coalesce(try_cast({exact_ids.sql} as json) ->> {pointer(name)}, {texts[name]})"

    ignored = [field.name for field in source.fields if field not in fields.used and field.name]
    _require(kind, source, set(texts), ignored)
    return Mapped(texts, origins, ignored, nested)


class _Fields:
    def __init__(self, source: Source) -> None:
        self._source = source
        self.used: set[Field] = set()
        self.n_nested = 0

    def find(self, name: str, exact: bool) -> Field | None:
        found = [field for field in self._source.fields if name_key(field.name) == name_key(name)]
        if exact:
            found = [field for field in found if field.name == name] or found
        if len(found) > 1:
            names = " and ".join(repr(field.name) for field in found)
            raise BadInput(f"{self._source.name} has the columns {names}. Rename one, or choose with --map.")
        return found[0] if found else None

    def text(self, column: str, spec: str) -> str:
        """`spec` is a field, a dotted path into one, or a template such as {doc}-{system}."""
        if field := self.find(spec, exact=True):
            self.used.add(field)
            return _whole(column, field.sql, field.is_float)
        if len(pieces := PLACEHOLDER.split(spec)) > 1:
            parts = (
                trimmed(self.text(column, piece)) if odd % 2 else literal(piece) for odd, piece in enumerate(pieces)
            )
            return f"({' || '.join(parts)})"
        root, *steps = spec.split(".")
        if field := self.find(root, exact=True):
            self.used.add(field)
            self.n_nested += 1
            document, path = f"try_cast({field.sql} as json)", pointer(*steps)
            return _whole(column, f"({document} ->> {path})", f"json_type({document}, {path}) = 'DOUBLE'")
        raise BadInput(f"{self._source.name} has no field {spec!r} for {column}. {_found(self._source)}")


def _whole(column: str, text: str, is_float: str) -> str:
    if not column.endswith("_id") or is_float == "false":
        return text
    return f"case when suffix({text}, '.0') then if({is_float}, left({text}, -2), {text}) else {text} end"


def _found(source: Source) -> str:
    return f"Its columns are: {listed([field.name for field in source.fields], most=60)}."


def listed(names: list[str], most: int) -> str:
    shown = ", ".join(name[:60] for name in names[:most])
    return f"{shown} and {len(names) - most} more" if len(names) > most else shown


def _refuse_outranked(source: Source, texts: dict[str, str], options: Options) -> None:
    """A file's own `label` is often the truth, and would be read as the verdict in place of the mapped column."""
    for higher, lower in combinations(_VERDICT_COLUMNS, 2):
        if options.mapping.get(lower) and higher in texts.keys() - options.mapping.keys() - options.constants.keys():
            raise BadInput(
                f"{source.name} has a column {higher}, which would count in place of {options.mapping[lower]}."
                f" Add --map {higher}= to ignore it, or --map {higher}={higher} if it is the judge's verdict."
            )


def _require(kind: Kind, source: Source, given: set[str], spare: list[str]) -> None:
    missing = [name for name, column in kind.columns.items() if column.required and name not in given]
    if kind.name == "verdicts" and given.isdisjoint(_VERDICT_COLUMNS):
        missing.append("label")
    if not missing:
        return
    spare, mends = list(spare), []
    for name in missing:
        if guess := _guess(name, spare):
            spare.remove(guess)
            mends.append(f"--map {shlex.quote(f'{name}={guess[:60]}')}")
        else:
            mends.append("--set judge=NAME" if name == "judge" else f"--map {name}=FIELD")
    names = [field.name for field in source.fields]
    mends = [f"--from {tool}" for tool, signature in _SIGNATURES.items() if is_header(names, signature)][:1] or mends
    wanted = ", ".join(
        "label (or supported, or score)" if (kind.name, n) == ("verdicts", "label") else n for n in missing
    )
    raise BadInput(f"{source.name} has no column for {wanted}. {_found(source)} Try: {' '.join(mends)}")


def _guess(column: str, fields: list[str]) -> str | None:
    hinted = [field for hint in _HINTS.get(column, ()) for field in fields if hint in field.lower()]
    ids = [field for field in fields if column.endswith("_id") and field.lower().endswith("id")]
    return next(iter(hinted + difflib.get_close_matches(column, fields, cutoff=0.75) + ids), None)
