"""What every forked command would otherwise import and derive for itself. It opens no database."""

import gc
import importlib

from dbt.contracts.graph.model_config import ModelConfig, NodeConfig
from dbt.contracts.graph.unparsed import UnparsedModelUpdate, UnparsedSourceDefinition
from dbt.contracts.project import Project, ProjectFlags

for name in ["dbt.cli.main", "dbt.task.build", "dbt.adapters.duckdb", "dbt.adapters.postgres", "duckdb", "psycopg"]:
    importlib.import_module(name)
for contract in [ModelConfig, NodeConfig, Project, ProjectFlags, UnparsedModelUpdate, UnparsedSourceDefinition]:
    contract.json_schema()
gc.freeze()
