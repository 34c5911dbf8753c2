"""Finds the dbt project, and reads from it what Python must agree with."""

import hashlib
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NoReturn

import jinja2
import yaml

from citegauge.errors import BadInput

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the project inside the package. A checkout has it at the root.
ROOT = _PACKAGE / "project" if (_PACKAGE / "project").is_dir() else _PACKAGE.parents[1]

_SHARED_MACROS = (
    "macros/dialect/hashes.sql",
    "macros/decisions/sides.sql",
    "macros/dialect/types.sql",
    "macros/labels.sql",
    "macros/operations/source_schema.sql",
)


@cache
def source_tables() -> dict[str, dict[str, Any]]:
    """The entries of sources.yml, by name."""
    text = (ROOT / "models/staging/sources.yml").read_text(encoding="utf-8")
    tables = yaml.load(text, yaml.CSafeLoader)["sources"][0]["tables"]
    return {table["name"]: {"identifier": table["name"], **table} for table in tables}


@cache
def default_vars() -> dict[str, Any]:
    return dict(yaml.load((ROOT / "dbt_project.yml").read_text(encoding="utf-8"), yaml.CSafeLoader)["vars"])


@cache
def digest() -> str:
    """Changes whenever a file of the dbt project does."""
    patterns = ("dbt_project.yml", "macros/**/*.*", "models/**/*.*", "seeds/*.*", "tests/data/**/*.*")
    files = sorted(path for pattern in patterns for path in ROOT.glob(pattern))
    return hashlib.sha256(b"".join(path.name.encode() + path.read_bytes() for path in files)).hexdigest()


class _Returned(Exception):
    """Carries the value of dbt's `return()` out of a macro."""


def _return(value: object) -> NoReturn:
    raise _Returned(value)


def _refuse(message: str) -> NoReturn:
    raise BadInput(message)


class _Macros:
    """Calls the macros that need no database, so that their SQL is written once and `load` need not start dbt."""

    def __init__(self) -> None:
        context = {
            "citegauge": self,
            "return": _return,
            "adapter": SimpleNamespace(dispatch=lambda name, _package: getattr(self, f"default__{name}")),
            "exceptions": SimpleNamespace(raise_compiler_error=_refuse),
        }
        text = "".join((ROOT / path).read_text(encoding="utf-8") for path in _SHARED_MACROS)
        self._module = jinja2.Environment(extensions=["jinja2.ext.do"]).from_string(text, context).module

    def __getattr__(self, name: str) -> Any:
        macro = getattr(self._module, name)

        def call(*arguments: object) -> Any:
            try:
                return macro(*arguments)
            except _Returned as returned:
                return returned.args[0]

        return call


macros = cache(_Macros)
