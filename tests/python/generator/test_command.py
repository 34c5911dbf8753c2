import json
import os
import subprocess
import sys
from dataclasses import asdict

import pytest
from click.testing import CliRunner

from citegauge.cli import main
from citegauge.generator.case_file import Case, read_cases, write_cases
from support.gauge import ENVIRONMENT
from support.written_corpus import TOWNS, ferries


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_corpus(tmp_path / "docs.jsonl", ferries())


def write_corpus(path, documents):
    path.write_text("".join(json.dumps(asdict(document)) + "\n" for document in documents))


def run(*arguments, expect=0):
    result = CliRunner().invoke(main, ["cases", "generate", *arguments])
    assert result.exit_code == expect, result.output
    return result.output


def test_the_default_file_is_private_and_the_terminal_shows_no_text(tmp_path):
    subprocess.run(["git", "init", "-q"], check=True)
    output = run("docs.jsonl")
    path = tmp_path / "citegauge-cases" / "cases.local.yaml"
    assert len(read_cases(path)) >= len(TOWNS)
    assert path.stat().st_mode & 0o077 == 0
    assert subprocess.check_output(["git", "status", "--porcelain"], text=True) == "?? docs.jsonl\n"
    assert "Ferry" not in output


def test_any_input_order_and_hash_seed_give_the_same_bytes(tmp_path):
    run("docs.jsonl", "--out", "first.yaml")
    write_corpus(tmp_path / "docs.jsonl", ferries()[::-1])
    command = [sys.executable, "-m", "citegauge", "cases", "generate", "docs.jsonl", "--out", "second.yaml"]
    subprocess.run(command, env=os.environ | ENVIRONMENT | {"PYTHONHASHSEED": "7"}, check=True)
    assert (tmp_path / "first.yaml").read_bytes() == (tmp_path / "second.yaml").read_bytes()


def test_regenerating_keeps_decisions_edits_and_own_cases(tmp_path):
    path = tmp_path / "cases.jsonl"
    run("docs.jsonl", "--out", path.name)
    cases = read_cases(path)
    cases[0].status, cases[1].status, cases[2].query = "accepted", "rejected", "When did the ferry start?"
    own = Case(case_id="mine", query="Who?", expected_terms=["x"], expected_doc_ids=["gone"])
    write_cases(path, [*cases, own])
    run("docs.jsonl", "--out", path.name)
    assert read_cases(path) == [*cases, own]
    assert "Kept cases that fail a check on this corpus: 1 (mine)" in run("docs.jsonl", "--out", path.name, "--n", "1")
    after = read_cases(path)
    assert len(after) <= 5
    assert all(case in after for case in [*cases[:3], own])


def test_a_folder_of_markdown_is_a_corpus(tmp_path):
    (tmp_path / "pages").mkdir()
    (tmp_path / "pages" / "history.md").write_text("# Our past\n\nThe Kelwick Bank was founded in **1788**.\n")
    run("pages", "--out", "cases.yaml")
    assert [case.expected_terms for case in read_cases(tmp_path / "cases.yaml")] == [["1788"]]


@pytest.mark.parametrize(
    ("name", "cause"), [("docs.jsonl", "is the corpus"), ("cases.txt", "ends in .yaml"), ("broken.yaml", "not YAML")]
)
def test_an_unusable_output_file_is_refused_and_left_alone(tmp_path, name, cause):
    (tmp_path / "broken.yaml").write_text("cases: [")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert cause in run("docs.jsonl", "--out", name, expect=2)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
