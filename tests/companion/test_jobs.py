"""The jobs of a game night, played by keys, with the counts of presses that docs/companion.md gives."""

import random

import pytest

from at_the_table import cells, load, pad, people, presses, results, start
from games.companion.pad.pad import fresh
from games.companion.pad.rolling.handful import handful
from games.companion.pad.rolling.tray import BARS
from games.companion.pad.scoring.rules import PUSH_YOUR_LUCK, Rules
from handheld import assert_turn_light, hue, says
from lib.core.keys import DOWN, LEFT, UP
from workshop.steps import open_card
from workshop.tour.companion import finish, pick, score, write


@pytest.fixture
def device(switch_on):
    return switch_on(seed=5)


def test_two_dice_at_once(device):
    load(device, 3, 4)
    assert presses(device, "DOWN A A") == 3
    assert {"2d6", "7"} <= set(device.text)
    device.press("B")
    assert device.screen == "home" and "Continue" not in device.text


@pytest.mark.parametrize(
    ("points", "most"), [(350, 11), (1000, 5), (9999, 8), (5555, 24), (-5555, 26), (-3, 6), (0, 1)]
)
def test_scoring_a_number(device, points, most):
    start(device, "Any game", 2)
    assert presses(device, score(points)) == most
    assert pad(device).totals() == [points, 0]


def test_no_number_to_9999_takes_more_than_24():
    assert max(len(score(points).split()) for points in range(10_000)) == 24


def test_no_number_takes_more_presses_than_in_release_1_1():
    """There the wheels were turned from the ones leftward, and the sign was reached either way round."""
    for points in range(-9999, 10_000):
        digits = len(str(abs(points)))
        before = len(write(abs(points)).split()) + (points < 0) * (1 + min(digits, 5 - digits))
        assert len(score(points).split()) <= before, points


def test_a_held_key_turns_only_its_own_wheel(device):
    start(device, "Any game", 2)
    device.down("UP")
    device.wait(4000)
    device.up("UP")
    device.press("A")
    assert 0 <= pad(device).totals()[0] <= 9


def test_a_hand_of_hearts(device):
    start(device, "Hearts", 4)
    assert presses(device, score(0, 3, 10) + "A") == 9
    game = pad(device)
    assert cells(device) == [[0], [3], [10], [13]]
    assert (game.seat, game.sheet.dealer) == (0, 1)
    assert "Player 2 deals" in device.text
    assert_turn_light(device, 0, 4)


def test_darts_from_501_with_a_bust_and_a_rematch(device):
    assert presses(device, "DOWN A SELECT DOWN A DOWN RIGHT UP A") == 9
    assert device.screen == "pad-scores" and pad(device).totals() == [501, 501]
    device.press(score(180, 60, 180, 60, 100, 60) + "DOWN DOWN DOWN DOWN RIGHT")
    assert "bust!" in device.text
    device.press("A")
    assert pad(device).totals() == [41, 321] and says(device, "is bust: still 41")
    device.press(score(26, 41))
    assert "Player 1 wins!" in device.text
    assert presses(device, "A A") == 2
    assert (device.screen, pad(device).totals(), pad(device).seat) == ("pad-scores", [501, 501], 0)
    assert [(result.label, result.scores, result.winners) for result in results(device)] == [
        ("Darts 501", [0, 295], [0])
    ]


@pytest.mark.parametrize("players", [1, 7, 8])
def test_a_game_for_up_to_eight(switch_on, players):
    names = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"][:players]
    device = switch_on(people(*names))
    start(device, "Any game", players)
    pictures = set()
    for seat, name in enumerate(names):
        assert name in device.text and device.app.screen.faces[seat] == seat + 1
        assert {hue(pixel) for pixel in device.pixels} == {seat}
        pictures.add(device.image().getpixel((66, 78)))
        device.press(score(seat + 1))
    assert len(pictures) == players
    pick(device, "End the game")
    assert ("Well played!" if players == 1 else f"{names[-1]} wins!") in device.text
    finish(device)
    (result,) = results(device)
    assert list(result.who) == result.scores == list(range(1, players + 1))
    device.press("B")
    open_card(device, "Results")
    device.press("A")
    assert set(names) <= set(device.text) and not device.clipped_text


@pytest.mark.parametrize(
    ("keys", "most", "name", "faces", "total"),
    [
        ("DOWN UP SELECT RIGHT RIGHT" + " UP" * 5, 12, "d20+5", [17], 22),
        ("DOWN UP RIGHT UP SELECT UP UP UP", 10, "8d6", [1, 2, 3, 4, 5, 6, 6, 6], 33),
        ("DOWN SELECT RIGHT UP", 6, "2d6+d8", [2, 5, 8], 15),
    ],
)
def test_mixed_dice_are_set_once_and_then_rolled_by_one_press(device, keys, most, name, faces, total):
    device.press("DOWN A")
    load(device, *faces)
    assert presses(device, keys + " A A") == most
    assert {name, str(total), "roll 1"} <= set(device.text)
    device.power_cycle()
    open_card(device, "Dice")
    load(device, *faces)
    assert presses(device, "A") == 1
    assert {name, str(total), "roll 2"} <= set(device.text)


def test_every_favourite_is_within_four_presses(device):
    device.press("DOWN A")
    rolled = set()
    for keys in ("", "RIGHT", "DOWN", "RIGHT", "DOWN", "RIGHT"):
        assert presses(device, f"DOWN {keys} A") <= 3
        rolled.add(pad(device).tray.dice)
        assert pad(device).tray.is_rolled()
    assert presses(device, "DOWN DOWN RIGHT A") == 4
    assert len(rolled) == 6 and "2d6" in device.text


@pytest.mark.parametrize(("players", "most"), [(4, 4), (8, 6)])
def test_shooting_the_moon(device, players, most):
    start(device, "Hearts", players)
    assert presses(device, "RIGHT " * (players // 2) + "SELECT A") == most
    assert pad(device).totals() == [26 * (seat != players // 2) for seat in range(players)]


def test_three_rolls_with_holds_and_then_passing_the_dice(switch_on):
    device = switch_on(
        {"sheet": fresh(Rules("Own", rolls=3, dice=handful(5, 6)), 2).pack(), "recent": b"pad"}
    )
    load(device, 6, 1, 6, 2, 3, 6, 4, 4, 5, 5, 5)
    device.press("A A UP RIGHT RIGHT UP DOWN")
    assert (device.screen, device.app.screen.die, pad(device).seat) == ("pad-dice", 4, 0)
    device.press("A")
    assert "roll 2 of 3" in device.text and pad(device).tray.faces == [6, 6, 6, 4, 4]
    device.press("A")
    assert "roll 3 of 3" in device.text and says(device, "[A]score")
    assert presses(device, "RIGHT") == 1
    game = pad(device)
    assert (game.seat, game.tray.faces, game.tray.held, game.tray.turn_rolls) == (1, [0] * 5, 0, 0)
    assert_turn_light(device, 1, 2)
    device.press("B A UP UP UP RIGHT A")
    assert (device.screen, pad(device).totals(), pad(device).seat) == ("pad-dice", [30, 0], 1)


def test_pushing_your_luck_with_other_dice_adds_up_the_rolls(switch_on):
    rules = Rules("Pig", target=100, rolls=PUSH_YOUR_LUCK, dice=handful(1, 6))
    device = switch_on({"sheet": fresh(rules, 2).pack(), "recent": b"pad"})
    load(device, 4, 6, 3, 1)
    device.press("A A A")
    assert presses(device, "DOWN A") == 2
    device.press("A A")
    pick(device, "Lose the turn")
    assert cells(device) == [[10], [0]]


def keys_to_box(device, box):
    """The fewest, found by trying them on the page."""
    page, ways = device.app.screen, {device.app.screen._box: ""}
    start = page._box
    while box not in ways:
        for at, keys in list(ways.items()):
            for name, key in (("UP", UP), ("DOWN", DOWN), ("LEFT", LEFT)):
                page._box = at
                page._on_the_card(key)
                ways.setdefault(page._box, f"{keys} {name}")
    page._box = start
    return ways[box]


def test_a_turn_of_five_dice_is_scored_in_under_4_presses_even_into_a_box_at_random(device):
    start(device, "Five dice", 3)
    chance, counts = random.Random(1), []
    while device.screen == "pad-card":
        device.press("A A A")
        seat = pad(device).seat
        box = chance.choice(pad(device).sheet.cards[seat].open_to(pad(device).tray.faces))
        counts.append(presses(device, keys_to_box(device, box) + " A"))
        assert box in pad(device).sheet.cards[seat].points
    assert len(counts) == 39 and sum(counts) / 39 + 1 < 4  # one more, to stop before the third roll


def test_is_8_never_coming_up(device):
    device.press("DOWN A")
    load(device, *[3, 4] * 9, *[6, 6] * 9)
    device.press("A " * 18)
    assert presses(device, "SELECT UP A RIGHT") == 4
    assert says(device, "8: 0 seen, 2.5 expected") and "18 rolls" in device.text
    device.press("LEFT")
    assert says(device, "7: 9 seen, 3.0 expected")
    device.press("SELECT")
    assert pad(device).tray.tally() == [0] * BARS
    device.press("B")
    assert "18 rolls" in device.text
