"""Fixtures that start a simulator with saves on its drive."""

from contextlib import ExitStack

import pytest

from pocket_garden.saves import write_save
from pocket_garden.virtual import Simulator


@pytest.fixture
def switch_on(tmp_path):
    """Starts a simulator whose drive holds `saved`."""
    with ExitStack() as stack:

        def start(saved=None, **options):
            drive = tmp_path / f"drive{len(list(tmp_path.iterdir()))}"
            if saved:
                write_save(drive, saved)
            return stack.enter_context(Simulator(drive=drive, **options))

        yield start


@pytest.fixture
def resume(switch_on):
    """Starts a simulator and continues this match."""

    def start(key, log, **options):
        device = switch_on({key: bytes(log), "recent": key.encode()}, **options)
        device.press("A")
        return device

    return start
