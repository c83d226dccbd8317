"""The sheet by rounds: its set-ups, its endings, corrections and undo."""

import random

import pytest

from at_the_table import pad, people, start
from games.companion.pad.scoring.book import Book
from games.companion.pad.scoring.house_rules import DOWN_TO_ZERO, Rules
from games.companion.pad.scoring.presets import PRESETS
from games.companion.pad.scoring.score_pad import ScorePad, fresh
from games.companion.pad.scoring.sheet import OPENING
from games.companion.parts.kept import LEAVES, leaf_key
from handheld import saved, says, tap
from pocket_garden.monkey.family import Entries
from workshop.steps import choose, go_home, move_to, open_card, selected_row, set_to
from workshop.tour.companion import wheels, write


@pytest.fixture
def device(switch_on):
    return switch_on(seed=5)


def played(rules, players, scores):
    """The entries of a game on Continue."""
    game, entries = ScorePad(fresh(players, rules)), Entries()
    for points in scores:
        if game.sheet.is_full():
            key = leaf_key("pad", game.leaves)
            entries.put(key, game.tear_off())
        game.score(points)
    entries.update({"pad": game.pack(), "recent": b"pad"})
    return entries


def test_every_ready_set_up_fits_its_row_and_is_remembered(device):
    device.press("DOWN A SELECT DOWN A DOWN")
    for rules, _, note in PRESETS:
        assert (
            selected_row(device) == ("Game", rules.name) and note in device.text and not device.clipped_text
        )
        device.press("RIGHT")
    set_to(device, "Game", "Hearts")
    choose(device, "New game")
    device.power_cycle()
    device.press("A SELECT UP A DOWN DOWN")
    assert selected_row(device) == ("Game", "Hearts") and pad(device).players == 4


def test_own_rules_survive_the_help_and_end_the_game(device):
    device.press("DOWN A SELECT DOWN A")
    set_to(device, "Winner", "lowest")
    device.press("DOWN A " + write(20))
    set_to(device, "Rounds", "2")
    choose(device, "How to use it")
    device.press("B")
    move_to(device, "Game")
    assert selected_row(device)[1] == "Own rules"
    choose(device, "New game")
    device.press(write(5, 1, -9))
    assert device.screen == "pad-scores"
    device.press(write(0))
    assert {"Player 1 wins!", "16", "21"} <= set(device.text)


def test_a_target_ends_the_game_with_its_round_and_b_takes_that_back(device):
    start(device, "Hearts", 3)
    device.press(write(100, 2))
    assert device.screen == "pad-scores"
    device.press(write(1))
    assert "Player 3 wins!" in device.text and says(device, "1 point ")
    device.press("B")
    assert (device.screen, pad(device).totals(), pad(device).seat) == ("pad-scores", [100, 2, 0], 2)


def test_b_undoes_step_by_step_also_after_a_power_cut(device):
    start(device, "Any game", 2)
    states = []
    for keys in (write(7), write(0), write(12), "SELECT DOWN DOWN DOWN DOWN RIGHT B"):
        states.append(saved(device)["pad"])
        device.press(keys)
    device.power_cycle()
    device.press("A UP B")
    for state in reversed(states):
        device.press("B")
        assert saved(device)["pad"] == state


def test_a_double_tap_does_not_score_for_the_next_seat(device):
    start(device, "Any game", 2)
    device.press("UP")
    tap(device, "A")
    tap(device, "A")
    assert pad(device).seat == 1


def test_any_cell_and_the_start_can_be_corrected(device):
    start(device, "Darts 301", 2)
    device.press(write(100, 10, 100, 10, 120, 10) + "SELECT")
    choose(device, "Whole sheet")
    assert says(device, "bust")
    device.press("LEFT UP UP A LEFT LEFT DOWN A")
    assert pad(device).totals() == [81, 271] and not says(device, "bust")
    device.press("UP RIGHT A " + write(1))
    assert says(device, "Player 2, start") and pad(device).totals() == [81, 272]
    device.press("B B")
    assert pad(device).totals() == [101, 271]


def test_a_seat_that_leaves_and_comes_back_has_its_points(device):
    start(device, "Any game", 3)
    device.press(write(1, 2, 3) + "SELECT")
    set_to(device, "Players", "2")
    set_to(device, "Players", "4")
    device.press("B " + write(1, 1, 1, 4))
    assert pad(device).totals() == [2, 3, 4, 4]


def test_scoring_without_a_set_up_keeps_the_people_who_sat_there(switch_on):
    device = switch_on(people("Ada", "Bo", "Cy") | {"table": bytes((3, 1))})
    device.press("DOWN A SELECT A " + write(4))
    go_home(device)
    assert "Continue" in device.text and saved(device)["pad-table"][:2] == bytes((3, 1))
    device.press("A")
    assert says(device, "Cy") and says(device, "Ada")


def test_a_new_game_asks_first(device):
    start(device, "Any game", 2)
    device.press(write(4) + "SELECT UP A")
    choose(device, "New game")
    assert says(device, "gone for good")
    device.press("B B")
    assert (device.screen, pad(device).totals()) == ("pad-scores", [4, 0])


def test_a_total_that_would_not_fit_is_refused(switch_on):
    device = switch_on(played(Rules(start=99_999), 1, [9999] * 90))
    device.press("A " + write(90))
    assert pad(device).totals() == [999_999]
    device.press(write(1))
    assert says(device, "stops at 999999") and pad(device).totals() == [999_999]


def test_the_first_round_of_a_long_game_can_be_corrected_and_undone(switch_on):
    device = switch_on(played(Rules(), 8, [1] * (8 * 40 - 1)))
    device.press("A " + write(1, 1) + "SELECT DOWN DOWN A DOWN DOWN")
    assert pad(device).leaves == 3 and says(device, "Player 1, round 1")
    device.press("A " + wheels(50) + "A")
    assert pad(device).totals() == [91] + [40] * 7
    device.press("B")
    assert pad(device).totals() == [41] + [40] * 7
    device.press("A UP A")
    device.power_cycle()
    open_card(device, "Dice")
    device.press("SELECT DOWN DOWN A DOWN DOWN A")
    assert device.app.screen.wheels.value() == 2


@pytest.mark.parametrize("counts_down", [False, True])
def test_a_very_long_game_agrees_with_a_plain_list(counts_down):
    chance = random.Random(1)
    rules = Rules(start=9000, goal=DOWN_TO_ZERO * counts_down)
    scores = [chance.randrange(180) for _ in range(4 * 300)]
    entries = played(rules, 4, scores)
    game = ScorePad(entries["pad"])
    book = Book(game.sheet)
    book.add_leaves(entries, "pad", game)
    first = 300 - len(book)
    assert game.leaves > LEAVES and len(book) > 130
    for _ in range(20):
        row, seat, points = chance.randrange(len(book)), chance.randrange(4), chance.randrange(180)
        scores[4 * (first + row) + seat] = points
        entries.update(book.correct(row, seat, points))
    totals = [9000] * 4
    for at, points in enumerate(scores):
        assert at != 4 * first or list(book.row(OPENING)[1:5]) == totals
        totals[at % 4] += -points * (points <= totals[at % 4]) if counts_down else points
    game = ScorePad(game.pack())
    book = Book(game.sheet)
    book.add_leaves(entries, "pad", game)
    assert game.totals() == totals
    assert [points for row in range(len(book)) for points in book.row(row)[1:5]] == scores[4 * first :]
