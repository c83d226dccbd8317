"""The board sends only what has changed. That must leave the same picture as drawing everything."""

import pytest

from games.flower_shower.houses import HOUSE_A
from lib.match import TYPED_DICE, new_log
from pocket_garden.saves import write_save
from pocket_garden.virtual import Simulator
from workshop.steps import press_until


def press_and_compare(device, keys):
    display = device.machine.program.display
    for key in keys.split():
        device.press(key)
        shown = device.image()
        display._renderer._core.full_refresh = True
        display.draw(force=True)
        assert shown == device.image(), f"after {key}, on {device.screen}"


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
        press_and_compare(device, keys)


def test_a_small_popup_leaves_nothing_behind():
    with Simulator(seed=3) as device:
        device.press("RIGHT A A B")
        press_until(device, "A", lambda: device.screen == "ouch-discard")
        press_and_compare(device, "RIGHT B A SELECT B")
        assert device.screen == "ouch-flip"


@pytest.mark.parametrize(
    ("flags", "keys", "last", "skipped"),
    [(0, "A A SELECT UP", "A", "flower-play"), (TYPED_DICE, "A A A A A A A A B B", "B", "flower-handover")],
    ids=["a hint", "undo into typed dice"],
)
def test_a_picture_that_would_be_replaced_at_once_is_not_drawn(tmp_path, flags, keys, last, skipped):
    write_save(tmp_path, {"flower": new_log(bytes(2), HOUSE_A, flags), "recent": b"flower"})
    with Simulator(seed=3, drive=tmp_path) as device:
        device.press(keys)
        app, drawn = device.app, []
        app.device.display.refresh = lambda: drawn.append((device.screen, app.store.get("flower")[0]))
        device.press(last)
        assert drawn and (skipped, flags) not in drawn
