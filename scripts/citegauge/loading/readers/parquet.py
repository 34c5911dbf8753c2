"""Parquet."""

import duckdb

from citegauge.database import one_line
from citegauge.errors import BadInput
from citegauge.loading.readers.source import Field, File, Source
from citegauge.loading.workspace import Workspace, file_literal


def read_parquet(workspace: Workspace, file: File) -> Source:
    relation = f"read_parquet({file_literal(file.path)}, hive_partitioning = false, binary_as_string = true)"
    try:
        described = workspace.rows(f"describe select * from {relation}")
    except duckdb.Error as error:
        raise BadInput(f"{file.name} is not a readable Parquet file: {one_line(error)}") from None
    fields = []
    for name, data_type, *_ in described:
        column = '"' + name.replace('"', '""') + '"'
        is_nested = data_type.endswith("]") or data_type.startswith(("STRUCT", "MAP"))
        text = f"to_json({column})::text" if is_nested else f"{column}::text"
        fields.append(Field(name, text, "true" if data_type in ("FLOAT", "DOUBLE") else "false"))
    return Source(file.name, relation, fields)
