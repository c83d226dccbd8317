# A root code.py would hide the standard module `code` if Python put this folder first on its path.
export PYTHONSAFEPATH := 1

PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test lint bench gallery pictures art languages

play: .venv/.play
	$(BIN)/pocket-garden play

test: .venv/.dev
	$(BIN)/pytest -n auto --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/python -m workshop.check

bench: .venv/.play
	$(BIN)/python -m workshop.bench

gallery: .venv/.play
	$(BIN)/python -m workshop.gallery

pictures: .venv/.play
	$(BIN)/python -m workshop.gallery --update

art: .venv/.play
	$(BIN)/python -m workshop.art

languages: .venv/.play
	$(BIN)/python -m workshop.languages

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-compile --editable '.[dev]'
	touch $@ .venv/.play
