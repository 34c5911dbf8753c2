"""Chooses the dbt nodes that have something to do. On small data, dbt's cost per node is the whole cost.

A model's `meta.only_if` is a query on the source tables. While it finds no row the model can only be empty,
so an empty table with its declared columns stands in for it, and what only it reads is not built at all.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from citegauge.database import Database, Postgres


@dataclass
class Plan:
    """Node ids."""

    built: set[str] = field(default_factory=set)
    emptied: set[str] = field(default_factory=set)


def is_public(node: Any) -> bool:
    return bool(node.config.materialized == "citegauge_public")


def make_plan(database: Database, manifest: Any, skip_idle: bool) -> Plan:
    has_rows = cache(lambda query: database.value(f"select exists ({query})"))

    def is_idle(node_id: str) -> bool:
        query = node_id in manifest.nodes and manifest.nodes[node_id].config.meta.get("only_if")
        return skip_idle and bool(query) and not has_rows(query)

    plan = Plan()
    pending = [
        node_id
        for node_id, node in manifest.nodes.items()
        if is_public(node) or (node.resource_type == "test" and not all(map(is_idle, node.depends_on_nodes)))
    ]
    while pending:
        node = manifest.nodes.get(pending.pop())
        if node is None or node.unique_id in plan.built:
            continue
        if node.columns and is_idle(node.unique_id):
            plan.emptied.add(node.unique_id)
        else:
            plan.built.add(node.unique_id)
            pending += node.depends_on_nodes
    return plan


def downstream(manifest: Any, node_ids: Iterable[str], among: Iterable[str]) -> set[str]:
    """These nodes, and those `among` the given that read them. A change does not pass through any other."""
    reached = set(node_ids)
    parents = {i: manifest.nodes[i].depends_on_nodes for i in manifest.nodes.keys() & among}
    while more := {i for i in parents if reached.intersection(parents[i])} - reached:
        reached |= more
    return reached


def write_empty_tables(database: Database, nodes: Iterable[Any]) -> None:
    stored = database.columns()
    query = "select table_name from information_schema.tables where table_schema = $1 and table_type = 'VIEW'"
    views = {row["table_name"] for row in database.rows(query, [database.schema])}
    with database.transaction():
        for node in nodes:
            columns = {name: f"{name} {column.data_type}" for name, column in node.columns.items()}
            if node.name in stored and is_public(node):
                # Analysts' views and grants hang on it.
                statements = [f"delete from {node.name}"]
                statements += [
                    f"alter table {node.name} add {columns[n]}" for n in columns if n not in stored[node.name]
                ]
            else:
                kind = "view" if node.name in views else "table"
                statements = [f"drop {kind} if exists {node.name} cascade"] if node.name in stored else []
                statements.append(f"create table {node.name} ({', '.join(columns.values())})")
            if isinstance(database, Postgres):
                described = {f"column {node.name}.{name}": column for name, column in node.columns.items()}
                for subject, part in {f"table {node.name}": node, **described}.items():
                    statements.append(f"comment on {subject} is $citegauge${part.description}$citegauge$")
            database.execute(";".join(statements))
