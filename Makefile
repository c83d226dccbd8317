# A root code.py would hide the standard module `code` if Python put this folder first on its path.
export PYTHONSAFEPATH := 1

PYTHON ?= python3
BIN := .venv/bin
NODE_MODULES := sim/web/node_modules/.package-lock.json

.PHONY: play test lint web test-web bench gallery pictures art languages

play: .venv/.play
	$(BIN)/pocket-garden play

test: .venv/.dev
	$(BIN)/pytest -n auto --dist worksteal --ignore tests/web

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python -m workshop.check

web: .venv/.play $(NODE_MODULES)
	$(BIN)/python -m workshop.site

test-web: .venv/.dev $(NODE_MODULES)
	cd sim/web && npm run --silent lint
	$(BIN)/pytest -n auto --dist worksteal --timeout 120 --timeout-method thread tests/web

bench: .venv/.dev $(NODE_MODULES)
	$(BIN)/python -m workshop.bench

gallery: .venv/.play
	$(BIN)/python -m workshop.gallery

pictures: .venv/.play
	$(BIN)/python -m workshop.gallery --update

art: .venv/.play
	$(BIN)/python -m workshop.art

languages: .venv/.play
	$(BIN)/python -m workshop.languages

$(NODE_MODULES): sim/web/package-lock.json
	cd sim/web && npm ci --ignore-scripts --no-audit --no-fund

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-compile --editable '.[dev]'
	touch $@ .venv/.play
