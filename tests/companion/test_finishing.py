"""A finished game goes into the results once, the next starts clean, and a mistake can still be put right."""

import pytest

from at_the_table import games_and_wins, pad, people, results, start
from games.companion.parts.storing import KEPT
from handheld import saved, says, tap
from lib.results.result import Result
from pocket_garden.monkey.used_drive import fullest_companion
from workshop.steps import choose, open_card
from workshop.tour.companion import finish, pick, score, write

END = "SELECT DOWN DOWN DOWN A"


@pytest.fixture
def device(switch_on):
    return switch_on(people("Ada", "Bo"), seed=5)


def play(device, mode):
    """Up to the winner's page. Ada wins by one point."""
    if mode == "pad":
        start(device, "Any game", 2)
        device.press(score(3, 2) + END)
        return
    open_card(device, "Boxed")
    if mode == "paper":
        device.press("A A SELECT A " + write(3, 0, 0, 0, 2, 0, 0, 0))
    else:
        device.press("DOWN A A A RIGHT UP UP UP A RIGHT UP UP SELECT A")


@pytest.mark.parametrize(
    ("mode", "correction"),
    [("pad", "A UP UP A"), ("paper", "RIGHT A UP UP A"), ("cards", "RIGHT UP UP")],
)
def test_it_counts_once_and_can_be_corrected_in_the_results(device, mode, correction):
    device.knobs.generator = lambda count: bytes(range(count))
    play(device, mode)
    assert "Ada wins!" in device.text and results(device) == []
    finish(device)
    entry = mode.replace("pad", "sheet")
    assert entry not in saved(device) and entry + "-undo" not in saved(device)
    device.power_cycle()
    assert "Continue" not in device.text
    assert [(result.key, result.scores, result.who) for result in results(device)] == [
        (mode, [3, 2], b"\1\2")
    ]
    open_card(device, "Results")
    device.press("A SELECT " + correction + " B B" + " B" * (mode == "cards"))
    assert device.screen == "result" and results(device)[0].scores == [3, 2]
    device.press("SELECT " + correction + " SELECT")
    assert device.screen == "result" and [result.scores for result in results(device)] == [[3, 4]]
    assert (games_and_wins(device, 1), games_and_wins(device, 2)) == ((1, 0), (1, 1))
    device.press("SELECT")
    assert "4" in device.text and entry not in saved(device)


@pytest.mark.parametrize("cut_after_ms", [0, 10, 20, 30, 40, 50, 60, 80])
def test_a_power_cut_while_finishing_counts_the_game_once(device, cut_after_ms):
    play(device, "pad")
    device.down("A")
    device.wait(cut_after_ms)
    device.up("A")
    device.power_cycle()
    assert len(results(device)) + ("Continue" in device.text) == 1
    if "Continue" in device.text:
        device.press("A")
        finish(device)
    assert len(results(device)) == 1 and games_and_wins(device, 1) == (1, 1)


def test_a_key_that_does_not_wait_still_finds_it_recorded(switch_on):
    device = switch_on()
    play(device, "pad")
    device.down("A")
    device.wait(10)
    tap(device, "B")
    assert device.screen == "home" and len(results(device)) == 1


def test_going_back_from_the_winner_records_nothing(device):
    play(device, "pad")
    device.press("B " + score(0, 5) + END)
    finish(device)
    assert [result.scores for result in results(device)] == [[3, 7]]
    assert games_and_wins(device, 2) == (1, 1)


def test_news_is_told_and_the_pad_is_then_two_plain_dice_again(device):
    start(device, "Farkle", 2)
    device.press("SELECT A UP A " + END + " A")
    assert says(device, "Well done!") and says(device, "First game Winner")
    device.press("A")
    assert device.screen == "finished"
    device.press("B")
    open_card(device, "Dice")
    assert "2d6" in device.text and pad(device).totals() == [0, 0]
    device.press("SELECT DOWN A")
    choose(device, "Last game")
    assert {"1. Farkle", "Ada", "1"} <= set(device.text)


def test_an_older_result_has_only_its_totals_to_correct(device):
    play(device, "pad")
    finish(device)
    for _ in range(KEPT):
        device.press("A A " + END)
        finish(device)
    device.press("B")
    open_card(device, "Results")
    device.press("DOWN " * KEPT + "A SELECT DOWN A LEFT UP A SELECT")
    assert [result.scores for result in results(device)] == [[0, 0]] * KEPT + [[3, 12]]
    assert games_and_wins(device, 1) == (KEPT + 1, KEPT)


def test_a_long_sheet_is_kept_whole_and_a_correction_counts_only_when_saved(switch_on):
    device = switch_on(fullest_companion() | {"recent": b"pad"})
    device.press("A")
    pick(device, "End the game")
    finish(device)
    before, totals = saved(device), results(device)[0].scores
    device.press("SELECT RIGHT DOWN DOWN A DOWN A")
    assert saved(device) == before
    device.press("SELECT")
    assert results(device)[0].scores == [totals[0] + 1, *totals[1:]]
    device.press("SELECT RIGHT DOWN DOWN A")
    assert device.app.screen.wheels.value() == -9998


@pytest.mark.parametrize("mode", ["pad", "paper", "cards"])
def test_a_result_is_reopened_and_then_counts_once(device, mode):
    device.knobs.generator = lambda count: bytes(range(count))
    play(device, mode)
    finish(device)
    device.press("B")
    open_card(device, "Results")
    device.press("A A A")
    device.hold("A")
    assert "Ada wins!" in device.text and results(device) == [] and games_and_wins(device, 1) == (0, 0)
    device.power_cycle()
    device.press("A")
    finish(device)
    assert len(results(device)) == 1 and games_and_wins(device, 1) == (1, 1)


def test_reopening_asks_before_it_replaces_a_game_in_play(device):
    play(device, "pad")
    finish(device)
    device.press("A " + score(8))
    pick(device, "New game")
    device.press("B START UP A")
    open_card(device, "Results")
    device.press("A A A")
    assert says(device, "gone for good")
    device.press("B")
    assert pad(device).totals() == [8, 0] and len(results(device)) == 1


def listed(device):
    """The number of every result in the list, going down and then up again."""
    seen = []
    for key in ["DOWN"] * 14 + ["UP"] * 14:
        seen += [int(text.split(".")[0]) for text in device.text if text.endswith(". Any game")]
        device.press(key)
    return [number for at, number in enumerate(seen) if seen[at - 1 : at] != [number]]


def test_deleting_asks_first_and_the_others_keep_their_numbers(device):
    play(device, "pad")
    for _ in range(12):
        finish(device)
        device.press("A UP A " + END)
    device.press("B START UP A")
    open_card(device, "Results")
    device.press("A A UP A B B B")
    assert len(results(device)) == 12
    for place in (0, 0, 4, 4, 7):
        device.press("DOWN " * place + "A A UP A")
        device.hold("A")
    assert listed(device) == [10, 9, 8, 7, 4, 3, 2, 3, 4, 7, 8, 9, 10] and games_and_wins(device, 1) == (7, 7)
    device.press("B A")
    pick(device, "End the game")
    finish(device)
    assert results(device)[0].serial + 1 == 13


def test_a_seat_that_had_left_does_not_win_when_only_the_totals_are_corrected(switch_on):
    old = Result("pad", [90, 5, 4], winners=[1])
    device = switch_on({"history": b"\3pad\1\0\0\0", "history-pad-0": old.pack()})
    open_card(device, "Results")
    device.press("A SELECT UP A UP UP A SELECT")
    assert (results(device)[0].scores, results(device)[0].winners) == ([90, 5, 6], [2])
