"""Who is playing, their paused games, their hints, and the rematch."""

import pytest

from games.flower_shower.houses import HOUSE_A
from handheld import rolled, saved, says
from lib.match import BEST, HINTED, HUMAN, new_log
from lib.paused.listing import shelved
from lib.people.career import read_career
from lib.people.own import is_little
from lib.play.starting import MOST_SHELVED
from lib.results.hints import asked_in_result
from lib.results.history import History
from pocket_garden.monkey.family import Entries
from pocket_garden.records.companion import results_table
from workshop.steps import (
    carry_on,
    choose,
    go_home,
    move_to_seat,
    new_game,
    open_card,
    press_until,
    seat,
    set_players,
    set_to,
)
from workshop.tour.family import finish

TWO = {"people": b"\1Ada     \2Ben     " + b"\0        " * 10}
BEGUN = rolled(2, 3) + b"\0"  # alone, with one number written


def store(device):
    return Entries(saved(device))


def whose(device):
    return device.app.screen.names


def play_alone(device, name):
    open_card(device, "Flower")
    set_players(device, 1)
    seat(device, 0, name)
    new_game(device)
    device.press("A A")
    log = bytes(device.app.screen.match.log)
    go_home(device)
    return log


def test_a_alone_gives_a_new_family_faces_and_stickers(switch_on):
    device = switch_on()
    device.press("RIGHT A")
    assert {"Who is playing?", "Cat", "Dog"} <= set(device.text) and "people" not in saved(device)
    press_until(device, "A", lambda: device.screen == "people-news", 400)
    assert says(device, "Well done") and says(device, "First game") and "person1" in saved(device)


def test_guests_stay_guests_when_they_are_chosen_or_have_played_before(switch_on):
    device = switch_on()
    open_card(device, "Ouch!")
    seat(device, 0, "A guest")
    new_game(device)
    assert whose(device) == ["Player 1", "Player 2"]
    go_home(device)
    open_card(device, "Flower")
    assert device.text.count("Guest") == 2


@pytest.mark.parametrize("card", ["Flower", "Ouch!"])
def test_the_fullest_set_up_is_one_screen(switch_on, card):
    device = switch_on(TWO | {"flower": BEGUN, "ouch": new_log(bytes(2), b"\0"), "recent": b"flower ouch"})
    open_card(device, card)
    set_players(device, device.app.screen.manifest.players[1])
    assert {"New game", "Continue", "First lesson", "More"} <= set(device.text) and not device.clipped_text


def test_the_album_is_one_step_from_a_face(switch_on):
    device = switch_on(TWO)
    open_card(device, "Flower")
    move_to_seat(device, 1)
    for keys in ("SELECT", "B A SELECT"):
        device.press(keys)
        assert "Ben's stickers" in device.text
    go_home(device)
    open_card(device, "Results")
    device.press("SELECT SELECT")
    assert "Ada's stickers" in device.text


def test_little_kids_belongs_to_the_person(switch_on):
    device = switch_on(TWO)
    open_card(device, "Flower")
    choose(device, "Little kids")
    set_to(device, "Ben", "little")
    assert [is_little(store(device), number) for number in (1, 2)] == [False, True]


def test_each_sibling_comes_back_to_their_own_game(switch_on):
    device = switch_on(TWO)
    logs = {name: play_alone(device, name) for name in ("Ada", "Ben")}
    for name in ("Ada", "Ben", "Ada"):
        device.power_cycle()
        device.press("A DOWN")
        assert f"Flower Shower: {name}" in device.text
        device.press("A")
        assert (whose(device), bytes(device.app.screen.match.log)) == ([name], logs[name])


def test_a_game_in_which_nobody_has_moved_gives_way_only_to_the_same_people(switch_on):
    device = switch_on(TWO)
    for name, paused in (("Ada", 0), ("Ada", 0), ("Ben", 1)):
        open_card(device, "Flower")
        set_players(device, 1)
        seat(device, 0, name)
        new_game(device)
        go_home(device)
        assert len(shelved(store(device))) == paused


def test_a_full_shelf_never_offers_up_someones_only_game(switch_on):
    entries = TWO | {"flower": BEGUN, "recent": b"flower"}
    entries["paused"] = " ".join(f"flower:{at}" for at in range(MOST_SHELVED)).encode()
    oldest = MOST_SHELVED - 1
    for at in range(MOST_SHELVED):
        entries |= {f"paused{at}": BEGUN, f"paused{at}-table": b"\2" if at == oldest else b"\1"}
    device = switch_on(entries)
    open_card(device, "Flower")
    choose(device, "New game")
    assert says(device, "Ada.")
    device.hold("A")
    keys = [key for _, key in shelved(store(device))]
    assert len(keys) == MOST_SHELVED and saved(device)[keys[-1] + "-table"] == b"\2"


def test_nobody_inherits_a_removed_persons_paused_game(switch_on):
    device = switch_on(TWO)
    for name in ("Ada", "Ben"):
        play_alone(device, name)
    open_card(device, "Results")
    device.press("SELECT A")
    choose(device, "Remove")
    device.hold("A")
    choose(device, "Someone new")
    device.press("A B")
    go_home(device)
    device.press("A DOWN A")
    assert whose(device) == ["Player 1"]


def test_a_damaged_paused_game_costs_only_itself(switch_on):
    device = switch_on({"flower": BEGUN, "recent": b"flower", "paused": b"flower:0", "paused0": b"\xff"})
    device.press("A DOWN A")
    assert device.screen == "trouble"
    device.press("A A")
    assert bytes(device.app.screen.match.log) == BEGUN


def test_a_hint_marks_only_who_asked_and_costs_no_sticker(switch_on):
    device = switch_on(TWO, seed=1)
    open_card(device, "Ouch!")
    new_game(device)
    device.press("SELECT")
    finish(device)
    has_won = device.app.screen.match.state.winners() == [0]
    assert device.app.screen.asked == [0] and says(device, "hints") == has_won
    ada, ben = read_career(store(device), 1), read_career(store(device), 2)
    assert ada["s"] and ben["s"] and ("bOuch!" in ada, "bOuch!" in ben) == (False, True)
    assert asked_in_result(store(device), History(store(device)).get("ouch", 0)) == [0]
    assert [row[-1] for row in results_table(store(device))] == ["Remarks", "hints", ""]


def test_the_last_game_still_says_who_had_hints(switch_on):
    log = new_log(bytes(2), HOUSE_A, HINTED)
    device = switch_on(TWO | {"flower": log, "flower-hints": b"\1", "recent": b"flower"})
    finish(device)
    go_home(device)
    open_card(device, "Flower")
    choose(device, "Last game")
    assert says(device, "Ben had hints")


def test_hints_from_an_older_save_count_against_every_person(switch_on):
    log = new_log(bytes((HUMAN, HUMAN, BEST)), b"\0", HINTED)
    device = switch_on(TWO | {"ouch": log, "recent": b"ouch"})
    device.press("A SELECT")
    finish(device)
    assert device.app.screen.asked == [0, 1]


def test_rematches_pass_the_start_round_and_count_the_wins(switch_on):
    device = switch_on(TWO, seed=2)
    open_card(device, "Ouch!")
    set_players(device, 3)
    seat(device, 2, "Pip")
    new_game(device)
    wins = dict.fromkeys(("Ada", "Ben", "Pip"), 0)
    for starter in ("Ben", "Pip", "Ada"):
        finish(device)
        names = device.app.screen.seating.names
        for winner in device.app.screen.match.state.winners():
            wins[names[winner]] += 1
        press_until(device, "A", lambda: device.screen == "rematch")
        assert says(device, f"{starter} starts")
        assert [int(text) for text in device.text if text.isdigit()] == [wins[name] for name in names]
        device.press("A")
        assert whose(device)[0] == starter and device.app.screen.match.seats[whose(device).index("Pip")]


def test_the_finished_game_stays_reachable_during_the_rematch(switch_on):
    device = switch_on(TWO | {"flower": new_log(bytes(2), HOUSE_A), "recent": b"flower"})
    finish(device)
    scores = device.app.screen.match.state.scores()
    device.press("A A A A")
    log = bytes(device.app.screen.match.log)
    device.press("START")
    choose(device, "Last game")
    assert device.app.screen.match.state.scores() == scores
    device.press("RIGHT")
    assert device.screen == "flower-finished-sheets"
    device.press("B SELECT")
    assert device.screen == "flower-review"
    go_home(device)
    open_card(device, "Flower")
    choose(device, "Last game")
    device.press("A")
    assert bytes(device.app.screen.match.log) == log
    device.power_cycle()
    carry_on(device)
    assert whose(device) == ["Ben", "Ada"] and History(store(device)).counts == {"flower": 1}
