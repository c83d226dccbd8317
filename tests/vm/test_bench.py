"""The benchmark's bookkeeping. No test here depends on how long anything takes."""

from games.flower_shower.garden import Garden
from games.ouch.rules import Ouch
from lib.match import Match
from pocket_garden.monkey.used_drive import LARGEST_GARDEN, longest_match
from workshop.bench import heap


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
