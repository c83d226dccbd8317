"""The board sends only what has changed. That must leave the same picture as drawing everything."""

import pytest

from pocket_garden.virtual import Simulator


@pytest.mark.parametrize(
    "keys",
    [
        "A A A DOWN START B SELECT DOWN B RIGHT A START UP A B A SELECT A B B",
        "RIGHT A A RIGHT START B A LEFT A A SELECT A A",
        "DOWN A A UP RIGHT UP SELECT SELECT B RIGHT UP A",
    ],
)
def test_no_stale_pixels(keys):
    with Simulator(seed=3, eager=True) as device:
        display = device.machine.program.display
        for key in keys.split():
            device.press(key)
            shown = device.image()
            display._renderer._core.full_refresh = True
            display.draw(force=True)
            assert shown == device.image(), f"after {key}, on {device.screen}"
