"""Nothing that cannot be undone happens without a hold."""

import pytest

from handheld import saved, tap
from lib.core.keys import HOLD_MS
from pocket_garden.monkey.used_drive import full_shelf, longest_match, well_used
from workshop.steps import choose, open_card


def _erase(device):
    open_card(device, "Settings")
    choose(device, "Erase everything")


def _remove_person(device):
    open_card(device, "Settings")
    choose(device, "People")
    device.press("A")
    choose(device, "Remove")


def _erase_garden(device):
    open_card(device, "Flower")
    choose(device, "Own gardens")
    device.press("A SELECT")


def _delete_paused_game(device):
    device.press("A SELECT")


def _make_room(device):
    open_card(device, "Ouch!")
    choose(device, "New game")


def _replace_tally(device):
    open_card(device, "Boxed")
    device.press("DOWN A")
    choose(device, "New game")


@pytest.fixture
def used(switch_on):
    return switch_on(well_used("ouch", longest_match("ouch")) | full_shelf())


@pytest.mark.parametrize(
    "ask", [_erase, _remove_person, _erase_garden, _delete_paused_game, _make_room, _replace_tally]
)
def test_only_a_whole_hold_destroys(used, ask):
    ask(used)
    before = saved(used)
    for _ in range(2 * HOLD_MS // 50):
        tap(used, "A", 10)
    used.hold("A", HOLD_MS - 200)
    used.hold("A", HOLD_MS - 200)
    assert used.screen == "loss" and saved(used) == before
    used.hold("A")
    assert used.screen != "loss" and saved(used) != before


def test_a_thumb_that_rests_on_a_from_the_screen_before_destroys_nothing(used):
    open_card(used, "Settings")
    used.press("UP UP")
    used.hold("A", 3 * HOLD_MS)
    assert used.screen == "loss" and "people" in saved(used)


def test_a_fist_on_several_keys_destroys_nothing(used):
    _erase(used)
    used.hold("A DOWN", 2 * HOLD_MS)
    assert used.screen == "loss"


def test_the_bar_fills_and_empties(used):
    _erase(used)
    empty = used.image().tobytes()
    used.down("A")
    used.wait(HOLD_MS // 2)
    assert used.image().tobytes() != empty
    used.up("A")
    used.settle()
    assert used.image().tobytes() == empty


def test_quit_asks_nothing(switch_on):
    device = switch_on()
    device.press("A A B START UP A")
    assert device.screen == "home" and "Continue" in device.text
