"""People, their results and their careers."""

import pytest

from games.flower_shower.garden import CACTI, CLOVER
from games.flower_shower.houses import HOUSE_A
from games.flower_shower.rules import FACE
from games.ouch.feats import feats
from games.ouch.rules import Ouch
from handheld import saved, says
from lib.match import BEST, HINTED, HUMAN, Match, new_log
from lib.people.career import read_career
from lib.people.recording import correct, record
from lib.results.history import KEPT_OF_EACH, History
from lib.results.result import RIVAL, Result
from pocket_garden import arena
from pocket_garden.drive.contents import firmware_files
from pocket_garden.monkey.family import Entries, family
from workshop.steps import choose, go_home, move_to_seat, new_game, open_card, seat, selected_row
from workshop.tour.family import finish

TWO = {"people": b"\1Ada     \2Ben     " + b"\0        " * 10}
SMALL = bytes((0, 1, 5, 1, 7, 1, 9, 0, 0))
LINES = (0, 1, 2, *[CLOVER] * 3, *[CACTI] * 3)


def ada_wins(flags=0, other=HUMAN):
    """A finished match that is not yet on record: a perfect garden against a poor one."""
    log = bytearray(new_log(bytes((HUMAN, other)), SMALL, flags))
    for turn, (number, line) in enumerate(zip((5, 7, 9, 8, 8, 8, 3, 3, 3), LINES, strict=True)):
        log += bytes((FACE + number // 2, FACE + number - number // 2, FACE + (1, 6)[turn % 2], line, line))
    return TWO | {"flower": bytes(log), "recent": b"flower"}


def career(device, number):
    return read_career(Entries(saved(device)), number)


def results(device):
    return list(History(Entries(saved(device))).latest_first())


def test_someone_is_made_at_the_table_and_sits_there_in_every_game(switch_on):
    device = switch_on()
    open_card(device, "Ouch!")
    move_to_seat(device, 1)
    device.press("A A RIGHT RIGHT A B")
    assert selected_row(device)[0] == "Rabbit"
    device.power_cycle()
    open_card(device, "Flower")
    new_game(device)
    assert (device.app.screen.names, device.app.screen.faces) == (["Cat", "Rabbit"], [1, 3])


def test_picking_someone_who_sits_elsewhere_swaps_the_two(switch_on):
    device = switch_on(TWO)
    open_card(device, "Flower")
    choose(device, "Ada")
    device.press("RIGHT A")
    new_game(device)
    assert device.app.screen.names == ["Ben", "Ada"]


def test_a_game_keeps_its_people_when_the_table_changes(switch_on):
    device = switch_on(TWO)
    open_card(device, "Flower")
    new_game(device)
    go_home(device)
    open_card(device, "Ouch!")
    seat(device, 0, "A guest")
    device.press("B A")
    assert device.app.screen.names == ["Ada", "Ben"]


def test_there_is_no_thirteenth_person(switch_on):
    device = switch_on(family())
    open_card(device, "Flower")
    choose(device, "Longna01")
    assert len(device.app.screen.cells) == 1 + 12 + 3  # a guest, the people and the rivals


def test_the_names_of_format_1_are_people(switch_on):
    device = switch_on({"name1": b"Ada", "name3": b"Cy"})
    open_card(device, "Settings")
    choose(device, "People")
    assert [row[1] for row in device.app.screen.shown] == ["Ada", "Cy", "Someone new"]


def test_a_win_is_counted_and_its_stickers_are_celebrated(switch_on):
    device = switch_on(ada_wins())
    device.press("A A")
    assert {"Well done!", "Lucky clover", "Calm cacti"} <= set(device.text)
    ada, ben = career(device, 1), career(device, 2)
    assert ada == {"g": 1, "w": 1, "+B": 1, "sflower": 0b1001111, "s": 0b11}
    assert ben == {"g": 1, "-A": 1, "s": 1}
    (result,) = results(device)
    assert (result.label, result.who, result.scores[0], result.winners) == ("Own garden", b"\1\2", 51, [0])


def test_beating_the_best_bot_is_a_sticker(switch_on):
    device = switch_on(ada_wins(other=BEST))
    finish(device)
    assert career(device, 1)["s"] == 0b1000011 and results(device)[0].who == bytes((1, RIVAL + BEST))
    assert says(device, "Sage: Well played!")


def test_a_hinted_game_is_listed_as_such_and_wins_its_stickers(switch_on):
    device = switch_on(ada_wins(HINTED))
    finish(device)
    assert career(device, 1) == {"g": 1, "w": 1, "+B": 1, "sflower": 0b1001111, "s": 0b11}
    go_home(device)
    open_card(device, "Results")
    assert "1. Own garden, hints" in device.text


@pytest.mark.parametrize("cut_after_ms", [0, 10, 20, 30, 50, 500, 9000])
def test_a_game_counts_once_whenever_the_power_goes_and_however_often_it_is_seen(switch_on, cut_after_ms):
    device = switch_on(ada_wins())
    device.press("A")
    device.down("A")
    device.wait(cut_after_ms)
    device.up("A")
    device.power_cycle()
    if "Continue" in device.text:
        finish(device)
        go_home(device)
    open_card(device, "Flower")
    choose(device, "Last game")
    device.press("RIGHT B")
    assert (len(results(device)), career(device, 1)["g"], career(device, 2)["g"]) == (1, 1, 1)


def test_a_best_is_celebrated_only_when_it_beats_an_earlier_one():
    store = Entries(TWO)
    bests = [
        record(store, Result("flower", [score], b"\1"), (), "House A") for score in (-9, -3, 20, 20, 19, 21)
    ]
    assert [news[0][1] if news else None for news in bests] == [None, None, 20, None, None, 21]


def test_a_correction_counts_in_place_of_the_mistake():
    store, result = Entries(TWO), Result("pad", [5, 3], b"\1\2")
    record(store, result)
    fixed = Result("pad", [5, 30], b"\1\2")
    correct(store, fixed)
    assert [each.scores for each in History(store).latest_first()] == [[5, 30]]
    assert [read_career(store, 1)[name] for name in ("g", "w", "+B", "-B")] == [1, 0, 0, 1]


def test_removing_asks_and_the_next_person_inherits_nothing(switch_on):
    device = switch_on(ada_wins())
    finish(device)
    go_home(device)
    open_card(device, "Results")
    device.press("SELECT A")
    choose(device, "Remove")
    device.press("B")
    assert career(device, 1)
    device.press("A")
    device.hold("A")
    assert not career(device, 1) and "-A" not in career(device, 2)
    choose(device, "Someone new")
    device.press("A B B A")
    assert device.screen == "result" and says(device, "Player 1") and not says(device, "Cat")


def test_the_people_lead_back_to_the_settings(switch_on):
    device = switch_on(ada_wins())
    open_card(device, "Settings")
    choose(device, "People")
    assert device.screen == "names"
    device.press("A B B")
    assert device.screen == "settings" and says(device, "Names, faces")
    device.press("B")
    assert device.screen == "home"


def test_the_last_hundred_of_each_mode_are_kept_and_can_be_reached(switch_on):
    store = Entries()
    for number in range(250):
        History(store).add(Result("ouch" if number % 25 == 0 else "flower", [number]))
    flowers = [number for number in range(250) if number % 25][-KEPT_OF_EACH:]
    wanted = sorted([*flowers, *range(0, 250, 25)], reverse=True)
    assert [result.scores[0] for result in History(store).latest_first()] == wanted
    device = switch_on(store)
    open_card(device, "Results")
    device.down("DOWN")
    device.wait(30_000)
    device.up("DOWN")
    assert "1. Ouch!" in device.text and device.text[-2] == "0"


def test_every_sticker_of_ouch_is_won_in_some_game_and_none_in_all():
    game, won = arena.GAMES["ouch"], []
    for number in range(150):
        won += feats(Match(Ouch, arena.play(game, b"\0", ["best", "random"], 1, number).log))
    names = firmware_files()["games/ouch/stickers.txt"].splitlines()
    assert [0 < sum(map(bool, column)) < len(won) for column in zip(*won, strict=True)] == [True] * len(names)


def test_a_beginner_beats_the_easy_bot_narrowly():
    games = [
        arena.play(arena.GAMES["flower-shower"], HOUSE_A, ["beginner", "easy"], 1, at) for at in range(60)
    ]
    assert 0.5 < sum(game.shares[0] for game in games) / len(games) < 0.8
