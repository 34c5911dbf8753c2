"""dbt's own unit tests, which are switched off everywhere else."""

import re

import yaml

from citegauge import project

DEFINED = [
    test["name"]
    for path in (project.ROOT / "models").glob("*/unit_tests.yml")
    for test in yaml.safe_load(path.read_text())["unit_tests"]
]


def test_every_unit_test_passes(new_gauge, engine):
    arguments = ["--select", "+test_type:unit", "--vars", "{citegauge_unit_tests: true}", "--verbose"]
    log = new_gauge(engine).run("build", *arguments).stdout
    assert sorted(re.findall(r"PASS \w+::(\w+)", log)) == sorted(DEFINED)
