import pytest

from games.ouch.cards import BLUE, LEFT, RED
from games.ouch.rules import DEAL, DISCARD, FLIP, PASS, WITH_FENNEC
from handheld import saved, says, state, tap
from lib.match import HINTED, new_log

BLUE_1, BLUE_3, RED_1 = BLUE * 3, BLUE * 3 + 2, RED * 3
DEALT = new_log(bytes(2), b"\0") + bytes(DEAL + face for face in (BLUE_1, BLUE_3, RED_1, 6, 7, 9))
AFTER_A_FENNEC = DEALT + bytes((4, FLIP + WITH_FENNEC + 14, DEAL + 10))
RED_PRICK = AFTER_A_FENNEC + bytes((8, FLIP + 1))


def test_a_card_then_an_edge(resume):
    device = resume("ouch", DEALT)
    assert "75% safe" in device.text
    device.press("RIGHT")
    assert "25% safe" in device.text
    device.press("A DOWN B A LEFT")
    assert saved(device)["ouch"] == DEALT
    device.press("A")
    assert (state(device).place, state(device).edge) == (1, LEFT)
    flipped = saved(device)["ouch"]
    device.press("B")
    assert saved(device)["ouch"] == flipped


@pytest.mark.parametrize("animation", [0, 1])
def test_taps_in_a_row_never_reach_the_next_seat(switch_on, animation):
    device = switch_on({"ouch": DEALT, "recent": b"ouch", "settings": bytes((2, 2, 2, animation))})
    device.press("A A")
    for _ in range(3):
        tap(device, "A")
    device.settle()
    assert device.screen == "ouch-flip"
    assert len(saved(device)["ouch"]) == len(DEALT) + 2


def test_passing_after_a_fennec_can_be_undone(resume):
    device = resume("ouch", AFTER_A_FENNEC)
    device.press("LEFT A")
    assert saved(device)["ouch"][-1] == PASS
    assert (device.screen, state(device).seat) == ("ouch-flip", 1)
    device.press("B")
    assert saved(device)["ouch"] == AFTER_A_FENNEC
    device.press("A A")
    assert (device.screen, state(device).seat) == ("ouch-play", 1)
    assert "pass" not in device.text


def test_a_red_discard_can_be_undone_until_the_refill(resume):
    device = resume("ouch", RED_PRICK)
    assert "Yo!" in device.text
    device.press("A")
    assert "Your score: from 1 to 0" in device.text
    device.press("A")
    assert saved(device)["ouch"][-1] == DISCARD + BLUE * 5 + 4
    device.press("B")
    assert saved(device)["ouch"] == RED_PRICK
    device.press("A A A B")
    assert (device.screen, state(device).hands) == ("ouch-play", [[], []])


def test_a_hint_puts_the_hand_on_a_card_and_marks_the_game(resume):
    device = resume("ouch", DEALT)
    device.press("SELECT")
    assert says(device, "[A]flip") and says(device, "% safe")
    assert saved(device)["ouch"] == bytes((HINTED,)) + DEALT[1:]


def test_the_bot_and_the_actors_are_loaded_only_for_their_move(resume):
    device = resume("ouch", DEALT)
    passing = {"games.ouch.bot", "games.ouch.bot.hint", "games.ouch.views.acting"}
    device.press("SELECT")
    tap(device, "A", 300)
    assert passing & set(device.modules) == {"games.ouch.views.acting"}
    device.settle()
    assert not passing & set(device.modules)
