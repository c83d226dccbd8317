"""The trail on the device."""

import pytest

from games.flower_shower.garden import CACTI, CLOVER
from games.flower_shower.garden.store import best_score, offer_score
from games.flower_shower.rules import FACE
from games.flower_shower.trail.gardens import trail, trail_garden
from games.flower_shower.trail.medals import award, medals_of
from handheld import rolled, saved, says, state
from lib.match import HINTED, new_log
from lib.people.roster import GUEST
from pocket_garden import FIRMWARE
from pocket_garden.monkey.family import Entries
from workshop.art import read_tiles
from workshop.steps import choose, go_home, move_to, new_game, open_card, pick, selected_row, set_to
from workshop.tour.family import finish

TWO = {"people": b"\1Ada     \2Ben     " + b"\0        " * 10}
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


def test_a_closed_garden_does_not_start(switch_on):
    device = switch_on()
    device.press("SELECT RIGHT A")
    assert device.screen == "flower-trail" and says(device, "A medal in garden 1 opens it.")
    assert not says(device, "[A]")
    device.press("LEFT")
    assert says(device, "[A]play")


def test_a_garden_of_the_trail_leaves_the_familys_game_to_be_continued(switch_on):
    log = rolled(2, 3, 4) + bytes((0,))
    device = switch_on(TWO | {"flower": log, "recent": b"flower"})
    device.press("SELECT A")
    assert state(device).garden.data == FIRST.data
    go_home(device)
    device.press("A DOWN A")
    assert saved(device)["flower"] == log and device.app.screen.names == ["Ada", "Ben"]


def test_choosing_who_plays_moves_nobody_at_the_table(switch_on):
    device = switch_on(TWO)
    device.press("SELECT SELECT")
    pick(device, "Ben")
    device.press("A")
    assert device.app.screen.names == ["Ben"]
    go_home(device)
    for card in ("Flower", "Ouch!"):
        open_card(device, card)
        assert device.app.screen.people() == [1, 2]
        device.press("B")


def trail_of(device, who):
    """From the home menu: the garden that the map opens on, and the count of medals."""
    device.press("SELECT SELECT")
    pick(device, who)
    seen = device.text[:2]
    device.press("B")
    return seen


def test_a_medal_is_its_winners_alone_and_the_map_that_follows_is_theirs(switch_on):
    device = switch_on(TWO | scoring(20) | {"flower-table": b"\2"})
    finish(device)
    device.press("A")
    assert device.text[:2] == ["2 Two by Two", "1 of 24"]
    device.press("B")
    for who in ("Ada", "A guest"):
        assert trail_of(device, who) == ["1 First Sprout", "0 of 24"]


def test_older_medals_stay_and_their_gardens_are_open_to_everyone(switch_on):
    older = b"\1\3".ljust(24, b"\0")
    device = switch_on(TWO | scoring(33) | {"flower-medals": older})
    finish(device)
    device.press("B")
    assert trail_of(device, "Ada") == ["3 Helping Hand", "1 of 24"]
    assert trail_of(device, "Ben") == ["3 Helping Hand", "0 of 24"]
    assert medals_of(device.app.store, GUEST) == older and medals(device) == b"\3\3"


def test_a_career_holds_every_medal_of_every_garden():
    store, wanted = Entries(), bytearray(24)
    for medal in (1, 3):
        for number in range(24):
            assert award(store, 1, number, medal) and not award(store, 1, number, medal)
            wanted[number] = medal
            assert medals_of(store, 1) == wanted
    assert medals_of(store, 2) == medals_of(store, GUEST) == bytes(24)


def test_the_keys_follow_the_path_from_land_to_land(switch_on):
    device = switch_on()
    device.press("SELECT")
    for keys, number in (("RIGHT " * 5, 6), ("RIGHT", 7), ("DOWN", 13), ("LEFT", 12), ("UP UP", 24)):
        device.press(keys)
        assert f"{number} {trail_garden(number - 1).name}" in device.text and not device.clipped_text


def test_every_place_has_a_picture_of_its_own():
    places = read_tiles((FIRMWARE / "games/flower_shower/art/places.txt").read_text(encoding="utf-8"))
    assert len({tuple(place) for place in places}) == 24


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
