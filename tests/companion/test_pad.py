"""The dice and score pad, by its buttons."""

import random

import pytest
from games.companion.pad.cup import KINDS
from games.companion.pad.game import Pad

from handheld import assert_turn_light, saved, says, tap
from pocket_garden.saves import write_save
from pocket_garden.virtual import Simulator
from workshop.steps import choose, go_home, open_card, set_to
from workshop.tour_companion import dial


@pytest.fixture
def device():
    with Simulator(seed=5) as device:
        yield device


def loaded(first):
    """A generator that passes the health tests, and yet starts every draw with this byte."""
    chance = random.Random(0)
    return lambda count: bytes([first]) + chance.randbytes(count - 1)


def pad(device):
    return Pad(bytes(saved(device)["pad"]))


def totals(device):
    return pad(device).ledger.totals[: pad(device).players]


def open_scores(device, players=2):
    device.press("DOWN A SELECT SELECT")
    set_to(device, "Players", str(players))
    device.press("B")


def score(device, points):
    device.press("RIGHT " + dial(points - 1) + "A")


def test_dice_roll_within_three_presses_of_home(device):
    device.press("DOWN A A")
    assert str(sum(pad(device).cup.faces)) in device.text
    device.power_cycle()
    assert "Continue" in device.text
    device.press("UP A A")
    assert len(pad(device).cup.rolls()) == 2


def test_leaving_the_dice_offers_continue_only_if_scores_are_kept(device):
    device.press("DOWN A A B")
    assert "Continue" not in device.text
    device.press("DOWN A SELECT RIGHT A B B")
    assert "Continue" in device.text


@pytest.mark.parametrize("sides", KINDS)
def test_every_kind_of_die_reaches_its_top_face_and_only_d6_are_counted(device, sides):
    device.knobs.generator = loaded(sides - 1)
    device.press("DOWN A DOWN DOWN RIGHT DOWN " + "UP " * KINDS.index(sides) + "A")
    assert pad(device).cup.faces == [sides] * 6
    assert str(6 * sides) in device.text
    assert device.app.dice.counts() == [0] * 5 + [6 * (sides == 6)]
    assert not device.clipped_text


def test_held_dice_stay_through_rolls_and_a_power_cut(device):
    device.press("DOWN A UP RIGHT DOWN DOWN A RIGHT UP RIGHT RIGHT DOWN")
    first, second, third = pad(device).cup.faces
    device.power_cycle()
    device.press("A")
    assert device.text.count("HELD") == 2
    device.press("A")
    faces = pad(device).cup.faces
    assert (faces[0], faces[2]) == (first, third)
    assert faces[1] != second
    device.press("LEFT LEFT UP A")
    assert says(device, "All held")
    assert len(pad(device).cup.rolls()) == 2
    device.press("B")
    assert "HELD" not in device.text


def test_the_four_rolls_before_this_one_are_listed(device):
    device.press("DOWN A")
    sums = []
    for _ in range(7):
        device.press("A")
        sums.insert(0, sum(pad(device).cup.faces))
    assert [text.split() for text in device.text if text.startswith("2d6")] == [
        ["2d6", str(n)] for n in sums[1:5]
    ]


def test_a_roll_to_the_same_face_still_rolls(device):
    device.knobs.generator = loaded(0)
    device.press("DOWN A A")
    at_rest = device.image()
    tap(device, "A")
    assert device.image().crop((0, 18, 105, 106)) != at_rest.crop((0, 18, 105, 106))
    device.settle()
    assert device.image().crop((0, 18, 105, 106)) == at_rest.crop((0, 18, 105, 106))


def test_points_are_previewed_and_count_only_when_confirmed(device):
    open_scores(device)
    score(device, 34)
    device.press("LEFT DOWN LEFT")
    assert "34 - 12 = 22" in device.text
    assert totals(device) == [34, 0]
    device.press("B")
    assert "22" not in device.text
    device.press("DOWN LEFT A")
    assert totals(device) == [34, -1]
    assert_turn_light(device, 0, 2)


def test_a_held_key_speeds_up_and_a_double_tap_does_not_pass_the_turn(device):
    open_scores(device)
    device.down("RIGHT")
    device.wait(5000)
    device.up("RIGHT")
    tap(device, "A")
    tap(device, "A")
    assert totals(device)[0] > 300
    assert pad(device).seat == 0


@pytest.mark.parametrize("players", [1, 3, 5])
def test_rounds_are_counted_from_whoever_is_first(device, players):
    open_scores(device, players)
    device.press("SELECT")
    set_to(device, "First", f"Player {players}")
    device.press("B")
    for turn in range(2 * players + 1):
        assert_turn_light(device, (turn - 1) % players, players)
        assert f"Round {1 + turn // players}" in device.text
        device.press("A")


def test_turn_and_round_can_be_set(device):
    open_scores(device, 4)
    device.press("SELECT")
    set_to(device, "Turn", "Player 4")
    set_to(device, "Round", "6")
    device.power_cycle()
    device.press("A")
    assert_turn_light(device, 3, 4)
    device.press("A")
    assert "Round 7" in device.text


def test_any_entry_can_be_changed_moved_or_struck_out_after_the_winner(device):
    open_scores(device)
    for points in (10, 7, 2):
        score(device, points)
        device.press("A")
    device.press("SELECT")
    choose(device, "Show the winner")
    assert "Player 1 wins!" in device.text
    device.press("B SELECT DOWN A DOWN RIGHT UP")
    assert says(device, "New total 18")
    device.press("A")
    assert totals(device) == [12, 18]
    device.press("DOWN A SELECT A")
    assert totals(device) == [2, 28]
    device.press("UP UP LEFT LEFT A RIGHT B")
    assert (totals(device), len(pad(device).ledger)) == ([0, 28], 2)
    device.press("DOWN DOWN A UP UP UP A")
    assert pad(device).ledger.opening[0] == 30
    device.press("B SELECT")
    set_to(device, "Best total", "lowest")
    choose(device, "Show the winner")
    assert "Player 2 wins!" in device.text


def test_a_seat_that_leaves_and_comes_back_has_its_points(device):
    open_scores(device, 3)
    device.press("A A RIGHT A SELECT DOWN DOWN LEFT")
    assert totals(device) == [0, 0]
    device.press("RIGHT")
    assert totals(device) == [0, 0, 1]


def test_a_new_game_asks_first_and_finishing_loses_nothing(device):
    open_scores(device)
    score(device, 9)
    device.press("SELECT")
    choose(device, "New game")
    device.press("B")
    choose(device, "Finish")
    assert "Continue" not in device.text
    assert totals(device) == [9, 0]
    open_card(device, "Dice")
    device.press("SELECT SELECT")
    choose(device, "New game")
    device.press("A")
    assert (device.screen, totals(device)) == ("pad-scores", [0, 0])


def test_the_entry_after_the_200th_folds_the_oldest(tmp_path):
    full = Pad(b"")
    for entry in range(200):
        full.ledger.add(1, entry % 2, entry + 7)
    write_save(tmp_path, {"pad": full.pack()})
    with Simulator(drive=tmp_path) as device:
        device.press("DOWN A SELECT RIGHT A")
        go_home(device)
        assert totals(device) == [full.ledger.totals[0] + 1, full.ledger.totals[1]]
        assert pad(device).ledger.opening[:2] == [7, 0]
        assert len(saved(device)["pad"]) == len(full.pack())
