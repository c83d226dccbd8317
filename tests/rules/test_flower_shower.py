"""Flower Shower: the rulebook's worked examples, then each decision in docs/rules.md."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.flower_shower import rules
from games.flower_shower.ending.scoring import by_category, rating
from games.flower_shower.garden import BLUE, CACTI, CLOVER, CROSS, ORANGE, Garden
from games.flower_shower.houses import HOUSE_A, HOUSE_B, IGNORE, NUDGE, REROLL
from games.flower_shower.rules import BONUS_REROLL, FACE, REROLL_DARK, REROLL_LIGHT, FlowerShower
from games.flower_shower.sheet import Sheet
from lib.game import CHANCE, NOBODY
from pocket_garden.records.gardens import garden_lines
from random_play import EASY_GARDEN, new_matches, play_out, seeded

ALL_BONUSES = 1 << NUDGE | 1 << IGNORE | 1 << REROLL


def sheet_with(lines, garden=HOUSE_A):
    sheet = Sheet(Garden(garden))
    for line, numbers in lines.items():
        for number in numbers:
            sheet.write(line, number)
    return sheet


def roll(state, *faces):
    for face in faces:
        state.apply(FACE + face)


def rolled(*faces, garden=HOUSE_A, bonuses=0):
    """A game after its first roll: the dark die, then the light ones."""
    state = FlowerShower(len(faces) - 1, garden)
    for sheet in state.sheets:
        sheet.won = sheet.in_hand = bonuses
    roll(state, *faces)
    return state


def passive(dark, light):
    """Seat 2 is to write, and holds every bonus."""
    state = rolled(dark, 1, light, bonuses=ALL_BONUSES)
    state.apply(CLOVER)
    return state


def test_rulebook_both_seats_add_the_dark_die():
    state = rolled(3, 2, 4)
    state.apply(CLOVER)
    state.apply(CLOVER)
    assert [sheet.totals[CLOVER] for sheet in state.sheets] == [5, 7]


def test_rulebook_7_and_6_miss_14_by_one():
    assert sheet_with({4: [7, 6]}).score == -1


@pytest.mark.parametrize(
    ("dark", "light", "bonus", "number"),
    [
        (6, 6, rules.MINUS_ONE, 11),
        (6, 6, rules.PLUS_ONE, 13),
        (5, 2, 0, 7),
        (5, 2, rules.IGNORE_LIGHT, 5),
        (5, 2, rules.IGNORE_DARK, 2),
    ],
)
def test_rulebook_bonuses(dark, light, bonus, number):
    state = passive(dark, light)
    state.apply(CLOVER + bonus)
    assert state.sheets[1].totals[CLOVER] == number


def test_rulebook_toms_sheet():
    sheet = sheet_with({3: [5, 6], 4: [7, 7], 5: [8, 9], 8: [7, 8, 8], CLOVER: [9, 9, 8], CACTI: [4, 4, 4]})
    assert sheet.won == 1 << IGNORE
    assert [sheet.points[line] for line in (8, CLOVER, CACTI)] == [-2, 26, 0]
    # The example's 30 for flowers takes seven perfect rows, and misses of 2 and 3.
    for line, numbers in {0: [5], 1: [7], 2: [12], 6: [5, 6, 6], 7: [7, 7, 7]}.items():
        for number in numbers:
            sheet.write(line, number)
    assert (by_category(sheet.points), sheet.score) == ([30, 26, 0, 0], 56)


def test_rulebook_alexs_stalks_and_clover():
    sheet = sheet_with({BLUE: [11, 11, 12], ORANGE: [5, 5, 6], CROSS: [6], CLOVER: [7, 7, 7]}, HOUSE_B)
    assert [sheet.points[line] for line in (BLUE, ORANGE, CLOVER)] == [5 + 4, -2, 36]
    assert by_category(sheet.points) == [0, 36, 0, 7]


@pytest.mark.parametrize(
    ("scores", "rank", "title"),
    [
        ((-300, 29), 1, "You reap what you sow ..."),
        ((30, 44), 2, "You're a late bloomer."),
        ((45, 59), 3, "You're stopping to smell the roses."),
        ((60, 74), 4, "You see the wood for the trees."),
        ((75, 150), 5, "You're raking it in!"),
    ],
)
def test_rulebook_solo_ratings(scores, rank, title):
    assert {rating(score) for score in scores} == {(rank, title)}


def test_house_gardens():
    a, b = Garden(HOUSE_A), Garden(HOUSE_B)
    assert garden_lines(a) == [
        "section nudge 1x5 1x7 1x9",
        "section ignore 2x11 2x14 2x17",
        "section reroll 3x17 3x21 3x25",
    ]
    assert garden_lines(b) == ["section nudge 1x6 1x8 2x12", "section ignore 2x13 2x16 3x22", "stalks 20 36"]
    assert a.turns == b.turns == 24


def section(bonus=0, droplets=1, water=7):
    return bytes((bonus, *(droplets, water) * 3))


def test_the_smallest_and_the_largest_garden():
    assert Garden(section() + bytes(2)).turns == 9
    assert Garden(b"".join(section(bonus, 4, 52) for bonus in range(3)) + bytes((52, 1))).turns == 49


@pytest.mark.parametrize(
    "data",
    [
        bytes(2),
        section(0) + section(1) + section(2) + section(0) + bytes(2),
        section(1) + section(1) + bytes(2),
        section(3) + bytes(2),
        *(section(droplets=droplets) + bytes(2) for droplets in (0, 5)),
        *(section(water=water) + bytes(2) for water in (0, 53)),
        *(section() + bytes(limits) for limits in ((0, 1), (1, 0), (53, 1), (1, 53))),
    ],
)
def test_gardens_outside_the_limits(data):
    with pytest.raises(ValueError, match=r"section|row|stalk"):
        Garden(data)


@pytest.mark.parametrize("players", [0, 5])
def test_player_limits(players):
    with pytest.raises(ValueError, match="1 to 4"):
        FlowerShower(players, HOUSE_A)


def test_unreachable_targets_score_far_below_zero():
    garden = b"".join(section(bonus, 1, 52) for bonus in range(3)) + bytes(2)
    assert sheet_with({row: [2] for row in range(9)}, garden).score == -450


def test_seats_write_from_the_active_one_on_and_the_dark_die_moves_round():
    state, order = FlowerShower(3, HOUSE_A), []
    for _ in range(4):
        roll(state, 1, 2, 3, 4)
        while state.actor != CHANCE:
            order.append(state.actor + 1)
            state.apply(state.actions()[0])
    assert order == [1, 2, 3, 2, 3, 1, 3, 1, 2, 1, 2, 3]


@pytest.mark.parametrize(("reroll", "numbers"), [(REROLL_DARK, [3, 5]), (REROLL_LIGHT, [7, 10])])
def test_the_active_seat_rerolls_once_and_the_new_face_stands(reroll, numbers):
    state = rolled(6, 2, 4)
    state.apply(reroll)
    roll(state, 1)
    for _ in numbers:
        assert max(state.actions()) < rules.LINE_MASK
        state.apply(CLOVER)
    assert [sheet.totals[CLOVER] for sheet in state.sheets] == numbers


def test_only_the_active_seat_has_the_free_reroll():
    state = rolled(6, 2, 4)
    state.apply(CLOVER)
    assert state.actions() == list(range(CACTI + 1))


@pytest.mark.parametrize(("players", "rerolls"), [(1, 3), (2, 6)])
def test_only_solo_limits_the_rerolls_of_a_game(players, rerolls):
    state, made = FlowerShower(players, HOUSE_A), 0
    for _ in range(6):
        roll(state, *[1] * (players + 1))
        while state.actor != CHANCE:
            if REROLL_DARK in state.actions():
                state.apply(REROLL_DARK)
                roll(state, 1)
                made += 1
            state.apply(state.actions()[0])
    assert made == rerolls


def test_the_active_seat_may_spend_no_bonus():
    assert rolled(3, 3, 3, bonuses=ALL_BONUSES).actions() == [*range(CACTI + 1), REROLL_LIGHT, REROLL_DARK]


def test_bonuses_combine_after_the_new_face_is_seen_and_change_only_their_owners_number():
    state = rolled(6, 6, 6, 6, bonuses=ALL_BONUSES)
    state.apply(CLOVER)
    state.apply(BONUS_REROLL)
    roll(state, 1)
    assert BONUS_REROLL not in state.actions()
    state.apply(0 + rules.IGNORE_DARK + rules.MINUS_ONE)
    state.apply(CLOVER)
    assert [sum(sheet.totals) for sheet in state.sheets] == [12, 0, 12]
    assert [sheet.in_hand for sheet in state.sheets] == [ALL_BONUSES, 0, ALL_BONUSES]
    assert not state.sheets[1].is_open(0), "a 0 fills its droplet"


@pytest.mark.parametrize(("part", "bonus"), [(rules.PLUS_ONE, NUDGE), (rules.IGNORE_LIGHT, IGNORE)])
def test_spending_one_bonus_keeps_the_others(part, bonus):
    state = passive(3, 3)
    state.apply(CLOVER + part)
    assert state.sheets[1].in_hand == ALL_BONUSES - (1 << bonus)


def test_solo_spends_bonuses_after_its_reroll_and_not_before():
    state = rolled(3, 3, bonuses=ALL_BONUSES)
    early = state.copy()
    for reroll in (REROLL_DARK, BONUS_REROLL):
        state.apply(reroll)
        roll(state, 6)
    state.apply(CLOVER + rules.PLUS_ONE)
    assert (state.sheets[0].totals[CLOVER], state.rerolls) == (13, 2)
    early.apply(BONUS_REROLL)
    roll(early, 6)
    assert (REROLL_DARK in early.actions(), early.rerolls) == (False, 3)


@pytest.mark.parametrize(("last_light", "won"), [(4, True), (5, False)])
def test_three_perfect_rows_win_the_bonus_for_the_next_turn(last_light, won):
    state = FlowerShower(1, EASY_GARDEN)
    for row, light in enumerate((2, 3, last_light)):
        roll(state, 4, light)
        assert CLOVER + rules.PLUS_ONE not in state.actions()
        state.apply(row)
    roll(state, 1, 1)
    assert (CLOVER + rules.PLUS_ONE in state.actions()) == won


def test_only_full_lines_score():
    sheet = sheet_with({3: [13], CLOVER: [9, 9], CACTI: [2, 3], ORANGE: [1, 1, 1], BLUE: [2]}, HOUSE_B)
    assert sheet.score == 0
    sheet.write(CROSS, 1)
    assert sheet.score == 5 + 16


@pytest.mark.parametrize(
    ("numbers", "clover", "cacti"),
    [([0, 0, 0], 36, 0), ([13, 13, 13], 36, 0), ([13, 13, 12], 38, -38), ([2, 5, 2], 9, -9)],
)
def test_clover_and_cacti(numbers, clover, cacti):
    assert by_category(sheet_with({CLOVER: numbers, CACTI: numbers}).points) == [0, clover, cacti, 0]


@pytest.mark.parametrize(("cross", "orange", "blue"), [(4, 6, -1), (5, 5, 5), (6, -1, 6)])
def test_a_stalk_on_its_limit_succeeds(cross, orange, blue):
    sheet = sheet_with({CROSS: [cross], ORANGE: [5, 5, 5], BLUE: [10, 10, 11]}, HOUSE_B)
    assert (sheet.points[ORANGE], sheet.points[BLUE]) == (orange, blue)


def test_equal_totals_share_the_win_and_unspent_bonuses_score_nothing():
    state = FlowerShower(2, HOUSE_A)
    state.sheets[0].in_hand = ALL_BONUSES
    while state.actor != NOBODY:
        state.apply(state.actions()[0])
    flowers = -(5 + 7 + 9 + 11 + 14 + 17 + 17 + 21 + 25 - 18 * 2)
    assert (state.turn, state.scores(), state.winners()) == (24, [flowers + 36] * 2, [0, 1])


def paper_score(garden, lines):
    """A sheet added up from scratch, as a person would."""
    score = 0
    for row in range(len(garden.bonuses) * 3):
        if len(lines[row]) == garden.droplets[row]:
            score += -abs(sum(lines[row]) - garden.water[row]) or 5
    if len(lines[CLOVER]) == 3:
        score += 36 if len(set(lines[CLOVER])) == 1 else sum(lines[CLOVER])
    if len(lines[CACTI]) == 3:
        score -= 0 if len(set(lines[CACTI])) == 1 else sum(lines[CACTI])
    for stalk, sign in ((ORANGE, -1), (BLUE, 1)):
        if len(numbers := lines[stalk] + lines[CROSS]) == 4:
            margin = sign * (sum(numbers) - garden.water[stalk])
            score += margin + 5 * (margin >= 0)
    return score


@seeded(30)
@given(new_matches("flower"), st.integers(0, 2**32).map(Random))
def test_running_scores_match_a_count_from_scratch_in_any_garden(match, random):
    state = match.state
    papers = [[[] for _ in range(CROSS + 1)] for _ in range(state.players)]
    for action in play_out(match, random):
        assert state.scores() == [paper_score(state.garden, paper) for paper in papers]
        if action < REROLL_LIGHT:
            assert 0 <= state.number(action) <= 13
            papers[state.actor][action & rules.LINE_MASK].append(state.number(action))
    assert state.scores() == [paper_score(state.garden, paper) for paper in papers]
    assert all(list(map(len, paper)) == list(state.garden.droplets) for paper in papers)
