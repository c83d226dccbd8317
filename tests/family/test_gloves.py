"""In Ouch!, gloves and gentle rules come with a person."""

import pytest

from games.ouch.rules import GENTLE
from handheld import saved, says, state
from lib.match import NO_ODDS, new_log
from workshop.steps import choose, go_home, new_game, open_card, press_until, seat, set_to


@pytest.fixture
def device(switch_on):
    """In the set-up, where Cat is a little kid and Dog is not."""
    device = switch_on()
    open_card(device, "Ouch!")
    choose(device, "Little kids")
    device.press("A B")
    return device


def gloves(device):
    return dict(zip(device.app.screen.names, state(device).gloves, strict=True))


def set_up_again(device):
    go_home(device)
    open_card(device, "Ouch!")


def test_a_little_kid_brings_two_gloves_gentle_rules_and_no_odds(device):
    new_game(device)
    assert (gloves(device), state(device).options) == ({"Cat": 2, "Dog": 0}, GENTLE)
    assert not says(device, "%")


def test_they_leave_with_the_little_kid(device):
    new_game(device)
    set_up_again(device)
    seat(device, 0, "Pip")
    new_game(device)
    assert saved(device)["ouch"][0] == 0
    assert (gloves(device), state(device).options) == ({"Pip": 0, "Dog": 0}, 0)


def test_chosen_gloves_follow_their_owner_to_another_seat(device):
    choose(device, "Little kids")
    device.press("DOWN RIGHT B")
    device.power_cycle()
    open_card(device, "Ouch!")
    seat(device, 1, "Cat")
    new_game(device)
    assert list(gloves(device).items()) == [("Dog", 0), ("Cat", 3)]


def test_gloves_move_with_their_owner_in_a_rematch(device):
    new_game(device)
    press_until(device, "A", lambda: device.screen == "rematch", 300)
    device.press("A")
    assert list(gloves(device).items()) == [("Dog", 0), ("Cat", 2)]


def test_nothing_under_more_contradicts_a_little_kid(device):
    choose(device, "More")
    assert says(device, "Fennec risk") and not says(device, "Red cards") and not says(device, "Show odds")


def test_others_can_leave_the_red_cards_out_and_lend_a_guest_gloves(switch_on):
    device = switch_on()
    open_card(device, "Ouch!")
    seat(device, 1, "A guest")
    choose(device, "Little kids")
    device.press("UP RIGHT B")
    set_to(device, "Red cards", "off")
    choose(device, "How to play")
    device.press("B")
    new_game(device)
    assert (list(state(device).gloves), state(device).options) == ([0, 1], GENTLE)


def test_an_earlier_releases_gloves_go_to_whoever_sat_there(switch_on):
    device = switch_on({"name1": b"Ada", "ouch-setup": new_log(bytes(2), bytes((GENTLE, 3, 1)), NO_ODDS)})
    open_card(device, "Ouch!")
    set_up_again(device)
    new_game(device)
    assert (gloves(device), state(device).options) == ({"Ada": 3, "Player 2": 1}, GENTLE)
    set_up_again(device)
    seat(device, 1, "Ada")
    new_game(device)
    assert list(gloves(device).items()) == [("Player 1", 0), ("Ada", 3)]
