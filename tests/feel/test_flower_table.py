"""Flower Shower at the table: whose sheet it is, and what the picture tells."""

import pytest

from games.flower_shower.garden import CACTI, CLOVER
from games.flower_shower.houses import HOUSE_A, NUDGE
from games.flower_shower.rules import FACE
from games.flower_shower.views.tiles import LOST_CAN
from handheld import rolled, saved, says, state, tap, watch
from lib.match import BEST, EASY, HUMAN, new_log
from lib.ui.colours import SEATS
from pocket_garden.monkey.used_drive import longest_match
from workshop.steps import press_until

SMALL = bytes((NUDGE, 1, 5, 1, 7, 1, 9, 0, 0))


def solo(garden, *writes):
    """Each write is a number and its line."""
    turns = [bytes((FACE + number // 2, FACE + number - number // 2, line)) for number, line in writes]
    return new_log(bytes(1), garden) + b"".join(turns)


def owner(device):
    """The seat whose numbers are on the sheet, whose colour is behind them, and whose light is on."""
    view = device.app.screen.desk.view
    seats = [state(device).sheets.index(view._sheet), SEATS.index(view.layout.backdrop.color_index)]
    return {*seats, device.app.lights.seat}


def test_a_write_shows_its_result_and_then_the_next_persons_own_sheet(resume):
    device = resume("flower", rolled(2, 3, 4))
    seen = watch(device, "A", look=lambda: (owner(device), says(device, "perfect"), says(device, "writes")))
    assert seen[-2:] == [({0}, True, False), ({1}, False, True)]
    assert all(len(seats) == 1 for seats, _, _ in seen)
    assert "+5" not in device.text
    device.press("A")
    assert (device.screen, owner(device)) == ("flower-play", {1})


def test_a_turn_for_two_takes_four_presses(resume):
    device = resume("flower", rolled(2, 3, 4))
    device.press("A " * 4 * 3)
    assert (device.screen, state(device).turn) == ("flower-play", 3) and "4 of 24" in device.text


def test_a_lone_person_gets_no_card_but_a_glimpse_of_each_bot(resume):
    device = resume("flower", rolled(2, 3, 4, 5, seats=bytes((HUMAN, EASY, BEST))))
    seen = watch(device, "A", 12_000, lambda: (min(owner(device)), says(device, "writes")))
    assert seen == [(0, 0), (1, 0), (2, 0), (0, 0)]


def test_undo_across_seats_says_so_and_hands_the_device_back(resume):
    log = rolled(2, 3, 4)
    device = resume("flower", log)
    device.press("A A B")
    assert saved(device)["flower"] == log
    assert (device.screen, owner(device)) == ("flower-handover", {0})
    assert "Undone! Back to Player 1" in device.text


def test_right_and_then_left_returns_to_the_same_row(resume):
    device = resume("flower", rolled(2, 3))
    for row in range(9):
        device.press("RIGHT")
        assert device.app.screen.pen.line in (CLOVER, CACTI)
        device.press("LEFT")
        assert device.app.screen.pen.line == row
        device.press("DOWN")


@pytest.mark.parametrize(("number", "is_lost"), [(3, True), (5, False)])
def test_a_row_that_cannot_be_met_is_marked(resume, number, is_lost):
    device = resume("flower", solo(HOUSE_A, (number, 5)))  # two droplets for 17
    assert (device.app.screen.desk.view.layout.grids[5][5] == LOST_CAN) == is_lost
    assert says(device, "out of reach") == is_lost


def test_the_menu_leaves_every_row_in_view(resume):
    device = resume("flower", rolled(2, 3))
    sheet = (0, 12, 160, 107)
    before = device.image().crop(sheet)
    device.press("SELECT")
    assert device.screen == "flower-tray" and device.image().crop(sheet) == before


def test_a_won_bonus_is_announced_with_what_it_does(resume):
    device = resume("flower", solo(SMALL, (5, 0), (7, 1), (9, 2))[:-1])
    device.press("A")
    assert {"Bonus!", "It adds 1, or takes 1 away"} <= set(device.text)


@pytest.mark.parametrize("bonus_last", [False, True])
def test_a_bonus_that_comes_too_late_to_use_is_not_announced(resume, bonus_last):
    others = [*[(8, CLOVER)] * 3, *[(3, CACTI)] * 3]
    device = resume("flower", solo(SMALL, (5, 0), (7, 1), *others[: 5 + bonus_last], (9, 2))[:-1])
    device.press("A")
    assert state(device).sheets[0].won and ("Bonus!" in device.text) != bonus_last


def test_a_perfect_row_and_a_miss_look_and_sound_different(resume):
    heard = []
    for faces in ((2, 3), (6, 6)):
        device = resume("flower", rolled(*faces))
        assert len(watch(device, "A", 2000, lambda shown=device: shown.image().tobytes())) > 8
        heard.append(device.tones[-4:])
    assert heard[0] == sorted(heard[0]) and heard[1] == sorted(heard[1], reverse=True)


def test_a_perfect_game_is_counted_up_and_called_perfect(resume):
    writes = [(5, 0), (7, 1), (9, 2), *[(8, CLOVER)] * 3, *[(3, CACTI)] * 3]
    device = resume("flower", solo(SMALL, *writes))
    titles = [text[0] for text in watch(device, "A", 4000)]
    assert [title for title in dict.fromkeys(titles) if title in ("Flowers", "Clover", "Cacti")] == [
        "Flowers",
        "Clover",
        "Cacti",
    ]
    device.settle()
    assert {"A perfect garden!", "51 points", "Next star: 60"} <= set(device.text)
    device.press("RIGHT")
    assert device.screen == "flower-finished-sheets" and device.text.count("+5") == 3


def test_a_poor_score_is_never_cheered_as_a_best(switch_on):
    writes = [
        (12, 0),
        (12, 1),
        (2, 2),
        *[(2 + at, CLOVER) for at in range(3)],
        *[(10 + at, CACTI) for at in range(3)],
    ]
    best = (-99).to_bytes(2, "little", signed=True) + bytes((len(SMALL),)) + SMALL
    device = switch_on({"flower": solo(SMALL, *writes), "recent": b"flower", "flower-bests": best})
    press_until(device, "A", lambda: device.screen == "flower-scores")
    assert says(device, "Getting better") and not says(device, "best!")


@pytest.mark.parametrize("key", ["A", "B", "DOWN", "SELECT"])
@pytest.mark.parametrize("every_ms", [100, 600])
def test_no_key_delays_a_bot(switch_on, key, every_ms):
    def time_for_a_bots_turn(key):
        device = switch_on({"flower": rolled(2, 3, 4, seats=bytes((BEST, HUMAN))), "recent": b"flower"})
        tap(device, "A")
        start = device.now
        while state(device).seat == 0:
            assert device.now - start < 10_000
            if key and (device.now - start) % every_ms == 0:
                tap(device, key)
            else:
                device.wait(100)
        return device.now - start

    assert time_for_a_bots_turn(key) <= time_for_a_bots_turn(None)


def test_a_rival_reacts_to_its_luck(switch_on):
    device = switch_on({"flower": rolled(2, 3, 4, seats=bytes((EASY, HUMAN))), "recent": b"flower"})
    assert any("+5  Pip: Yippee!" in text for text in watch(device, "A"))


def test_the_review_does_not_wait_for_the_result_to_be_filed(resume):
    device = resume("flower", longest_match("flower"))
    press_until(device, "A", lambda: device.screen == "flower-scores")
    journal = device.app.store.journal
    assert journal.get("last") and "last" not in journal.held
    saves = journal.sequence
    device.press("SELECT")
    assert (device.screen, journal.sequence) == ("flower-review", saves)
