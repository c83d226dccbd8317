"""Ouch! beside the real cards, by its buttons."""

import pytest

from games.companion.cards.game import Tally
from handheld import assert_turn_light, hue, saved, says, tap
from pocket_garden.virtual import Simulator
from workshop.steps import choose, open_card, set_to
from workshop.tour.companion import pick


@pytest.fixture
def device():
    with Simulator(seed=5) as device:
        yield device


def draw(device, players, byte=0):
    device.knobs.generator = lambda count: bytes(range(byte, byte + count))
    open_card(device, "Boxed")
    device.press("DOWN A")
    set_to(device, "Players", str(players))
    choose(device, "New game")


def game(device):
    return Tally(bytes(saved(device)["cards"]))


def count(device, *seats):
    for flowers in seats:
        device.press("RIGHT ".join("UP " * number for number in flowers) + "A")


@pytest.mark.parametrize("seat", range(5))
def test_the_generator_decides_who_starts(device, seat):
    draw(device, 5, 100 + seat)
    assert {f"Player {seat + 1}", "starts!"} <= set(device.text)
    device.power_cycle()
    device.press("A")
    assert_turn_light(device, seat, 5)


def test_the_start_can_be_drawn_again_without_losing_flowers(device):
    draw(device, 3)
    device.press("A UP SELECT")
    device.knobs.generator = lambda count: bytes(range(2, 2 + count))
    choose(device, "Who starts?")
    assert (game(device).seat, game(device).flowers[0]) == (2, 1)


def test_one_press_passes_the_light_and_b_takes_it_back(device):
    draw(device, 3)
    device.press("A")
    for key, seat in (("A", 1), ("A", 2), ("A", 0), ("B", 2)):
        device.press(key)
        assert_turn_light(device, seat, 3)
    tap(device, "A")
    tap(device, "A")
    assert game(device).seat == 0
    device.press("SELECT")
    set_to(device, "Turn", "Player 2")
    device.press("B")
    assert_turn_light(device, 1, 3)


def test_the_tally_scores_as_it_changes(device):
    draw(device, 2)
    device.press("A")
    count(device, (3, 2, 2, 4))
    assert " 11 8 5 24 " in " ".join(device.text)
    count(device, (4, 0, 1, 0))
    assert " 11 8 0 19 " in " ".join(device.text)
    assert " 5 0 5 10 " in " ".join(device.text)


def test_another_seats_flowers_are_counted_without_moving_the_turn(device):
    draw(device, 3)
    device.press("A DOWN LEFT UP UP DOWN")
    assert list(game(device).flowers) == [0] * 11 + [1]
    assert_turn_light(device, 0, 3)


def test_no_deck_limits_the_tally(device):
    draw(device, 2)
    device.press("A")
    device.down("UP")
    device.wait(12_000)
    device.up("UP")
    device.settle()
    assert game(device).flowers[0] == 99
    assert "104" in device.text
    assert not device.clipped_text
    device.press("B")
    assert game(device).flowers[0] == 0


def test_b_undoes_counts_and_turns_in_order_and_points_at_them(device):
    draw(device, 2)
    device.press("A RIGHT UP A UP RIGHT RIGHT B")
    assert (game(device).seat, list(game(device).flowers)) == (1, [0, 1] + [0] * 6)
    device.press("UP")
    assert game(device).flowers[4] == 1
    device.press("B B B B")
    assert (game(device).seat, any(game(device).flowers), device.screen) == (0, False, "cards-tally")


def test_the_large_totals_show_little_else(device):
    draw(device, 2)
    device.press("A UP UP SELECT")
    choose(device, "Large totals")
    assert sorted(device.text) == ["0", "7", "Player 1", "Player 2", "[B]back"]
    device.press("B")
    assert device.screen == "cards-tally"


def test_a_late_correction_changes_the_winner_and_finishing_ends_continue(device):
    draw(device, 2)
    device.press("A")
    count(device, (2, 1, 0, 0), (1, 3, 0, 0))
    device.press("SELECT A")
    device.power_cycle()
    device.press("A")
    assert "Player 1 wins!" in device.text
    device.press("B DOWN SELECT A")
    assert "Player 2 wins!" in device.text
    assert {hue(pixel) for pixel in device.pixels} == {1}
    device.press("A")
    device.power_cycle()
    assert "Continue" not in device.text


@pytest.mark.parametrize("keys", ["SELECT", "START", "SELECT DOWN A", "SELECT A"])
def test_closing_never_undoes(device, keys):
    draw(device, 2)
    device.press(f"A UP UP {keys} B B B B")
    assert (device.screen, game(device).flowers[0]) == ("cards-tally", 2)


def test_an_undo_says_what_it_took_and_can_be_redone(device):
    draw(device, 2)
    device.press("A UP UP A B")
    assert says(device, "Undone: passing the turn")
    device.press("B")
    assert says(device, "Undone: Player 1's 2") and game(device).flowers[0] == 1
    pick(device, "Redo")
    pick(device, "Redo")
    assert (game(device).flowers[0], game(device).seat) == (2, 1)
    pick(device, "Undo")
    assert (game(device).flowers[0], game(device).seat) == (2, 0)
