# Each target sets up what it needs in .venv.
PYTHON ?= python3.14
BIN := .venv/bin
export DBT_SEND_ANONYMOUS_USAGE_STATS := false
# Modules are compiled as they are first imported. Compiling them all would double the install.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo install test pytest lint test-spark benchmark

demo: .venv/has-core
	$(BIN)/citegauge demo

install: .venv/has-dev

test: lint pytest

pytest: .venv/has-dev
	$(BIN)/pytest --numprocesses auto --dist loadscope --no-loadscope-reorder

lint: .venv/has-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/sqlfluff lint --processes 0 models tests/data

test-spark: .venv/has-dev .venv/has-spark
	$(BIN)/pytest tests/spark

benchmark: .venv/has-bench
	$(BIN)/python benchmarks/whole_job.py

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --no-compile --constraint constraints.txt --editable '.$(if $(filter-out core,$*),[$*])'
	touch $@
