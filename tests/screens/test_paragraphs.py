"""Wrapped text must end above the legend, which no picture of a single page would show for all of them."""

import pytest

from lib.saves import DAMAGED, FAILED, FULL, NEWER, NO_FILES, READ_ONLY
from pocket_garden import FIRMWARE
from pocket_garden.virtual import Simulator

HELP_FILES = sorted(
    f"/{path.relative_to(FIRMWARE).as_posix()}" for path in FIRMWARE.glob("games/**/help.txt")
)


def lowest_edge(device):
    return max(layer.y + 12 for layer in device.app.screen.group if getattr(layer, "tile_height", 0) == 12)


@pytest.mark.parametrize("path", HELP_FILES)
def test_help_pages_fit(path):
    with Simulator() as device:
        device.app.push(device.modules["lib.screens.routes"].help_pages, path)
        device.settle()
        assert device.screen == "help"
        while device.screen == "help":
            assert lowest_edge(device) <= 117, device.text
            device.press("A")


@pytest.mark.parametrize(
    "trouble", ["generator", "crash", "match", DAMAGED, NO_FILES, READ_ONLY, FULL, FAILED, NEWER]
)
def test_messages_fit_above_the_signs(trouble):
    with Simulator() as device:
        device.app.push(device.modules["lib.screens.routes"].trouble, trouble)
        device.settle()
        assert lowest_edge(device) <= 106, device.text
