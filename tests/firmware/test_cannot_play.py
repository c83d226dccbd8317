"""The pictures for a flat battery and for a missing library."""

import pytest

from edited import checkout
from handheld import says
from pocket_garden.virtual import Simulator

MINUTE = 60_000


@pytest.mark.parametrize("missing", [[], ["terminalio", "neopixel", "adafruit_display_text"]])
def test_a_flat_battery_asks_for_a_charge_at_once_and_for_good(switch_on, missing):
    device = switch_on(safe_mode="BROWNOUT", battery=3.3, missing=missing, settle=False)
    device.wait(200)
    assert says(device, "CHARGE ME!")
    bright = device.brightness
    device.wait(60 * MINUTE)
    assert says(device, "CHARGE ME!") and 0.2 <= device.brightness < bright
    assert not device.machine.program.cpu.stopped, "CircuitPython would now show its own text"
    assert device.machine.restarts == 0


def test_a_late_charge_restarts_the_game_but_never_twice_in_a_row(switch_on):
    device = switch_on(safe_mode="BROWNOUT", battery=3.3)
    device.wait(5 * MINUTE)
    device.knobs.battery = 3.9
    device.wait(10_000)
    assert device.screen == "home"
    device.power_cycle(safe_mode="BROWNOUT", settle=False)
    device.wait(5 * MINUTE)
    assert says(device, "switch me off and on") and device.machine.restarts == 1
    device.power_cycle()
    assert device.screen == "home"


def test_safe_mode_that_was_asked_for_is_left_to_circuitpython(switch_on):
    device = switch_on(safe_mode="PROGRAMMATIC", battery=3.3)
    assert device.machine.program.cpu.stopped and not says(device, "CHARGE")


@pytest.mark.parametrize(
    ("words", "missing", "named"),
    [
        ("Нет модуля с именем 'Q'", ["terminalio"], "part of Pocket Garden"),  # noqa: RUF001
        ("'neopixel' という名前のモジュールはありません", ["terminalio"], "neopixel"),
        ("ningún módulo se llama 'neopixel'", [], "neopixel"),
        ("can't import name ab", [], "part of Pocket Garden"),
        ("le nom ab ne peut être importé", [], "part of Pocket Garden"),
    ],
)
def test_what_is_missing_is_named_in_every_language(tmp_path, words, missing, named):
    program = (
        "import board\nfrom lib.screens.stopped.cannot_start import explain\n"
        f"explain(board.DISPLAY, ImportError({words!a}))"
    )
    with Simulator(firmware=checkout(tmp_path, files={"code.py": program}), missing=missing) as device:
        assert f"A library is missing: {named} " in device.console
