PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := tools/node_modules/.bin
LINTERS := tools/node_modules/.package-lock.json

PYTEST := $(BIN)/pytest -n auto --maxprocesses 6 --dist worksteal
DELIVERY := tests/browser/delivery
PIP_INSTALL := $(BIN)/python -m pip install --disable-pip-version-check --no-compile
PIP_NOTICE := Installing Python packages with pip. If this stands still, name a mirror in PIP_INDEX_URL.
NPM_NOTICE := Installing test tools with npm. If this stands still, name a mirror in npm_config_registry.

.PHONY: serve build quick test-without-browser test test-delivery programs lint bench

serve: .venv/installed
	$(BIN)/loba serve

build: .venv/installed
	$(BIN)/loba build

# The tests that need no browser, and no download of the runtime.
quick: .venv/installed-dev
	$(PYTEST) --ignore tests/browser -m "not runtime"

test-without-browser: .venv/installed-dev
	$(PYTEST) --ignore tests/browser

test: .venv/installed-dev $(LINTERS)
	$(BIN)/python -m tools.programs chromium
	$(PYTEST) --ignore $(DELIVERY)

# Other browsers, nginx, offline use and faults.
test-delivery: programs $(LINTERS)
	$(PYTEST) $(DELIVERY)

# Installs what is missing with apt-get on Debian, and with micromamba.
programs: .venv/installed-dev
	$(BIN)/python -m tools.programs --system

# One section alone: make bench ONLY=startup. A site that is already built: make bench SITE=folder.
bench: .venv/installed-dev
	$(BIN)/python -m tools.programs chromium
	$(BIN)/python -m tools.bench $(ONLY) $(if $(SITE),--site "$(SITE)")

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
	@echo "$(PIP_NOTICE)"
	$(PIP_INSTALL) -e .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	@echo "$(PIP_NOTICE)"
	$(PIP_INSTALL) -e ".[dev]"
	touch $@ .venv/installed

# In tools/, npm would not see the registry of an .npmrc that lies beside this file.
$(LINTERS): tools/package-lock.json
	@echo "$(NPM_NOTICE)"
	@registry=$$(npm config get registry 2>/dev/null); cd tools && npm_config_registry=$$registry npm ci
