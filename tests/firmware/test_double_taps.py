"""The loop guards every change of screen or seat. No screen asks it to."""

import pytest

from handheld import saved, tap
from pocket_garden.drive.contents import firmware_files


def test_no_screen_guards_for_itself():
    assert [path for path, text in firmware_files().items() if b".guard()" in text] == ["lib/core/app.py"]


@pytest.mark.parametrize(
    "keys",
    [
        "",
        "A",
        "A A",
        "A A A",
        "A A A A",
        "RIGHT A A",
        "RIGHT A A A",
        "RIGHT A A A A",
        "DOWN A",
        "DOWN A SELECT",
    ],
)
@pytest.mark.parametrize("animation", [0, 1])
def test_a_double_tap_does_what_one_tap_does(switch_on, keys, animation):
    once, twice = (switch_on({"settings": bytes((2, 2, 2, animation))}, seed=1) for _ in range(2))
    for device, taps in ((once, 1), (twice, 2)):
        device.press(keys)
        for _ in range(taps):
            tap(device, "A")
        device.settle()
    assert (twice.screen, twice.text, saved(twice)) == (once.screen, once.text, saved(once))


def test_pointing_at_another_seats_die_does_not_guard(switch_on):
    device = switch_on()
    device.press("RIGHT RIGHT A A A A")
    rolls = sum(device.app.dice.counts())
    tap(device, "RIGHT")
    tap(device, "A")
    assert sum(device.app.dice.counts()) == rolls + 1
