"""A judge made of any program that takes a prompt on standard input and prints its answer.

    citegauge judge sonnet --command 'python cli_judge.py claude -p --tools "" --strict-mcp-config --output-format json'
    citegauge judge llama --command 'python cli_judge.py ollama run llama3.2'

Sources are untrusted text: give the program no tools.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from shutil import which
from typing import Any

from prompt import INSTRUCTIONS, item_as_data, read_verdict


def judge(item: dict[str, Any], program: Path, arguments: list[str]) -> dict[str, Any]:
    prompt = f"{INSTRUCTIONS}\n\n{item_as_data(item)}\n"
    # In an empty folder, where a coding agent finds no project files or instructions to add to the prompt.
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run([program, *arguments], input=prompt, capture_output=True, encoding="utf-8", cwd=folder)
    envelope = _envelope(done.stdout)
    answer, cost = envelope.get("result", done.stdout), {"cost_usd": envelope.get("total_cost_usd")}
    if done.returncode or envelope.get("is_error"):
        return {"error": f"{program.name} failed with exit status {done.returncode}: {answer} {done.stderr}"} | cost
    return read_verdict(answer) | cost


def _envelope(stdout: str) -> dict[str, Any]:
    """`claude -p --output-format json` wraps the answer in an object that also gives the cost."""
    try:
        printed = json.loads(stdout)
    except ValueError:
        return {}
    return printed if isinstance(printed, dict) and printed.get("type") == "result" else {}


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    if not (found := which(sys.argv[1])):
        sys.exit(f"{sys.argv[1]} was not found")
    print(json.dumps(judge(json.load(sys.stdin), Path(found).absolute(), sys.argv[2:])))
