"""The board's collector takes any stale word for a pointer, so a closed screen must be harmless to keep."""

import pytest

from pocket_garden.drive.contents import drive_files, shipped_files
from pocket_garden.vm import MicroPythonDevice
from workshop.bench.runs import evening

pytestmark = pytest.mark.usefixtures("interpreter")

POINTERS = {
    "screen": "app.screen",
    "method": "app.screen.key",
    "module": "__import__('sys').modules[type(app.screen).__module__]",
}
ABOUT_2_KB = 2300


def kept_by(device, pointer):
    """Closes every screen, and says what that pointer to the top one keeps alive."""

    def used_at_home():
        for _ in range(2):  # the second time overwrites what the first has left on the stacks
            device.evaluate("app.home()")
            device.settle()
        return device.heap_used()

    device.evaluate(f"app.keys.stale_pointers.append({POINTERS[pointer]})")
    with_pointer = used_at_home()
    device.evaluate("app.keys.stale_pointers.clear()")
    return with_pointer - used_at_home()


class Found(Exception):
    pass


def walk_to(run, screen, files):
    """Plays the run until it first shows that screen, which is then open on the device that is given."""
    with run.switched_on(MicroPythonDevice, files=files, heap_kib=250) as device:
        press = device.press

        def watch(keys):
            for key in keys.split():
                press(key)
                if device.screen == screen:
                    raise Found

        device.press = watch
        with pytest.raises(Found):
            run.walk(device)
        device.press = press
        device.evaluate("setattr(app.keys, 'stale_pointers', [])")
        yield device


SCREENS = [
    *(
        "settings",
        "self-test",
        "help",
        "flower-setup",
        "flower-editor",
        "flower-handover",
        "flower-tray",
        "pause",
    ),
    *("flower-scores", "flower-review", "flower-review-slip", "ouch-scores", "fair-dice", "paper-dice"),
    *("paper-sheet", "cards-tally", "pad-dice", "pad-more", "pad-history", "ouch-play"),
]


@pytest.mark.parametrize("pointer", POINTERS)
@pytest.mark.parametrize("screen", SCREENS)
def test_a_pointer_to_a_closed_screen_keeps_almost_nothing(screen, pointer):
    for device in walk_to(evening("ouch"), screen, shipped_files()):
        assert 0 < kept_by(device, pointer) <= ABOUT_2_KB


@pytest.mark.parametrize("pointer", POINTERS)
def test_so_it_is_on_a_drive_of_source(pointer):
    for device in walk_to(evening("ouch"), "flower-handover", drive_files()):
        assert 0 < kept_by(device, pointer) <= ABOUT_2_KB


def test_without_the_hollowing_out_it_keeps_the_whole_game():
    files = drive_files()
    files["lib/core/stack.py"] += b"\ndef _hollow_out(thing):\n    pass\n"
    for device in walk_to(evening("ouch"), "flower-handover", files):
        assert kept_by(device, "screen") > 20_000
