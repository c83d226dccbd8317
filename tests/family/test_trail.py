"""The trail on the device."""

import pytest

from games.flower_shower.garden import CACTI, CLOVER
from games.flower_shower.garden.store import best_score, offer_score
from games.flower_shower.rules import FACE
from games.flower_shower.trail.gardens import trail, trail_garden
from handheld import saved, says, state
from lib.match import HINTED, new_log
from pocket_garden.monkey.family import Entries
from workshop.steps import choose, move_to, new_game, open_card, selected_row, set_to
from workshop.tour.family import finish

FIRST = trail_garden(0)
LINES = (0, 1, 2, *[CLOVER] * 3, *[CACTI] * 3)


def scoring(points, flags=0):
    """A finished solo game of the first garden. Its rows are perfect, and its clover is 18."""
    extra = 15 + 18 - points - 12
    cacti = (min(12, 3 + extra), 4, 5 + max(0, extra - 9)) if extra >= 0 else None
    numbers = (4, 7, 9, 5, 6, 7, *cacti) if cacti else (4, 7, 9, 5, 6, 7, 2, 2, 2)
    turns = [bytes((FACE + n // 2, FACE + n - n // 2, line)) for n, line in zip(numbers, LINES, strict=True)]
    return {"flower": new_log(bytes(1), FIRST.data, flags) + b"".join(turns), "recent": b"flower"}


def medals(device):
    return saved(device).get("flower-medals", b"").rstrip(b"\0")


@pytest.mark.parametrize(("points", "won"), [(12, b""), (13, b"\1"), (19, b"\1"), (20, b"\2"), (33, b"\3")])
def test_a_medal_opens_the_next_garden(switch_on, points, won):
    device = switch_on(scoring(points))
    finish(device)
    assert (state(device).scores(), medals(device)) == ([points], won)
    device.press("A A")
    assert state(device).garden.data == trail_garden(len(won)).data


def test_a_hinted_game_wins_none(switch_on):
    device = switch_on(scoring(33, HINTED))
    finish(device)
    assert not medals(device) and not says(device, "medal")


def test_a_worse_game_takes_no_medal_away(switch_on):
    device = switch_on(scoring(13) | {"flower-medals": b"\3".ljust(24, b"\0")})
    finish(device)
    assert medals(device) == b"\3"


def test_a_closed_garden_does_not_start_and_an_unfinished_game_is_asked_about(switch_on):
    entries = scoring(13)
    device = switch_on(entries)
    device.press("SELECT RIGHT A")
    assert device.screen == "flower-trail" and says(device, "A medal in garden 1 opens it.")
    device.press("LEFT A B")
    assert saved(device)["flower"] == entries["flower"]


def test_the_keys_follow_the_path_as_it_is_drawn(switch_on):
    device = switch_on()
    device.press("SELECT")
    for keys, number in (("RIGHT " * 5, 6), ("DOWN", 7), ("LEFT", 8), ("DOWN DOWN", 20), ("DOWN", 5)):
        device.press(keys)
        assert f"{number} {trail_garden(number - 1).name}" in device.text and not device.clipped_text


def test_open_gardens_can_be_played_by_any_number(switch_on):
    device = switch_on({"flower-medals": b"\1\2".ljust(24, b"\0")})
    open_card(device, "Flower")
    move_to(device, "Garden")
    names = [device.press("RIGHT") or selected_row(device)[1] for _ in range(5)]
    assert names == ["House B", *(trail_garden(at).name for at in range(3)), "House A"]
    set_to(device, "Garden", names[3])
    new_game(device)
    assert (state(device).players, state(device).garden.data) == (2, trail_garden(2).data)


def test_the_flower_bed_at_home_grows_with_each_medal(switch_on):
    beds = [b"", b"\1", b"\2", b"\3", b"\3\1", b"\3" * 23, b"\3" * 24]
    pictures = {switch_on({"flower-medals": bed.ljust(24, b"\0")}).image().tobytes() for bed in beds}
    assert len(pictures) == len(beds)


def test_every_garden_of_the_trail_keeps_its_best():
    store = Entries()
    for garden in trail():
        offer_score(store, garden.data, garden.number)
    assert [best_score(store, garden.data) for garden in trail()] == list(range(24))


def test_the_editor_warns_of_a_can_that_no_dice_reach(switch_on):
    device = switch_on({"garden1": bytes((0, 1, 12, 1, 7, 1, 9, 0, 0))})
    open_card(device, "Flower")
    choose(device, "Own gardens")
    device.press("A A A A A")
    assert not says(device, "reach")
    device.press("RIGHT")
    assert {"Own 1: a can is out of reach", "Dice give only 2 to 12 here"} <= set(device.text)
    device.press("UP RIGHT")
    assert not says(device, "reach")
