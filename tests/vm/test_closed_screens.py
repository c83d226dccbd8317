"""The board's collector takes any stale word for a pointer, so a closed screen must be harmless to keep."""

import pytest

import edited
from pocket_garden.bytecode import build
from pocket_garden.drive.contents import shipped_files
from pocket_garden.vm import MicroPythonDevice
from workshop.bench.runs import evening

pytestmark = pytest.mark.usefixtures("interpreter")

POINTERS = {
    "screen": "app.screen",
    "method": "app.screen.key",
    "module": "__import__('sys').modules[type(app.screen).__module__]",
}
MOST_BYTES = 6 * 1024


class FoundAll(Exception):
    pass


def kept_by(pointer, screens, files):
    """Plays an evening, and keeps that pointer to each of these screens. Says what each then keeps alive."""
    run, held = evening("ouch"), []
    with run.switched_on(MicroPythonDevice, files=files, heap_kib=300) as device:
        press = device.press

        def watch(keys):
            for key in keys.split():
                press(key)
                if device.screen in screens and device.screen not in held:
                    device.evaluate(f"app.keys.stale_pointers.append({POINTERS.get(pointer, pointer)})")
                    held.append(device.screen)
                if len(held) == len(screens):
                    raise FoundAll

        def used_at_home():
            for _ in range(2):  # the second time overwrites what the first has left on the stacks
                device.evaluate("app.home()")
                device.settle()
            return device.heap_used()

        device.evaluate("setattr(app.keys, 'stale_pointers', [])")
        device.press = watch
        with pytest.raises(FoundAll):
            run.walk(device)
        used = [used_at_home()]
        for _ in held:
            device.evaluate("app.keys.stale_pointers.pop() is None")
            used.append(used_at_home())
    return {screen: used[at] - used[at + 1] for at, screen in enumerate(reversed(held))}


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
def test_a_pointer_to_a_closed_screen_keeps_almost_nothing(pointer):
    kept = kept_by(pointer, SCREENS, shipped_files())
    assert {screen: size for screen, size in kept.items() if not 0 < size <= MOST_BYTES} == {}


def test_a_pointer_to_a_closed_game_keeps_almost_nothing():
    kept = kept_by("app.screen.game", ["paper-dice", "cards-tally", "pad-dice"], shipped_files())
    assert 0 < kept["cards-tally"] < kept["pad-dice"] <= MOST_BYTES
    assert 0 < kept["paper-dice"] <= MOST_BYTES


def test_without_the_emptying_it_keeps_the_whole_game():
    source = edited.planted("lib/core/stack.py", "            empty(screen)\n", "")
    source["lib/core/loader.py"] = source["lib/core/loader.py"].replace(b"empty(part)", b"pass")
    files = build(source).files
    assert kept_by("screen", ["flower-handover"], files)["flower-handover"] > 2 * MOST_BYTES
