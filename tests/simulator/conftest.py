from contextlib import ExitStack

import pytest

from pocket_garden.cli import main
from pocket_garden.virtual import Simulator
from programs import ECHO, write_program


@pytest.fixture(autouse=True)
def private_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("POCKET_GARDEN_DATA", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def play(capsys):
    def call(*words):
        status = main(["play", "--headless", *map(str, words)])
        return status, *capsys.readouterr()

    return call


@pytest.fixture
def echo(tmp_path):
    return ("--firmware", write_program(tmp_path / "echo", files=ECHO))


@pytest.fixture
def run(tmp_path):
    """Starts a program on a virtual board."""
    with ExitStack() as stack:

        def start(code=None, files=None, **options):
            folder = write_program(tmp_path / "circuitpy", code, files)
            return stack.enter_context(Simulator(firmware=folder, **options))

        yield start
