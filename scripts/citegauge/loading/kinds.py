"""The kinds of row that can be loaded, as sources.yml defines them."""

from dataclasses import dataclass
from functools import cache

from citegauge import project


@dataclass(frozen=True)
class Column:
    name: str
    data_type: str
    required: bool
    values: tuple[str, ...]


@dataclass(frozen=True)
class Kind:
    """A source table. One with a `key` keeps a row per key, and the others are append-only."""

    name: str
    table: str
    key: tuple[str, ...]
    columns: dict[str, Column]


@cache
def kinds() -> dict[str, Kind]:
    found = {}
    for name, table in project.source_tables().items():
        meta = table.get("config", {}).get("meta", {})
        if meta.get("internal"):
            continue
        columns = {}
        for column in table["columns"]:
            rules = column.get("config", {}).get("meta", {})
            if not rules.get("internal"):
                columns[column["name"]] = Column(
                    column["name"], column["data_type"], rules.get("required", False), tuple(rules.get("values", ()))
                )
        found[name] = Kind(name, table["identifier"], tuple(meta.get("key", ())), columns)
    return found


def known_labels() -> tuple[str, ...]:
    return kinds()["label_aliases"].columns["label"].values
