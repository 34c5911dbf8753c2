"""Types and checks a file's rows in one pass, before anything is stored."""

from collections.abc import Mapping
from dataclasses import dataclass

import duckdb

from citegauge.database import one_line
from citegauge.errors import BadInput
from citegauge.loading.kinds import Kind
from citegauge.loading.mapping import Mapped, listed, map_fields
from citegauge.loading.options import Options
from citegauge.loading.readers.source import MAX_CELL_BYTES, TOO_LONG, Source
from citegauge.loading.values import reading, trimmed
from citegauge.loading.workspace import Workspace

_STOP = "citegauge found a bad row"


@dataclass
class Batch:
    """One file's good rows. `relation` has every column of the kind, and `place`: the row's index in its source."""

    kind: Kind
    source: Source
    relation: str
    given: list[str]
    n_rows: int
    n_places: int
    remarks: list[str]

    def where(self, place: int) -> str:
        return f"{self.source.name}, {self.source.place(place)}"


def stage(workspace: Workspace, kind: Kind, source: Source, options: Options) -> Batch:
    if not source.fields:
        return Batch(kind, source, "", [], 0, 0, list(source.remarks))
    try:
        return _stage(workspace, kind, source, options)
    except duckdb.InvalidInputException as error:
        if source.reread is None:
            raise BadInput(f"{source.name}: {one_line(error)}") from None
        return stage(workspace, kind, source.reread(), options)


def shown(value: object) -> str:
    """A value for a message: on one line, and short."""
    return repr(value[:80] + "…" if isinstance(value, str) and len(value) > 80 else value)


def _stage(workspace: Workspace, kind: Kind, source: Source, options: Options) -> Batch:
    mapped = _map_wide(kind, source, options) if options.wide else map_fields(kind, source, options)
    names = [name for name in kind.columns if name in mapped.texts]
    typed, problems = _typed(kind, source, mapped, options)
    # 1 is a row with no data, and 2 one that has not been labelled or judged yet.
    pending = "gold_label is null" if kind.name == "gold" else "false"
    pending = "label_text is null and score_text is null" if options.wide else pending
    skipped = f"case when is_filler then 1 when {pending} then 2 else 0 end::tinyint"
    problem = f"case {' '.join(f'when {test} then {number}' for number, (test, _, _) in enumerate(problems))} end"
    try:
        table = workspace.table(
            f"select {', '.join(names)},"
            f" if({skipped} = 0 and {problem} is not null, error('{_STOP}'), {skipped}) as skipped from {typed}"
        )
    except duckdb.InvalidInputException as error:
        if _STOP not in str(error):
            raise
        texts = f"[{', '.join(f'{name}_text[:100]' for _, name, _ in problems)}]"
        ((index, number, text),) = workspace.rows(
            f"select place, {problem} as problem, {texts}[problem + 1]"
            f" from (select *, row_number() over () - 1 as place from {typed})"
            f" where {skipped} = 0 and problem is not null limit 1"
        )
        _, name, complaint = problems[number]
        column = f"{name} ({mapped.origins[name]})" if name in mapped.origins else name
        value = "the cell" if text is None else shown(text)
        raise BadInput(f"{source.name}, {source.place(index)}, column {column}: {value} {complaint}.") from None

    counts = dict(workspace.rows(f"select skipped, count(*) from {table} group by skipped"))
    remarks = list(source.remarks)
    if ignored := mapped.ignored:
        remarks.append(f"Columns ignored: {listed(ignored, most=15)}.")
    if 1 in counts:
        remarks.append(f"Rows skipped as empty, or as a repeat of the header: {counts[1]:,}.")
    if 2 in counts:
        what = f"no verdict in {options.mapping['label']}" if options.wide else "no label yet"
        remarks.append(f"Rows skipped as having {what}: {counts[2]:,}.")
    for name in (name for name in names if name.endswith("_id")):
        ids = f"(select {name} from (select {name} from {table} limit 10000) where {name} is not null)"
        if workspace.value(rf"select bool_and(regexp_full_match({name}, '\d+\.0')) from {ids}"):
            remarks.append(f"Each {name} ends in .0, and ids are text: 7.0 will not match a 7 in another file.")
        if rounded := workspace.value(rf"select min({name}) from {ids} where {name} ~ '\d(\.\d+)?[eE]\+\d\d'"):
            remarks.append(f"The {name} {rounded} looks like a long number that a spreadsheet has rounded.")
    for name in mapped.nested:
        if not workspace.value(f"select count({name}) from {table}"):
            remarks.append(f"No row has a value at {options.mapping[name]}, so {name} is empty.")

    columns = {name: name if name in names else f"null::{column.data_type}" for name, column in kind.columns.items()}
    if "suite" in columns:
        columns["suite"] = f"coalesce({columns['suite']}, 'default')"
    selected = ", ".join(f"{sql} as {name}" for name, sql in columns.items())
    relation = f"(select {selected}, rowid as place from {table}{' where skipped = 0' if counts.keys() - {0} else ''})"
    given = [name for name in kind.columns if name in names or name == "suite"]
    return Batch(kind, source, relation, given, counts.get(0, 0), sum(counts.values()), remarks)


def _map_wide(kind: Kind, source: Source, options: Options) -> Mapped:
    """One judge's column of a wide table, which `options` maps to `label`. A number in it is a score."""
    mapped = map_fields(kind, source, options)
    cell = mapped.texts["label"]
    number = reading(kind.columns["score"], f"({trimmed(cell)})", source.decimal_comma, None).value
    texts = {"label": f"if({number} is null, {cell}, null)", "score": f"if({number} is null, null, {cell})"}
    ignored = [name for name in mapped.ignored if name not in options.wide]
    return Mapped(mapped.texts | texts, mapped.origins, ignored, mapped.nested)


def _typed(kind: Kind, source: Source, mapped: Mapped, options: Options) -> tuple[str, list[tuple[str, str, str]]]:
    """A relation with each column's text and value, and the checks on it as (test, column, complaint)."""
    texts, values, problems = [], [], []
    for name, column in kind.columns.items():
        if name not in mapped.texts:
            continue
        text = f"{name}_text"
        texts.append(f"{trimmed(f'{name}_cell')} as {text}")
        read = reading(column, text, source.decimal_comma, options.date_format)
        # Offsets into a document count from the start of its text as given.
        is_verbatim = (kind.name, name) == ("documents", "text")
        values.append(f"{f'if({text} is null, null, {name}_cell)' if is_verbatim else read.value} as {name}")

        if column.data_type == "text[]":
            problems.append((f"contains(array_to_string({name}, ''), chr(0))", name, "holds a NUL byte"))
        if column.data_type in ("text", "text[]"):
            problems.append((f"strlen({name}_cell) > {MAX_CELL_BYTES}", name, TOO_LONG))
            problems.append((f"contains({text}, chr(0))", name, "holds a NUL byte"))
        if read.complaint:
            unread = f"case when {name} is null and {text} is not null then not ({read.means_empty}) end"
            problems.append((f"{unread} and not {_is_excused(kind, name, mapped.texts)}", name, read.complaint))
        if column.required:
            problems.append((f"{name} is null", name, "is empty"))

    cells = ", ".join(f"{sql} as {name}_cell" for name, sql in mapped.texts.items())
    relation = f"(select {cells}, {source.is_filler} as is_filler from {source.relation})"
    return f"(select *, {', '.join(values)} from (select *, {', '.join(texts)} from {relation}))", problems


def _is_excused(kind: Kind, name: str, given: Mapping[str, str]) -> str:
    """A failed call may have anything where its verdict would be."""
    if kind.name != "verdicts" or name not in ("supported", "score", "confidence"):
        return "false"
    signs = [sign for column, sign in (("ok", "ok is false"), ("error", "error is not null")) if column in given]
    return f"({' or '.join(signs) or 'false'})"
