"""Ouch! says what happened: points as they are made, whose face reacts, and rows that nothing covers."""

import random
import re

import pytest

from games.ouch.cards import BLUE, FENNEC, KINDS, PURPLE, RED, WHITE
from games.ouch.changes import latest_changes
from games.ouch.rules import DEAL, DISCARDING, FENNEC_RISK, FLIP, FLIPPING, Ouch
from handheld import says, state, tap, watch
from lib.game import NOBODY
from lib.match import new_log
from lib.ui import colours
from workshop.steps import choose, new_game, open_card, press_until

ROWS = (0, 62, 160, 106)  # a note's pictures stand a pixel higher than its line


def pixels(device, box, colour):
    wanted = tuple(colours.RGB[colour].to_bytes(3))
    picture = device.image().convert("RGB").crop(box)
    return sum(
        n for n, rgb in picture.getcolors() if all(abs(a - b) < 8 for a, b in zip(rgb, wanted, strict=True))
    )


def before_the_flip(device, hands, face, safe=True):
    """Seat 1 holds the first card by its top edge, and chance is told what to do."""
    game = state(device)
    game.hands, game.table[0] = hands, face
    thorns = ((2, 6, 14) if safe else (1, 3, 7))[face % 3]
    device.app.dice.draw = lambda now: FLIP + thorns if now.phase == FLIPPING else now.actions()[0]
    device.app.screen.refresh()
    device.press("A")


def dealt(players=2):
    return new_log(bytes(players), b"\0") + bytes(DEAL + face for face in (0, 3, 4, 6, 7, 9))


def in_turn(seen):
    return [now for at, now in enumerate(seen) if not at or now != seen[at - 1]]


def test_three_flowers_that_make_three_bouquets_are_counted_up_to_fifteen(switch_on):
    device = switch_on(seed=6)
    device.press("RIGHT A A B" + " A" * 67)
    assert state(device).scores() == [9, 18]
    row = device.app.screen._stage.collections._rows[1]
    looks = watch(device, "A", 11_000, lambda: (row.score.text, device.text))
    seen = [text for _, text in looks]
    counted = in_turn(
        [(score, each) for score, text in looks for each in text if re.fullmatch(r"\+\d+", each)]
    )
    assert counted == [("18", "+3"), ("21", "+3"), ("25", "+7"), ("29", "+11"), ("33", "+15")]
    assert in_turn(["Bouquet!" in text for text in seen]).count(True) == 3
    assert "18 + 3 + 12 = 33" in [" ".join(text.split()) for text in device.text]


def test_the_crown_leaves_its_holder_before_it_reaches_the_winner(resume):
    device = resume("ouch", dealt())
    before_the_flip(device, [[], [RED * KINDS]], RED * 3 + 1)
    seen = watch(device, "A", look=lambda: (*[each for each in device.text if each.isdigit()][:2],))
    assert seen == [("0", "6"), ("2", "6"), ("2", "1"), ("7", "1")]


def test_a_discard_shows_the_bouquet_and_the_crown_that_go_with_it(resume):
    device = resume("ouch", dealt())
    before_the_flip(device, [[colour * KINDS for colour in (RED, BLUE, PURPLE, WHITE)], []], RED * 3, False)
    device.press("A A")
    told = [" ".join(text) for text in watch(device, "A")]
    assert any("Bouquet lost" in text for text in told) and any("Most red lost" in text for text in told)
    assert "13 - 1 - 4 - 5 = 3" in " ".join(told[-1].split())


def test_the_changes_lead_from_the_scores_before_to_those_after():
    chance, most = random.Random(1), 0
    for _ in range(200):
        game = Ouch(chance.randint(2, 5), bytes((FENNEC_RISK,)))
        while game.actor != NOBODY:
            phase, table = game.phase, game.score_table()
            game.apply(chance.choice(game.actions()))
            if phase in (FLIPPING, DISCARDING):
                for change in latest_changes(game):
                    assert change.before == table
                    table = change.after
                assert table == game.score_table()
                most = max(most, len(game.moved))
    assert most == 2  # a snake's catch and a lost fennec


def test_a_game_that_is_opened_again_still_shows_all_of_the_points(resume):
    device = resume("ouch", dealt() + bytes((0, FLIP + 2)))
    assert "0 + 1 + 5 = 6" in " ".join(" ".join(device.text).split())


@pytest.mark.parametrize("safe", [True, False])
def test_the_pickers_animal_reacts_and_is_gone_when_the_next_is_named(switch_on, safe):
    device = switch_on()
    open_card(device, "Ouch!")
    new_game(device)
    before_the_flip(device, [[], []], BLUE * 3, safe)
    beside_the_card = (72, 0, 160, 62)
    tap(device, "A")
    tap(device, "DOWN")
    assert ("+1" if safe else "Yo!") in device.text
    assert pixels(device, beside_the_card, colours.ORANGE) > 300  # the cat
    assert not pixels(device, beside_the_card, colours.YELLOW)  # the guests' smiley
    device.wait(1000)
    assert says(device, "Dog is next") and not {"+1", "Yo!"} & set(device.text)
    assert not pixels(device, beside_the_card, colours.ORANGE)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_seventh_card_is_announced_and_turns_the_flag_red(resume, players):
    device = resume("ouch", dealt(players))
    before_the_flip(device, [[BLUE * KINDS] * 6] + [[] for _ in range(players - 1)], BLUE * 3)
    assert not pixels(device, ROWS, colours.RED)
    assert any("7 cards!" in text for text in watch(device, "A"))
    assert pixels(device, ROWS, colours.RED) > 100


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_neither_a_tip_nor_a_hint_covers_a_row(resume, players):
    device = resume("ouch", dealt(players))
    assert says(device, "More flowers, more thorns")
    with_a_tip = device.image().crop(ROWS)
    device.press("RIGHT")
    bare = device.image().crop(ROWS)
    device.press("SELECT")
    assert says(device, "% safe, +") and with_a_tip == bare == device.image().crop(ROWS)


@pytest.fixture
def lesson(switch_on):
    device = switch_on()
    open_card(device, "Ouch!")
    choose(device, "First lesson")
    return device


@pytest.mark.parametrize(("edge", "verdict"), [("RIGHT", "+3"), ("DOWN", "Yo!"), ("LEFT", "Yo!")])
def test_in_the_lesson_the_edge_decides_once_the_thorns_are_known(lesson, edge, verdict):
    press_until(lesson, "A", lambda: "Yo!" in lesson.text)
    lesson.press(f"A A {edge} A")
    assert verdict in lesson.text


@pytest.mark.parametrize("given_up", range(3))
def test_the_lesson_ends_in_a_bouquet_whichever_card_the_red_one_costs(lesson, given_up):
    press_until(lesson, "A", lambda: says(lesson, "[A]lose it"))
    lesson.press("RIGHT " * given_up + "A A A A")
    assert FENNEC + KINDS * (BLUE + given_up) in lesson.app.screen._state.hands[0]
    lesson.press("A A")
    told = watch(lesson, "A")
    assert any("Bouquet!" in text for text in told) and any("Most red!" in text for text in told)
    assert "+10" in lesson.text and "[A]done" in lesson.text
