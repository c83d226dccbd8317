"""Codes are stored data: never change the frozen values here."""

import random
import zlib
from collections import Counter
from itertools import combinations, product

import pytest

from games.flower_shower.challenge.codes import GARDENS, SEEDS, SIGNS, code_of, number_of
from games.flower_shower.challenge.dice import THROWS, face, face_due
from games.flower_shower.challenge.gardens import garden_of
from games.flower_shower.challenge.tries import first_tries
from games.flower_shower.rules import BONUS_REROLL, FACE, REROLL_DARK, REROLL_LIGHT, FlowerShower
from handheld import saved, says, state
from lib.game import CHANCE, NOBODY
from lib.people.career import read_career
from lib.results.history import History
from lib.results.result import SAME_DICE, SECOND_TRY
from pocket_garden.monkey.family import Entries
from pocket_garden.virtual import Simulator
from pocket_garden.vm import MicroPythonDevice
from real_interpreter import interpreter_or_skip
from workshop.steps import choose, go_home, open_card
from workshop.tour.family import CODE, finish, type_code

NUMBER = number_of(CODE)
TWO = {"people": b"\1Ada     \2Ben     " + b"\0        " * 10}
FROZEN = {
    "0000-001": ("House A", "62123556624631211225"),
    "10C1-SPC": ("House B", "14125323563365362454"),
    "2PET-A4M": ("First Sprout", "52425651152556154434"),
    "SZZZ-ZA3": ("Great Garden", "66243634565313266353"),
}


def faces(number, turns):
    return [face(number, turn, throw) for turn in range(turns) for throw in range(THROWS)]


def start(device):
    open_card(device, "Flower")
    choose(device, "The same dice")
    choose(device, "Type a code")
    type_code(device, CODE)
    device.press("A")


@pytest.mark.parametrize("code", FROZEN)
def test_a_code_stands_for_the_same_game_for_ever(code):
    number = number_of(code)
    assert (garden_of(number)[0], "".join(map(str, faces(number, 4)))) == FROZEN[code]


def test_so_do_all_gardens_and_late_turns():
    assert garden_of(GARDENS * SEEDS - 1)[0] == "Great Garden"
    numbers = [at * SEEDS + 1000 * at for at in range(GARDENS)]
    everything = [garden_of(at)[1] + code_of(at).encode() + bytes(faces(at, 49)) for at in numbers]
    assert zlib.crc32(b"".join(everything)) == 0x813E89C2


def test_one_wrong_sign_or_two_swapped_are_always_caught():
    for number in random.Random(1).sample(range(GARDENS * SEEDS), 40):
        signs = code_of(number).replace("-", "")
        assert number_of(signs) == number
        slips = {signs[:at] + sign + signs[at + 1 :] for at, sign in product(range(7), SIGNS)}
        for one, other in combinations(range(7), 2):
            swapped = list(signs)
            swapped[one], swapped[other] = signs[other], signs[one]
            slips.add("".join(swapped))
        for slip in (slips | {signs[:-1], signs + "0", "", "I" + signs[1:]}) - {signs}:
            with pytest.raises(ValueError):
                number_of(slip)


def chi_square(samples, kinds):
    counts, each = Counter(samples), len(samples) / kinds
    return sum((count - each) ** 2 / each for count in counts.values()) + each * (kinds - len(counts))


def test_the_dice_are_fair_and_independent_even_for_neighbouring_codes():
    """The limits are those that fair dice pass 999 times in 1,000."""
    games = [faces(number, 10) for number in range(3000)]
    assert chi_square([one for game in games for one in game], 6) < 20.5
    for throw in range(THROWS):
        assert chi_square([one for game in games for one in game[throw::THROWS]], 6) < 20.5
    for gap in (1, 2, THROWS):
        assert (
            chi_square([(game[at], game[at + gap]) for game in games for at in range(0, 40, 10)], 36) < 66.6
        )
    neighbours = [
        pair
        for one, other in zip(games[::2], games[1::2], strict=True)
        for pair in zip(one, other, strict=True)
    ]
    assert chi_square(neighbours, 36) < 66.6


def test_every_roll_is_the_same_whatever_was_chosen_before():
    number, seen = number_of("10C1-SPC"), {}
    for seed in range(60):
        chance, game, action = random.Random(seed), FlowerShower(1, garden_of(number)[1]), 0
        game.sheets[0].in_hand = 7
        while game.actor != NOBODY:
            if game.actor == CHANCE:
                roll = game.turn, game.due if game.rolling_all else action
                action = FACE + face_due(number, game, action)
                assert seen.setdefault(roll, action) == action
            else:
                action = chance.choice(game.actions())
            game.apply(action)
    assert {kind for _, kind in seen} == {0, 1, REROLL_LIGHT, REROLL_DARK, BONUS_REROLL}


@pytest.mark.parametrize("kind", [Simulator, MicroPythonDevice])
def test_both_interpreters_roll_those_dice_and_count_none_of_them(kind):
    if kind is MicroPythonDevice:
        interpreter_or_skip()
    with kind(seed=random.Random(kind.__name__).randrange(99)) as device:
        start(device)
        device.press("A SELECT A")
        assert CODE in device.text
        device.power_cycle()
        finish(device)
        entries = saved(device)
        rolls = [action - FACE for action in entries["last"] if action > FACE]
        wanted = [face(NUMBER, turn, die) for turn in range(9) for die in (0, 1)]
        assert rolls == [*wanted[:2], face(NUMBER, 0, 2), *wanted[2:]] and "dice" not in entries
        device.press("A")
        assert any(text.split()[-2:] == ["Sage", "37"] for text in device.text)


def test_a_mistyped_code_is_refused_and_can_be_put_right(switch_on):
    device = switch_on()
    open_card(device, "Flower")
    choose(device, "The same dice")
    choose(device, "Type a code")
    type_code(device, CODE[:-1] + "N")
    assert device.screen == "flower-code" and says(device, "A sign is wrong")
    device.press("LEFT A")
    assert "Play " + CODE in device.text


def test_drawn_codes_come_from_the_generator(switch_on):
    codes = set()
    for seed in range(3):
        device = switch_on(seed=seed)
        open_card(device, "Flower")
        choose(device, "The same dice")
        for _ in range(2):
            codes.add(number_of(device.app.screen.shown[0][1].split()[1]))
            choose(device, "Draw a new code")
    assert len(codes) == 6


def test_everyone_is_ranked_by_a_first_try_and_a_second_sets_no_record(switch_on):
    device, scores = switch_on(TWO), []
    start(device)
    for first_keys, then in (("A", "DOWN A RIGHT A UP A"), ("A UP", "A"), ("A UP A A DOWN DOWN", "")):
        device.press(first_keys)
        before = saved(device)
        finish(device)
        scores.append(state(device).scores()[0])
        device.press("A")
        ranking = {" ".join(text.split()[-3:]).lstrip("0123456789 ") for text in device.text}
        device.press("A " + then)
    assert len(set(scores)) == 3
    assert {f"Ada {scores[0]}", f"Ben {scores[1]}", f"Ben, again {scores[2]}"} <= ranking
    now = Entries(saved(device))
    assert all(now[key] == before[key] for key in ("flower-bests", "flower-tries", "person2"))
    assert [result.flags for result in History(now).latest_first()] == [
        SAME_DICE | SECOND_TRY,
        SAME_DICE,
        SAME_DICE,
    ]
    assert "flower-medals" not in now and read_career(now, 2)["g"] == 1


def test_giving_up_uses_the_first_try_up(switch_on):
    device = switch_on(TWO)
    start(device)
    go_home(device)
    open_card(device, "Flower")
    choose(device, "The same dice")
    assert says(device, "A second try sets no record.")


def test_a_challenge_that_was_put_aside_keeps_its_dice_and_its_try(switch_on):
    device = switch_on(TWO)
    start(device)
    device.press("A A")
    go_home(device)
    open_card(device, "Flower")
    choose(device, "The same dice")
    choose(device, "Draw a new code")
    device.press("A A A")
    go_home(device)
    device.press("A DOWN A")
    finish(device)
    entries, score = Entries(saved(device)), state(device).scores()[0]
    rolls = [action - FACE for action in entries["last"] if action > FACE]
    assert rolls == [face(NUMBER, turn, die) for turn in range(9) for die in (0, 1)]
    assert [each[2:4] for each in first_tries(entries, NUMBER)] == [(1, score)]
    device.press("B A")
    assert CODE not in device.text
    device.press("START")
    choose(device, "Last game")
    device.press("A")
    assert device.screen == "flower-standings" and CODE in device.text


def test_a_game_whose_code_is_lost_goes_on_with_fresh_dice(switch_on):
    device = switch_on()
    start(device)
    device = switch_on({key: value for key, value in saved(device).items() if key != "flower-challenge"})
    finish(device)
    assert "dice" in saved(device) and not says(device, "rank")
