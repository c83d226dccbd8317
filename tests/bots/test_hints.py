"""Every reason is read back, and its claim is checked by playing on with the rules."""

import re
from random import Random

from bot_play import decisions
from games.flower_shower.bot import hint as flower_hint
from games.flower_shower.garden import BLUE, CACTI, CLOVER, CROSS, ORANGE
from games.flower_shower.houses import HOUSE_A, HOUSE_B
from games.flower_shower.rules import FACE, LINE_MASK, REROLL_LIGHT, FlowerShower
from games.ouch.bot import hint as ouch_hint
from games.ouch.cards import FENNEC, KINDS, count_flowers
from games.ouch.rules import BOX, FENNEC_RISK, PASS, Ouch
from random_play import EASY_GARDEN

PARCHED = bytes((0, 4, 52, 1, 52, 2, 1, 1, 12))


def after(state, *actions):
    state = state.copy()
    for action in actions:
        state.apply(action)
    return state


def percent(facts):
    facts = list(facts)
    return int(100 * sum(facts) / len(facts) + 0.5)


def odds(number):
    return percent(dark + light == number for dark in range(1, 7) for light in range(1, 7))


def reroll_claims(state, action):
    sheet = state.sheets[state.seat]
    numbers = [after(state, action, FACE + face).number() for face in range(1, 7)]
    return {
        r"Reroll for the clover: (\d+)%": lambda p: (
            p == percent(sheet.gain(CLOVER, n) == 36 for n in numbers)
        ),
        r"Reroll for the cacti: (\d+)%": lambda p: (
            sheet.left(CACTI) == 1 and p == percent(sheet.gain(CACTI, n) == 0 for n in numbers)
        ),
        r"Reroll to fill a can: (\d+)%": lambda p: (
            p == percent(any(sheet.gain(row, n) == 5 for row in range(9)) for n in numbers)
        ),
        r"Reroll for any of (\d+) to (\d+)": lambda low, high: numbers == list(range(low, high + 1)),
    }


def write_claims(state, action):
    line, number = action & LINE_MASK, state.number(action)
    old, new = state.sheets[state.seat], after(state, action).sheets[state.seat]
    gain, left, need = new.score - old.score, new.left(line), new.garden.water[line] - new.totals[line]
    written = list(new.numbers[4 * line : 4 * line + new.filled[line]])
    if line < CLOVER:
        return {
            r"It closes this row for (-\d+)": lambda points: not left and points == gain,
            r"Perfect: \+5": lambda: gain == 5 and new.won == old.won,
            r"Perfect: \+5 and the bonus": lambda: gain == 5 and new.won != old.won,
            r"Give this row up: (\d+) over": lambda over: over == -need,
            r"It leaves (\d+) for (\d) droplets": lambda *claim: claim == (need, left),
            r"Next it needs (\d+): (\d+)%": lambda n, p: new.gain(line, n) == 5 and p == odds(n),
            r"Park it here; (\d+) is missing": lambda n: new.gain(line, n) == 5,
        }
    if line <= CACTI:
        name, points = ("clover", 36) if line == CLOVER else ("cacti", 0)
        hope, prize = ("gives? 36", "give 36") if points else ("saves? it all", "cost nothing")
        rest = r"The clover gains (\d+)" if points else r"The cacti cost (\d+) more"
        return {
            rf"Two more (\d+)s {hope}": lambda n: written == [n],
            rf"A third (\d+) {hope}: (\d+)%": lambda n, p: written == [n, n] and p == odds(n),
            rf"Three (\d+)s {prize}": lambda n: written == [n] * 3 and gain == points,
            rf"It fills the {name}: ([-+]\d+)": lambda claim: not left and claim == gain,
            rest: lambda n: n == number and len(set(written)) > 1,
        }
    return {
        r"It scores ([-+]\d+) on the stalks": lambda points: line == CROSS and points == gain,
        r"The (\d+) counts on both stalks": lambda n: line == CROSS and n == number,
        r"It closes this stalk for ([-+]\d+)": lambda points: not left and points == gain,
        r"Orange has room for (\d+) more": lambda room: line == ORANGE and room == need,
        r"Give orange up: (\d+) over": lambda over: line == ORANGE and over == -need > 0,
        r"Blue needs (\d+) more": lambda more: line == BLUE and more == need > 0,
        r"Blue is safe, (\d+) to spare": lambda spare: line == BLUE and spare == -need,
    }


def ouch_claims(state, action):
    seat, score = state.seat, state.scores()[state.seat]
    if action == PASS:
        return {
            "Pass, and keep your fennec": lambda: (
                state.options & FENNEC_RISK and state.fennec % KINDS == FENNEC
            ),
            "Pass, and starve the snake": lambda: state.snake_owner != BOX,
            r"Pass, and stay at (\d+)": lambda points: points == score,
        }
    picked = after(state, action)
    if action >= 32:
        return {r"Lose this, and you have (\d+)": lambda points: points == picked.scores()[seat]}
    flips = [after(picked, flip) for flip in picked.actions() for _ in range(picked.weight(flip))]
    safe = [flip for flip in flips if not flip.pricked()]
    gains = {flip.scores()[seat] - score for flip in safe}

    def sure(p, points):
        return p == percent(not flip.pricked() for flip in flips) and gains == {points}

    def raises(column):
        return all(flip.score_table()[seat][column] > state.score_table()[seat][column] for flip in safe)

    start = r"(\d+)% safe, \+(\d+)"
    return {
        start: sure,
        start + " or more": lambda p, points: p == 25 and min(gains) == points < max(gains),
        start + " with bouquet": lambda *claim: sure(*claim) and raises(1),
        start + " with most red": lambda *claim: sure(*claim) and raises(2),
        start + ", new colour": lambda *claim: (
            sure(*claim) and not count_flowers(state.hands[seat])[safe[0].card // KINDS]
        ),
    }


def check(reason, claims, offered, used):
    assert len(reason) <= 28 and reason.isascii()
    (pattern,) = [pattern for pattern in claims if re.fullmatch(pattern, reason)] or [reason]
    assert claims[pattern](*map(int, re.fullmatch(pattern, reason).groups())), reason
    offered.update(claims)
    used.add(pattern)


def test_flower_showers_reasons_are_true():
    offered, used, random = set(), set(), Random(1)
    for game in range(16):
        state = FlowerShower(1 + game // 12, (HOUSE_A, HOUSE_B, EASY_GARDEN, PARCHED)[game % 4])
        for best in decisions("flower", state, random):
            for action in (best, random.choice(state.actions())):
                claims = (reroll_claims if action >= REROLL_LIGHT else write_claims)(state, action)
                check(flower_hint.reason(state, action), claims, offered, used)
    assert used == offered


def test_ouchs_reasons_are_true():
    offered, used, random = set(), set(), Random(1)
    for game in range(60):
        state = Ouch(2 + game % 3, bytes([game % 4]))
        for best in decisions("ouch", state, random, whim=0.6):
            for action in (best, state.actions()[-1]):
                check(ouch_hint.reason(state, action), ouch_claims(state, action), offered, used)
            snaked = state.copy()
            snaked.snake_owner = (state.seat + 1) % state.players
            check(ouch_hint.reason(snaked, best), ouch_claims(snaked, best), offered, used)
    assert used == offered
