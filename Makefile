PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := tools/node_modules/.bin
LINTERS := tools/node_modules/.package-lock.json

.PHONY: serve build quick test lint bench

serve: .venv/installed
	$(BIN)/loba serve

build: .venv/installed
	$(BIN)/loba build

# The tests that need no browser, and no download of the runtime.
quick: .venv/installed-dev
	$(BIN)/pytest -n auto --maxprocesses 6 --dist loadfile --ignore tests/browser -m "not runtime"

test: .venv/installed-dev $(LINTERS)
	$(BIN)/python -m tools.programs
	$(BIN)/pytest -n 2 --dist loadfile

# One section alone: make bench ONLY=startup
bench: .venv/installed-dev
	$(BIN)/python -m tools.programs chromium
	$(BIN)/python -m tools.bench $(ONLY)

lint: .venv/installed-dev $(LINTERS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(NODE_BIN)/eslint -c tools/eslint.config.js .
	$(NODE_BIN)/prettier --config tools/prettier.json --check templates/app
	$(BIN)/python -m tools.engine_types
	$(NODE_BIN)/tsc -p tools
	$(NODE_BIN)/tsc -p templates/app/entries/service-worker

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --disable-pip-version-check -e .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --disable-pip-version-check -e ".[dev]"
	touch $@ .venv/installed

$(LINTERS): tools/package-lock.json
	cd tools && npm ci
