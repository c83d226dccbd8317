import itertools
import random
from collections import Counter

import pytest

from games.ouch.rules import Ouch
from lib.core.dice import BLOCK, Dice, GeneratorFault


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
    window = [0 if at % 4 == 0 and at // 4 < copies else 1 + at % 200 for at in range(512)]
    dice, faults = dice_from(window), 0
    for _ in range(512 // BLOCK):
        try:
            dice.below(256)
        except GeneratorFault:
            faults += 1
    assert faults == fails


def test_endless_rejection_is_a_fault_and_no_hang():
    with pytest.raises(GeneratorFault):
        dice_from(itertools.cycle(range(252, 256))).below(6)


def test_a_deal_follows_the_weights_exactly():
    state = Ouch(2, b"\0")
    drawn = Counter(dice_from([byte, *range(BLOCK - 1)]).draw(state) for byte in range(220))
    assert drawn == {outcome: 5 * state.weight(outcome) for outcome in state.actions()}
