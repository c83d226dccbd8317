import contextlib
import itertools
import random
from collections import Counter

import pytest

from games.ouch.rules import Ouch
from lib.core.dice import BLOCK, MAX_BLOCKS, Dice, GeneratorFault


def dice_from(values):
    stream = iter(values)
    return Dice(lambda count: bytes(itertools.islice(stream, count)), None)


def test_a_sound_generator_raises_no_alarm():
    dice = Dice(random.Random(1).randbytes, None)
    assert len({dice.below(256) for _ in range(50_000)}) == 256


@pytest.mark.parametrize(("run", "fails"), [(5, False), (6, True)])
def test_the_repetition_count_spans_blocks(run, fails):
    dice = dice_from([1, 2, 3, 4, 5] + [9] * run + list(range(20, 40)))
    dice.below(6)
    if fails:
        with pytest.raises(GeneratorFault):
            dice.below(6)
    assert 0 <= dice.below(6) < 6


@pytest.mark.parametrize(("copies", "fails"), [(61, False), (62, True)])
def test_the_adaptive_proportion(copies, fails):
    chance = random.Random(2)
    window = [0 if at % 4 == 0 and at // 4 < copies else chance.randint(1, 255) for at in range(512)]
    dice, faults = dice_from(window), 0
    for _ in range(512 // BLOCK):
        try:
            dice.below(256)
        except GeneratorFault:
            faults += 1
    assert faults == fails


def test_endless_rejection_is_a_fault_and_no_hang():
    values = iter(random.Random(3).choices(range(200, 256), k=1000))
    with pytest.raises(GeneratorFault):
        dice_from(values).below(200)
    assert len(list(values)) == 1000 - MAX_BLOCKS * BLOCK


@pytest.mark.parametrize("period", [1, 2, 3, 4, 5, 7, 8, 9, 16, 31, 64, 100, 200])
def test_a_cycle_is_caught_in_its_second_round_and_stays_caught(period):
    dice, drawn = dice_from(itertools.cycle(random.Random(period).sample(range(252), period))), []
    for draw in range(300):
        with contextlib.suppress(GeneratorFault):
            dice.below(6)
            drawn.append(draw)
    assert max(drawn, default=-1) < (0 if period <= 4 else period / BLOCK + 1)


def test_a_deal_follows_the_weights_exactly():
    state = Ouch(2, b"\0")
    drawn = Counter(dice_from([byte, *range(BLOCK - 1)]).draw(state) for byte in range(220))
    assert drawn == {outcome: 5 * state.weight(outcome) for outcome in state.actions()}
