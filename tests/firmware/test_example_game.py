"""Pig is the example in docs/adding-a-game.md. One line puts it on the menu."""

import re

import pytest

from edited import checkout
from pocket_garden.bytecode import build
from pocket_garden.drive.contents import drive_files, firmware_files
from pocket_garden.virtual import Simulator
from pocket_garden.vm import MicroPythonDevice
from real_interpreter import interpreter_or_skip
from workshop.steps import choose, go_home, open_card, press_until, seat, set_to


def with_route_functions():
    """Any function that imports something and returns it will do as a route."""
    manifest, route = firmware_files()["games/pig/__init__.py"].decode(), r'route\("([\w.]+)\.(\w+)"\)'
    functions = [
        f"def _{name}():\n    from {module} import {name}\n    return {name}\n"
        for module, name in re.findall(route, manifest)
    ]
    assert len(functions) == 5
    return {"games/pig/__init__.py": ("".join(functions) + re.sub(route, r"_\2", manifest)).encode()}


@pytest.mark.parametrize("stand_in", ["virtual", "micropython"])
@pytest.mark.parametrize("routes", [dict, with_route_functions])
def test_one_line_adds_a_whole_game(tmp_path, stand_in, routes):
    firmware = checkout(tmp_path, 'listed("games.pig")', routes())
    if stand_in == "virtual":
        device = Simulator(seed=3, firmware=firmware)
    else:
        interpreter_or_skip()
        built = build(drive_files(firmware))
        device = MicroPythonDevice(seed=3, files=built.files)
    with device:
        open_card(device, "Pig")
        set_to(device, "Target", "50")
        seat(device, 1, "Sage")
        choose(device, "New game")
        device.press("A SELECT")
        assert {"Cat's pot: 0", "Roll!"} <= set(device.text)
        device.press("START DOWN A")
        assert "Roll for the pot" in device.text
        device.press("B DOWN")
        before = device.text
        device.power_cycle()
        assert "Continue" in device.text
        device.press("A")
        assert device.text == before
        press_until(device, "A A DOWN", lambda: "[A]scores" in device.text or device.screen != "pig-play")
        press_until(device, "A", lambda: device.screen == "pig-scores")
        assert any(text.endswith("wins!") for text in device.text) and not device.clipped_text
        go_home(device)
        open_card(device, "Results")
        assert "1. Pig, hints" in device.text
