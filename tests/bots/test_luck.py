"""The review's arithmetic."""

from statistics import fmean

import pytest

from bot_play import decide
from games.flower_shower.ending.luck import Review, state_at
from games.flower_shower.garden import CACTI, CLOVER
from games.flower_shower.houses import HOUSE_B
from games.flower_shower.rules import FACE, REROLL_LIGHT
from lib.match import new_log
from pocket_garden.arena import GAMES, garden_named, play, standard_error


def studied(log, seat):
    review = Review(log, seat)
    progress = [review.progress for _ in review.study()]
    assert progress == sorted(progress) and progress[-1] < review.progress == 100
    return review


def reviews(seats, garden, games):
    """Of the first of these seats, wherever it sat."""
    for number in range(games):
        result = play(GAMES["flower-shower"], garden, seats, 5, number)
        review = studied(result.log, result.order.index(seats[0]))
        assert review.par + review.luck - review.slips == review.score == result.scores[0]
        assert (review.chart[0], review.chart[-1], len(review.chart)) == (review.par, review.score, 25)
        yield review


@pytest.mark.parametrize(
    ("seats", "garden"), [(["best"], "A"), (["steady"], "B"), (["best", "random", "random"], "A")]
)
def test_luck_averages_near_zero_and_best_has_no_slips(seats, garden):
    found = list(reviews(seats, garden_named(garden), 50))
    luck = [review.luck for review in found]
    assert abs(fmean(luck)) < 2.5 * standard_error(luck) < 5
    if seats[0] == "best":
        assert not any(review.slips or review.worst for review in found)
    else:
        assert fmean(review.slips for review in found) > 10


def test_the_costliest_slips_can_be_found_again():
    for review in reviews(["random", "easy"], HOUSE_B, 4):
        costs = [slip[0] for slip in review.worst]
        assert len(costs) == 3 and costs == sorted(costs, reverse=True) and sum(costs) < review.slips
        for _, turn, position, played, better in review.worst:
            state = state_at(review.log, position)
            assert (state.actor, state.turn + 1, review.log[position]) == (review.seat, turn, played)
            assert played != better == decide("flower", state)


def test_a_slip_on_the_last_turn_costs_what_arithmetic_says():
    garden = bytes((0, 1, 7, 1, 7, 1, 7, 0, 0))
    log = bytearray(new_log(b"\0", garden)) + bytes((FACE + 1, FACE + 1, CACTI)) * 3
    for line in (0, 1, 2, CLOVER, CLOVER):
        log += bytes((FACE + 3, FACE + 4, line))
    log += bytes((FACE + 1, FACE + 1, CLOVER))
    # That scores 16. A reroll and the nudge would bring 17, 18, 19, 20, 36 or 36: 24.3 on average.
    assert studied(bytes(log), 0).worst[0] == (8, 9, len(log) - 1, CLOVER, REROLL_LIGHT)
