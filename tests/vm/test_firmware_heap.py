"""The built drive on MicroPython, within the heap's budget."""

from dataclasses import replace

import pytest

import edited
from lib.saves.listing import every_entry
from pocket_garden.bytecode import build
from pocket_garden.drive.contents import shipped_files
from pocket_garden.monkey.used_drive import largest_setup, well_used
from pocket_garden.virtual import Simulator
from pocket_garden.vm import HEAP_KIB, MicroPythonDevice
from workshop.bench import heap
from workshop.bench.runs import Run, all_runs, expect, game_keys, screen_modules, switch_games, switching

pytestmark = pytest.mark.usefixtures("interpreter")

RUNS = all_runs()  # the benchmark plays each evening with three seeds
TOURS = [name for name in RUNS if name.startswith(("tour", "companion migrated", "damaged", "from a zip"))]


def planted_in_code(*lines):
    """Just before the main loop. The entry point stays text, so this takes no new build."""
    files = shipped_files()
    start, _, tail = files["code.py"].rpartition(b"\n    app.")
    return files | {"code.py": start + "\n    ".join(["", *lines, "app."]).encode() + tail}


def test_the_cap_is_the_budget():
    assert HEAP_KIB == 128


def test_the_tours_fit_the_heap_and_visit_every_screen():
    loaded = set()

    def watching(tour):
        def walk(device):
            wait, shown = device.wait, None

            def wait_and_look(ms):
                nonlocal shown
                wait(ms)
                if device.screen != shown:
                    shown = device.screen
                    loaded.update(device.modules)

            device.wait = wait_and_look
            tour.walk(device)

        return replace(tour, walk=walk)

    failures = {name: heap.failure(watching(RUNS[name]), HEAP_KIB) for name in TOURS}
    assert not any(failures.values()), "\n".join(f"{name}: {text}" for name, text in failures.items() if text)
    assert len(screen_modules()) > 10
    toured = ("lib.", "games.flower_shower.", "games.ouch.", "games.companion.")
    wanted = {name for name in screen_modules() if name.startswith(toured)}
    assert wanted - loaded == set()


@pytest.mark.parametrize("name", [name for name in RUNS if name not in TOURS and name != "switching"])
def test_whole_games_fit_the_heap(name):
    failure = heap.failure(RUNS[name], HEAP_KIB)
    assert not failure, failure


def test_a_planted_buffer_does_not_fit():
    files = planted_in_code("waste = [bytes(500) for _ in range(120)]")
    assert "MemoryError" in heap.failure(RUNS["flower resumed"], HEAP_KIB, files=files)


def test_fifty_switches_fit_the_heap_and_leak_nothing():
    assert heap.leak() <= 256


def test_idling_allocates_nothing():
    assert heap.idle_allocation() == 0


def test_a_planted_leak_and_planted_garbage_are_found():
    files = edited.planted(
        "hardware/buttons.py", "        while events.get_into", "        [0]\n        while events.get_into"
    )
    files["lib/ui/kit.py"] += b"\nKEPT = []\n"
    files["lib/screens/pause.py"] += b"\nfrom lib.ui.kit import KEPT\nKEPT.append([0])\n"
    files = build(edited.without_the_companion(files)).files
    assert heap.leak(20, files=files, heap_kib=2 * HEAP_KIB) > 256
    assert heap.idle_allocation(files=files) >= 1000 * 16


def test_leaving_a_game_frees_its_code():
    with switching().switched_on(MicroPythonDevice) as device:
        switch_games(device, 2)  # interned names never go
        modules, at_home = device.modules, device.heap_used()
        expect(device, "A A", "ouch")
        assert {"games.ouch.rules", "games.ouch.screens.play"} <= device.modules - modules
        assert device.heap_used() > at_home + 15_000
        expect(device, "START UP A", "home")
        assert device.modules == modules
        assert device.heap_used() <= at_home + 256


@pytest.mark.parametrize(("game", "board"), [("flower", "pybadge"), ("ouch", "pygamer")])
def test_the_same_seed_and_keys_end_in_the_same_scores_as_on_cpython(game, board):
    run = Run(None, well_used(game, largest_setup(game, bots=True)))
    with (
        run.switched_on(MicroPythonDevice, board=board, seed=7) as device,
        run.switched_on(Simulator, board=board, seed=7) as simulator,
    ):
        for each in (device, simulator):
            each.press("A")
        for keys in game_keys(device, extras=False):
            for each in (device, simulator):
                each.press(keys)
            assert (device.screen, device.text) == (simulator.screen, simulator.text)
        assert device.screen == f"{game}-scores"
        # The entries hold the result's scores and the log of every die, card and bot's move.
        assert device.entries == every_entry(simulator.app.store.journal) != run.saved
        assert game not in device.entries


@pytest.mark.parametrize("library", ["neopixel", "adafruit_display_text"])
def test_a_drive_without_a_library_names_it(library):
    files = {path: data for path, data in shipped_files().items() if not path.startswith(f"lib/{library}")}
    with MicroPythonDevice(files=files) as device:
        assert library in device.text
