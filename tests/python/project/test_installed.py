"""Installed away from the checkout, the command line carries the dbt project and writes nothing beside it."""

import json
import os
import subprocess
import sys

import pytest

from support.checkout import git_url


def pip(*arguments):
    command = [sys.executable, "-m", "pip", *map(str, arguments), "--quiet", "--no-deps", "--no-build-isolation"]
    subprocess.run(command, check=True)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def installs(tmp_path_factory):
    """The folders that an install from a wheel and one from a git URL leave."""
    repository, folder = tmp_path_factory.mktemp("git"), tmp_path_factory.mktemp("installs")
    url = git_url(repository)
    pip("wheel", repository, "--wheel-dir", folder)
    pip("install", *folder.glob("*.whl"), "--no-compile", "--target", folder / "wheel")
    pip("install", f"git+{url}", "--no-compile", "--target", folder / "git")
    return folder / "wheel", folder / "git"


def test_a_wheel_and_a_git_url_install_the_same_files(installs):
    from_wheel, from_git = (contents(folder / "citegauge") for folder in installs)
    assert any(path.name == "v_citation_judge_eval.sql" for path in from_wheel)
    assert from_wheel == from_git


def test_the_main_job_runs_from_a_korean_folder_and_leaves_the_install_untouched(installs, tmp_path):
    site, folder = installs[0], tmp_path / "인용 평가"
    folder.mkdir()
    (folder / "판정.csv").write_text("run_id,judge,label\n1,j,yes\n2,j,no\n3,j,yes\n4,j,no\n")
    (folder / "정답.csv").write_text("run_id,gold_label\n1,yes\n2,no\n3,no\n4,no\n")
    # Root can write anywhere, so the files are compared where permissions could not show it.
    before = contents(site)
    environment = os.environ | {"PYTHONPATH": str(site), "PYTHONDONTWRITEBYTECODE": "1"}

    def run(*command):
        return subprocess.run(
            command, cwd=folder, env=environment, check=True, stdout=subprocess.PIPE, text=True
        ).stdout

    assert run(sys.executable, "-c", "from citegauge import project; print(project.ROOT)").startswith(str(site))
    run(site / "bin/citegauge", "load", "verdicts", "판정.csv")
    run(site / "bin/citegauge", "load", "gold", "정답.csv")
    query = "select kappa from v_citation_judge_eval where slice_by = 'all'"
    assert json.loads(run(site / "bin/citegauge", "query", query, "--format", "json")) == [{"kappa": 0.5}]
    assert contents(site) == before
    assert {path.name for path in folder.iterdir()} == {"판정.csv", "정답.csv", "citegauge.duckdb"}
