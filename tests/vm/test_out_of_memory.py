"""The heap is taken away at many moments. It must never end at the console, nor loop, nor cost a move."""

import random

import pytest

from edited import planted, without_the_companion
from pocket_garden.bytecode import build
from pocket_garden.drive.contents import shipped_files
from pocket_garden.monkey.used_drive import largest_setup, well_used
from pocket_garden.vm import MicroPythonDevice
from workshop.bench.runs import Run, game_keys
from workshop.steps import move_to, press_until, selected_row

pytestmark = pytest.mark.usefixtures("interpreter")

MESSAGE = "Out of memory"
# Takes all of the heap but `left` bytes, in pieces that nothing can free. Only a restart brings it back.
THIEF = """
taken = None
def take(left):
    global taken
    spare = bytearray(left)
    for size in (2000, 200, 0):
        try:
            while True:
                taken = (taken, bytearray(size)) if size else (taken,)
        except MemoryError:
            pass
    spare = None
"""


def with_thief():
    files = shipped_files()
    return files | {"code.py": THIEF.encode() + files["code.py"]}


def in_a_game(game, **options):
    run = Run(None, well_used(game, largest_setup(game, bots=True)))
    return run.switched_on(MicroPythonDevice, expect_faults=True, **options)


def carry_on(device):
    device.press("A")
    if device.screen == "paused-games":
        device.press("A")


def count_restarts(device):
    power_on, restarts = device.machine.power_on, []
    device.machine.power_on = lambda *args: (restarts.append(device.now), power_on(*args))
    return restarts


def take(device, left):
    source = f"take({left})".encode()
    device.machine.order(5, len(source), source)


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("game", ["flower", "ouch"])
def test_the_match_comes_back_by_itself(game, seed):
    chance = random.Random(seed)
    with in_a_game(game, files=with_thief(), seed=seed) as device:
        restarts = count_restarts(device)
        carry_on(device)
        keys = (key for keys in game_keys(device, True, seed) for key in keys.split())
        for _, key in zip(range(chance.randrange(25)), keys, strict=False):
            device.press(key)
        device.down(next(keys))
        device.wait(chance.choice((0, 10, 30, 100, 900, 1700)))  # so also in animations and in bots' turns
        if device.screen == "pause" and selected_row(device)[0] == "Quit":  # a held key has got that far
            device.up("UP DOWN")
            move_to(device, "Settings")
        saved = bytes(device.entries[game])
        take(device, chance.choice((0, 64, 300, 1000, 3000)))
        device.up("A B START SELECT UP DOWN LEFT RIGHT")
        device.settle()
        for key in ["A", "START", "DOWN", "A", "B"] * 3:
            if not device.faults and not restarts:
                device.press(key)
                if not device.faults and not restarts:
                    take(device, 0)  # what a closing screen has given back
        device.wait(1000)  # a restart takes a moment
        assert device.faults or restarts, "the heap never ran out"
        assert device.screen.startswith(game) and len(restarts) <= 1
        assert bytes(device.entries[game])[1:].startswith(saved[1:])
        device.wait(60_000)
        assert len(restarts) <= 1 and device.hardware.polls


@pytest.mark.parametrize("seed", range(6))
def test_a_heap_that_stays_short_ends_in_a_message_after_one_restart(seed):
    with in_a_game("flower", seed=seed, heap_kib=87 + 3 * seed) as device:  # room for the home menu alone
        restarts, saved = count_restarts(device), bytes(device.entries["flower"])
        for _ in range(10):
            carry_on(device)
            device.wait(5000)
            assert MESSAGE in device.text and len(restarts) == 1
            device.press("A")
            assert device.screen == "home"
        assert device.entries["flower"] == saved


def test_with_no_heap_at_all_the_message_still_comes_and_waits():
    with in_a_game("ouch", files=with_thief(), read_only=True) as device:
        restarts = count_restarts(device)
        device.press("A")  # past the notice that saving is off, and so to the home menu
        for _ in range(4):
            take(device, 0)
            device.press("A")
        assert device.machine.process and not restarts  # a restart would lose what is not saved
        assert MESSAGE in device.text


@pytest.mark.parametrize("heap_kib", [36, 44, 52, 56, 60])
def test_too_little_heap_to_start_is_a_message_too(heap_kib):
    with MicroPythonDevice(heap_kib=heap_kib, expect_faults=True) as device:
        assert MESSAGE in device.text and device.machine.process


def test_half_of_a_change_is_not_saved():
    files = planted(
        "lib/people/recording.py", "    return news\n", "    bytearray(1 << 20)\n    return news\n"
    )
    files = build(without_the_companion(files)).files
    run = Run(None, {"ouch": largest_setup("ouch", bots=True), "recent": b"ouch"})
    with run.switched_on(MicroPythonDevice, files=files, expect_faults=True) as device:
        press_until(device, "A", lambda: device.faults, 300)
        assert "ouch" in device.entries and not {"last", "history"} & set(device.entries)
