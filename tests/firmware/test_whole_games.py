"""Whole games by buttons, on every board."""

import random

import pytest

from games.flower_shower.rules import FlowerShower
from games.ouch.rules import Ouch
from handheld import assert_turn_light, hue, saved, says, state
from lib.core.lights import pixel_of
from lib.match import Match
from workshop.steps import new_game, open_card, press_until, seat, set_players, set_to
from workshop.tour.family import finish

BOARDS = ["pybadge", "pybadge-lc", "pygamer"]
ENDINGS = ("flower-scores", "ouch-scores", "people-news")
DIRECTIONS = ["UP", "DOWN", "LEFT", "RIGHT"]


def check_ending(device, key, rules):
    finish(device)
    entries = saved(device)
    assert key not in entries
    final = Match(rules, entries["last"][1 + len(key) :]).state
    winners = final.winners()
    assert winners
    assert all(str(score) in device.text for score in final.scores())
    assert hue(device.pixels[0]) in winners
    if len(device.pixels) == 5:
        for at in range(final.players):
            pixel = device.pixels[pixel_of(at, final.players)]
            assert (max(pixel) > 4) == (at in winners)
    return final


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize(("players", "garden"), [(1, "House B"), (4, "House A")])
def test_flower_shower(switch_on, board, players, garden):
    device, wander = switch_on(board=board, seed=players), random.Random(5)
    open_card(device, "Flower")
    set_players(device, players)
    set_to(device, "Garden", garden)
    new_game(device)
    writes = 0
    while device.screen not in ENDINGS:
        now = state(device)
        if device.screen == "flower-play":
            assert_turn_light(device, now.seat, players, {now.active: now.active})
            device.press(wander.choice(DIRECTIONS) + " " + wander.choice(DIRECTIONS))
            writes += 1
        assert not device.clipped_text
        device.press("A")
    assert writes == 24 * players
    assert check_ending(device, "flower", FlowerShower).players == players


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("players", [2, 5])
def test_ouch(switch_on, board, players):
    device, wander = switch_on(board=board, seed=players), random.Random(5)
    open_card(device, "Ouch!")
    set_players(device, players)
    new_game(device)
    pricks = 0
    while device.screen not in ENDINGS:
        if device.screen == "ouch-play":
            assert_turn_light(device, state(device).seat, players)
            device.press(wander.choice(DIRECTIONS))
        elif device.screen == "ouch-flip":
            now = state(device)
            assert not {"Yo!", "is next"} <= set(device.text)
            lit = now.picker if now.is_decided() else now.seat
            assert_turn_light(device, lit, players, {now.picker: "prick"} if now.pricked() else {})
            pricks += now.pricked()
        assert not device.clipped_text
        device.press("A")
    assert pricks
    assert device.tones
    check_ending(device, "ouch", Ouch)


def test_pressing_only_a_plays_a_game_and_starts_the_next(switch_on):
    device = switch_on()
    press_until(device, "A", lambda: device.screen == "flower-scores", 150)  # with the lesson
    setup = saved(device)["flower-setup"]
    device.press("A A")
    assert saved(device)["flower"] == setup
    assert says(device, "1 of 24")


@pytest.mark.parametrize(("card", "scores"), [("Flower", "flower-scores"), ("Ouch!", "ouch-scores")])
def test_bots_alone_play_to_the_end(switch_on, card, scores):
    device = switch_on()
    open_card(device, card)
    seat(device, 0, "Pip")
    seat(device, 1, "Moss")
    new_game(device)
    press_until(device, "A", lambda: device.screen == scores, 2)
