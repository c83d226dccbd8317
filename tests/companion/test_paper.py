"""Flower Shower beside paper sheets, by its buttons."""

import pytest

from at_the_table import load, results
from games.companion.paper.game import Paper
from handheld import assert_turn_light, hue, saved, says, tap
from pocket_garden.virtual import Simulator
from workshop.steps import choose, open_card, selected_row, set_to
from workshop.tour.companion import finish, pick, write


@pytest.fixture
def device():
    with Simulator(seed=5) as device:
        yield device


def start(device, players):
    open_card(device, "Boxed")
    device.press("A")
    set_to(device, "Players", str(players))
    choose(device, "New game")


def game(device):
    """As the drive has it, so that every check is also one of the save."""
    return Paper(bytes(saved(device)["paper"]))


def dice(device):
    return list(game(device).dice)


def rolls(device):
    return sum(device.app.dice.counts())


def enter(device, *points):
    """Cacti are given without their sign."""
    device.press("SELECT A " + write(*points))


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_one_press_rolls_for_everyone_and_passes_the_light(device, players):
    start(device, players)
    for turn in range(1, 7):
        device.press("A")
        dark, *light = dice(device)
        numbers = [text for text in device.text if text.isdigit()]
        assert numbers == [str(turn)] + [str(dark + face) for face in light]
        assert rolls(device) == turn * (1 + players)
        assert_turn_light(device, (turn - 1) % players, players)


def test_the_totals_of_the_previous_turn_stay_in_view(device):
    start(device, 2)
    device.press("A")
    dark, first, second = dice(device)
    device.press("A")
    assert says(device, f"Before: {dark + first} {dark + second} ")


@pytest.mark.parametrize(("keys", "die"), [("UP", 0), ("DOWN", 2), ("RIGHT", 3), ("LEFT", 1)])
def test_a_reroll_changes_only_its_die_and_only_once(device, keys, die):
    start(device, 3)
    device.press("A A")
    expected = dice(device)
    expected[die] = expected[die] % 6 + 1
    device.knobs.generator = lambda count: bytes(range(expected[die] - 1, expected[die] - 1 + count))
    device.press(keys + " A")
    assert dice(device) == expected
    device.power_cycle()
    device.press(f"A {keys} A")
    assert says(device, "No such reroll")
    assert (rolls(device), game(device).turn) == (9, 2)


def test_the_active_seat_has_one_reroll_for_both_dice_but_others_keep_their_bonus(device):
    start(device, 2)
    device.press("A UP A DOWN A")
    assert rolls(device) == 4
    device.press("RIGHT")
    assert_turn_light(device, 1, 2, {0: 0})
    device.press("A")
    assert rolls(device) == 5


def test_solo_has_three_rerolls_and_the_bonus_is_not_one_of_them(device):
    start(device, 1)
    device.press("A DOWN A " * 4)
    assert rolls(device) == 8 + 3
    device.press("RIGHT A")
    assert rolls(device) == 8 + 4
    device.press("SELECT")
    set_to(device, "Rerolls left", "1")
    device.press("B UP A")
    assert (rolls(device), game(device).rerolls) == (8 + 5, 0)


def test_a_double_tap_rolls_once_and_the_roll_is_saved_before_it_shows(device):
    start(device, 2)
    tap(device, "A")
    assert device.text.count("?") == 2
    rolled = dice(device)
    tap(device, "A")
    tap(device, "A")
    device.power_cycle()
    device.press("A")
    assert (dice(device), game(device).turn) == (rolled, 1)
    assert str(rolled[0] + rolled[1]) in device.text


def test_a_table_that_got_ahead_sets_turn_seat_reroll_and_dice(device):
    start(device, 4)
    device.press("A UP A SELECT")
    for label, value in (("Turn", "7"), ("Active", "Player 3"), ("Reroll", "open"), ("Dark die", "6")):
        set_to(device, label, value)
    device.press("B")
    assert_turn_light(device, 2, 4)
    assert dice(device)[0] == 6
    assert game(device).may_reroll
    device.press("A")
    assert (game(device).turn, game(device).active) == (8, 3)


def test_a_mistake_found_after_the_winner_changes_the_winner(device):
    start(device, 2)
    enter(device, 20, 36, 9, 0, 31, 14, 0, 1)
    assert {"Player 1 wins!", "47", "46"} <= set(device.text)
    device.press("B RIGHT DOWN A UP A SELECT")
    assert "A shared win!" in device.text
    assert [hue(pixel) for pixel in device.pixels[1:3]] == [0, 1]
    device.press("B DOWN DOWN A LEFT UP A SELECT")
    device.power_cycle()
    device.press("A RIGHT")
    assert {"Player 2 wins!", "-19", "37"} <= set(device.text)


def test_entry_goes_on_after_a_power_cut_can_be_undone_and_ends_in_the_solo_rating(device):
    start(device, 1)
    enter(device, 45, 30)
    device.power_cycle()
    device.press("A UP B B")
    assert game(device).columns() == [[45, 0, 0, 0]]
    device.press(write(36, 6, 0))
    assert game(device).columns() == [[45, 36, -6, 0]]
    assert says(device, "raking")


def test_an_extra_a_can_be_taken_back_but_never_rolled_again(device):
    start(device, 4)
    turns = []
    for _ in range(4):
        device.press("A")
        turns.append((dice(device), game(device).active, game(device).before))
    for turn in (3, 2, 1, 1):
        device.press("B")
        assert (dice(device), game(device).active, game(device).before) == turns[turn - 1]
    assert says(device, "An earlier roll")
    device.power_cycle()
    device.press("A A A A")
    assert (dice(device), game(device).turn, rolls(device)) == (turns[3][0], 4, 20)
    device.press("A")
    assert rolls(device) == 25


def test_going_back_gives_no_second_reroll_and_the_same_face_is_named(device):
    start(device, 2)
    load(device, 4, 1, 1, 4, 2, 2, 2)
    device.press("A UP A")
    assert says(device, "Rerolled: 4 again.")
    device.press("A B UP A")
    assert says(device, "No such reroll") and rolls(device) == 7


def test_a_known_garden_stops_at_its_last_turn_and_names_the_result(device):
    open_card(device, "Boxed")
    device.press("A")
    set_to(device, "Garden", "House A")
    choose(device, "New game")
    device.press("A " * 24)
    assert says(device, "The last turn!") and "of 24" in device.text
    device.press("A")
    assert (device.screen, rolls(device)) == ("paper-sheet", 72)
    device.press(write(1, 2, 3, 4, 5, 6))
    finish(device)
    assert [(result.label, result.scores) for result in results(device)] == [("House A", [0, 3])]
    device.press("A")
    assert (game(device).last_turn, game(device).rolled()) == (24, False)


def test_the_gardens_go_round_through_any(device):
    open_card(device, "Boxed")
    device.press("A DOWN DOWN")
    names = []
    for key in ["RIGHT"] * 4 + ["LEFT"] * 4:
        device.press(key)
        names.append(selected_row(device)[1])
    assert names[:2] + names[3:] == ["House A", "House B", "any", names[2], "House B", "House A", "any"]


def test_replacing_an_unfinished_game_asks_first(device):
    start(device, 2)
    device.press("A A")
    device.power_cycle()
    start(device, 3)
    device.press("B")
    assert (game(device).players, game(device).turn) == (2, 2)
    device.press("A")
    device.hold("A")
    assert (game(device).players, game(device).rolled()) == (3, False)


@pytest.mark.parametrize("keys", ["SELECT DOWN RIGHT", "START", "UP", "SELECT A " + write(*range(1, 9))])
def test_closing_never_undoes(device, keys):
    start(device, 2)
    device.press("A A " + keys)
    before = game(device)
    device.press("B B B B B")
    after = game(device)
    assert (device.screen, after.turn, after.points) == ("paper-dice", before.turn, before.points)


def test_an_undo_says_what_it_took_and_a_correction_can_be_redone(device):
    start(device, 2)
    device.press("A SELECT DOWN RIGHT B")
    pick(device, "Undo")
    assert says(device, "Undone: a correction") and game(device).turn == 1
    pick(device, "Redo")
    assert game(device).turn == 2
    enter(device, 45, 30)
    device.press("B")
    assert says(device, "Undone: Player 1's 30")
