"""The benchmark's bookkeeping. No test here depends on how long anything takes."""

from games.flower_shower.garden import Garden
from games.ouch.rules import Ouch
from lib.match import Match
from pocket_garden.monkey.used_drive import LARGEST_GARDEN, longest_match
from pocket_garden.vm import MicroPythonDevice
from pocket_garden.vm.machine import Pass
from pocket_garden.vm.standins.protocol import REFRESH
from workshop.bench import heap, speed


def test_the_stand_ins_time_and_the_cost_of_timing_them_are_taken_out():
    passes = [Pass(cpu=100, in_standins=30, standin_calls=10), Pass(cpu=10)]
    assert speed.Yardstick(call=0.5, standin=2).calls(passes) == 120


def test_a_pass_counts_each_entry_into_a_stand_in_once(interpreter):
    program = b"""
import board, displayio, time
group = displayio.Group()
tiles = displayio.TileGrid(displayio.Bitmap(1, 1, 2), pixel_shader=displayio.Palette(2))
time.sleep(0.5)
group.append(tiles)
group.remove(tiles)
tiles[0] = tiles.x
board.DISPLAY.refresh()
time.sleep(9)
"""
    with MicroPythonDevice(files={"code.py": program}, timed=True) as device:
        last = device.machine.passes[-1]
    assert last.standin_calls == 5 and REFRESH in last.kinds


def test_a_game_gives_samples_of_every_kind(interpreter, monkeypatch):
    monkeypatch.setattr(speed, "REPEATS", 1)
    monkeypatch.setattr(speed, "LONG_PASS_REPEATS", 1)
    counts = {kind: len(samples) for kind, samples in speed.game_calls("ouch", heap_kib=300).items()}
    assert counts["boot"] == counts["resume"] == 1
    assert min(counts["cursor"], counts["move"]) > 30


def test_the_smallest_heap_lies_above_a_failure_that_bisection_would_miss(monkeypatch):
    monkeypatch.setattr(
        heap, "failure", lambda run, heap_kib: "no room" * (heap_kib < 100 or heap_kib == run)
    )
    runs = {"smooth": None, "fragmented": 117}
    needed = heap.needs(runs)
    assert needed == {"smooth": 100, "fragmented": 100}
    assert heap.smallest_heap(runs) == (118, "fragmented, in 117 KiB:\nno room")


def test_the_matches_are_the_largest_there_are():
    assert Garden(LARGEST_GARDEN).turns == 49
    assert len(longest_match("flower")) >= 49 * (5 + 2 + 4) - 1  # five dice, a reroll and four writes a turn
    assert sum(Match(Ouch, longest_match("ouch")).state.pile) == 1
