PYTHON ?= python3
BIN := .venv/bin

.PHONY: serve build test lint bench

serve: .venv/installed
	$(BIN)/loba serve

build: .venv/installed
	$(BIN)/loba build

test: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/python -m tools.programs
	$(BIN)/pytest -n 2 --dist loadfile

# One section alone: make bench ONLY=startup
bench: .venv/installed-dev
	$(BIN)/python -m tools.programs chromium
	$(BIN)/python -m bench $(ONLY)

lint: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npx eslint .
	npx tsc --checkJs -p tsconfig.json
	npx tsc --checkJs -p templates/offline

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --disable-pip-version-check -e .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --disable-pip-version-check -e ".[dev]"
	touch $@ .venv/installed

node_modules/.package-lock.json: package-lock.json
	npm ci
