"""The help and the docs keep up with the product."""

import re
import subprocess
import sys

import click
import pytest

from citegauge import project
from citegauge.cli import main

PAGES = [project.ROOT / "README.md", project.ROOT / "CONTRIBUTING.md", *sorted((project.ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text() for page in PAGES)


def commands(group, prefix="citegauge"):
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from commands(command, f"{prefix} {name}")
        else:
            yield pytest.param(f"{prefix} {name}", command, id=name)


@pytest.mark.parametrize(("name", "command"), list(commands(main)))
def test_command_has_help_and_docs(name, command):
    assert command.help
    assert name in MANUAL
    assert [option.name for option in command.params if isinstance(option, click.Option) and not option.help] == []


def test_every_var_is_in_the_settings():
    settings = (project.ROOT / "docs/settings.md").read_text()
    assert [name for name in project.default_vars() if f"`{name}`" not in settings] == []


def test_the_docs_name_exactly_the_public_relations():
    public = {path.stem for path in (project.ROOT / "models").glob("*/v_*.sql")}
    assert set(re.findall(r"\bv_(?:citation|gold)_\w+", MANUAL)) == public


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_help_imports_nothing_heavy():
    script = "import sys, citegauge.cli; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], cwd=project.ROOT / "scripts", capture_output=True, text=True)
    loaded = set(done.stdout.split())
    assert "citegauge.cli" in loaded
    assert not loaded & {"dbt", "duckdb", "psycopg", "rich", "jinja2", "yaml", "numpy", "pydantic"}


def test_the_metric_manual_is_one_page_with_formulas_and_traps(new_gauge):
    gauge = new_gauge()
    gauge.run("docs", "--out", "manual.html")
    page = (gauge.folder / "manual.html").read_text()
    assert "(accuracy - e) / (1 - e)" in page
    assert "Traps: it is 0 by arithmetic" in page
