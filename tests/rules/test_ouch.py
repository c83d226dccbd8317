"""Ouch!: each decision in docs/rules.md."""

from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.ouch import rules
from games.ouch.cards import (
    BLUE,
    FENNEC,
    HOUSE_DECK,
    KINDS,
    PURPLE,
    RED,
    SNAKE,
    WHITE,
    count_flowers,
    face_of,
    score_table,
)
from games.ouch.rules import DEAL, DISCARD, FENNEC_RISK, FLIP, GENTLE, PASS, Ouch
from lib.game import CHANCE, NOBODY
from random_play import choose, seeded

ONE, TWO, THREE = 0, 1, 2


def card(colour, kind):
    return colour * KINDS + kind


class Table:
    """Plays chosen cards: each is dealt into place 1 just before it is flipped."""

    def __init__(self, players=2, options=0, hands=(), deck=HOUSE_DECK):
        self.state = Ouch(players, bytes([options]), deck)
        self.hands = self.state.hands
        for seat, hand in enumerate(hands):
            self.hands[seat] += hand
        self.deal()

    def deal(self):
        while self.state.phase == rules.DEALING:
            self.state.apply(self.state.actions()[-1])

    def flip(self, colour, kind, *, safe, deal=True):
        state = self.state
        state.table[0] = face_of(card(colour, kind))
        state.apply(rules.PICK + (3 if safe else 0))
        thorns = (1, 3, 7)[min(kind, THREE)]
        state.apply(FLIP + thorns + {SNAKE: rules.WITH_SNAKE, FENNEC: rules.WITH_FENNEC}.get(kind, 0))
        if deal:
            self.deal()

    def discard(self, colour, kind):
        self.state.apply(DISCARD + card(colour, kind))
        self.deal()


def test_the_house_deck():
    assert [list(HOUSE_DECK[colour * KINDS :][:KINDS]) for colour in range(4)] == [[3, 3, 3, 1, 1]] * 4
    state = Ouch(2, b"\0")
    assert [state.weight(deal) for deal in state.actions()] == [3, 3, 5] * 4


@pytest.mark.parametrize(("players", "options"), [(1, b"\0"), (6, b"\0"), (2, b"\4"), (2, b"")])
def test_set_ups_outside_the_limits(players, options):
    with pytest.raises(ValueError, match=r"2 to 5|options"):
        Ouch(players, options)


def test_seat_1_picks_among_six_cards_and_four_edges():
    state = Table().state
    assert (state.actor, len(state.actions()), sum(state.pile)) == (0, 24, 38)


def chance_of(state, wanted):
    flips = state.actions()
    return Fraction(sum(state.weight(flip) for flip in flips if wanted(flip)), sum(map(state.weight, flips)))


@pytest.mark.parametrize("edge", range(4))
@pytest.mark.parametrize(("kind", "safe"), [(ONE, "3/4"), (TWO, "1/2"), (THREE, "1/4")])
def test_every_edge_is_equally_safe(kind, safe, edge):
    state = Table().state
    state.table[0] = face_of(card(BLUE, kind))
    state.apply(rules.PICK + edge)
    assert chance_of(state, lambda flip: not flip >> edge & 1) == Fraction(safe)


def test_a_back_is_drawn_from_the_cards_not_yet_flipped():
    table = Table()
    table.flip(BLUE, SNAKE, safe=False)
    table.state.table[0] = face_of(card(BLUE, THREE))
    table.state.apply(rules.PICK)
    assert chance_of(table.state, lambda flip: flip & rules.WITH_SNAKE) == 0
    assert chance_of(table.state, lambda flip: flip & rules.WITH_FENNEC) == Fraction(1, 4)


def test_a_safe_card_is_kept_a_prick_boxes_it_and_play_goes_round():
    table = Table(3)
    for safe in (True, False, True):
        table.flip(BLUE, TWO, safe=safe)
    assert (table.hands, table.state.actor) == ([[card(BLUE, TWO)], [], [card(BLUE, TWO)]], 0)


def test_a_red_prick_costs_a_card_of_the_seats_choice():
    table = Table(hands=[[card(BLUE, ONE), card(WHITE, THREE)]])
    table.flip(RED, ONE, safe=False)
    assert table.state.actions() == [DISCARD + card(BLUE, ONE), DISCARD + card(WHITE, THREE)]
    table.discard(WHITE, THREE)
    assert (table.hands, table.state.actor) == ([[card(BLUE, ONE)], []], 1)


@pytest.mark.parametrize(
    ("hand", "colour", "safe"), [([], RED, False), ([card(BLUE, ONE)], RED, True), ([0], BLUE, False)]
)
def test_nothing_else_costs_a_card(hand, colour, safe):
    table = Table(hands=[hand])
    table.flip(colour, ONE, safe=safe)
    assert (len(table.hands[0]), table.state.actor) == (len(hand) + safe, 1)


def test_a_snake_takes_the_next_seats_pricked_card():
    table = Table(3)
    table.flip(BLUE, SNAKE, safe=True)
    table.flip(PURPLE, TWO, safe=False)
    table.flip(PURPLE, ONE, safe=False)
    assert table.hands == [[card(BLUE, SNAKE), card(PURPLE, TWO)], [], []]


def test_a_snake_leaves_with_the_next_seats_turn():
    table = Table(3)
    table.flip(BLUE, SNAKE, safe=True)
    table.flip(PURPLE, TWO, safe=True)
    table.flip(PURPLE, ONE, safe=False)
    assert table.hands == [[card(BLUE, SNAKE)], [card(PURPLE, TWO)], []]


def test_a_snake_waits_through_fennec_flips():
    table = Table()
    table.flip(BLUE, SNAKE, safe=True)
    table.flip(BLUE, FENNEC, safe=True)
    table.flip(PURPLE, TWO, safe=False)
    assert table.hands == [[card(BLUE, SNAKE), card(PURPLE, TWO)], [card(BLUE, FENNEC)]]


def test_a_snake_found_on_an_extra_flip_waits_too():
    table = Table()
    table.flip(BLUE, FENNEC, safe=True)
    table.flip(BLUE, SNAKE, safe=True)
    table.flip(PURPLE, TWO, safe=False)
    assert len(table.hands[0]) == 3


@pytest.mark.parametrize("animal", [SNAKE, FENNEC])
@pytest.mark.parametrize("first", [SNAKE, THREE])
def test_an_animal_that_pricks_has_no_effect_even_when_a_snake_wins_it(first, animal):
    table = Table()
    table.flip(BLUE, first, safe=True)
    table.flip(PURPLE, animal, safe=False)
    assert (table.state.actor, PASS in table.state.actions()) == (0, False)
    table.flip(BLUE, ONE, safe=False)
    table.flip(BLUE, ONE, safe=False)
    assert table.hands == [[card(BLUE, first)] + [card(PURPLE, animal)] * (first == SNAKE), []]


def test_the_discard_is_due_even_if_the_snake_takes_the_red_card_and_ends_the_game():
    table = Table(hands=[[card(WHITE, ONE)] * 6, [card(BLUE, ONE)]])
    table.flip(BLUE, SNAKE, safe=True)
    table.flip(RED, TWO, safe=False)
    assert (len(table.hands[0]), table.state.actor, table.state.winners()) == (8, 1, [])
    table.discard(BLUE, ONE)
    assert (table.state.actor, table.state.scores()) == (NOBODY, [6 + 1 + 2 + 5, 0])


def test_fennecs_chain_after_the_refill_and_may_be_passed():
    table = Table()
    for colour in (BLUE, PURPLE):
        table.flip(colour, FENNEC, safe=True, deal=False)
        assert table.state.actor == CHANCE
        table.deal()
        assert table.state.actor == 0
    table.state.apply(PASS)
    assert (table.state.actor, PASS in table.state.actions()) == (1, False)


def test_the_eighth_card_ends_the_game_before_a_refill_or_an_extra_flip():
    table = Table(hands=[[card(WHITE, ONE)] * 7])
    table.flip(BLUE, FENNEC, safe=True, deal=False)
    assert (table.state.actor, table.state.winners()) == (NOBODY, [0])


def test_dealing_the_last_card_ends_the_game_even_after_a_fennec():
    table = Table(deck=bytes(KINDS) + bytes((6, 0, 0, 0, 1)) + bytes(2 * KINDS))
    table.flip(BLUE, FENNEC, safe=True, deal=False)
    assert table.state.actor == CHANCE
    table.deal()
    assert (table.state.actor, table.state.scores()) == (NOBODY, [1, 0])


def test_an_animal_counts_one_flower_of_its_colour():
    assert count_flowers([card(RED, SNAKE), card(WHITE, FENNEC), card(WHITE, THREE)]) == [1, 0, 0, 4]


def test_bouquets_are_the_smallest_count_and_ties_share_the_red_points():
    tallies = [[3, 2, 5, 2], [3, 9, 9, 0], [2, 0, 0, 0]]
    assert score_table(tallies) == [(12, 8, 5), (21, 0, 5), (2, 0, 0)]


def test_no_red_flower_earns_no_red_points():
    assert score_table([[0, 1, 1, 1], [0, 0, 0, 0]]) == [(3, 0, 0), (0, 0, 0)]


def test_gentle_has_no_red_cards_and_harmless_snakes_but_keeps_fennecs():
    state = Ouch(2, bytes([GENTLE]))
    assert (sum(state.pile), state.actions()[0]) == (33, DEAL + face_of(card(BLUE, ONE)))
    table = Table(options=GENTLE)
    table.flip(BLUE, SNAKE, safe=True)
    table.flip(BLUE, FENNEC, safe=True)
    table.flip(PURPLE, TWO, safe=False)
    assert table.hands == [[card(BLUE, SNAKE)], [card(BLUE, FENNEC)]]


@pytest.mark.parametrize(("options", "kept"), [(0, [BLUE, PURPLE]), (FENNEC_RISK, [BLUE])])
def test_fennec_risk_boxes_the_fennec_that_granted_the_flip(options, kept):
    table = Table(options=options)
    table.flip(BLUE, FENNEC, safe=True)
    table.flip(PURPLE, FENNEC, safe=True)
    table.flip(BLUE, ONE, safe=False)
    assert table.hands == [[card(colour, FENNEC) for colour in kept], []]


def test_fennec_risk_comes_before_the_red_discard_and_the_snake_does_not_get_the_fennec():
    table = Table(options=FENNEC_RISK)
    table.flip(BLUE, SNAKE, safe=True)
    table.flip(BLUE, FENNEC, safe=True)
    table.flip(RED, ONE, safe=False)
    assert (table.hands, table.state.actor) == ([[card(BLUE, SNAKE), card(RED, ONE)], []], 0)


def test_a_passed_fennec_is_not_at_risk_later():
    table = Table(options=FENNEC_RISK)
    table.flip(BLUE, FENNEC, safe=True)
    table.state.apply(PASS)
    table.flip(BLUE, ONE, safe=False)
    table.flip(BLUE, ONE, safe=False)
    assert table.hands == [[card(BLUE, FENNEC)], []]


@seeded(60)
@given(
    st.integers(2, 5),
    st.integers(0, 3),
    st.lists(st.integers(0, 4), min_size=20, max_size=20).filter(lambda deck: any(deck[KINDS:])),
    st.integers(0, 2**32).map(Random),
)
def test_any_deck_plays_to_an_end_and_no_card_is_made_up(players, options, deck, random):
    state = Ouch(players, bytes([options]), bytes(deck))
    while state.actor != NOBODY:
        state.apply(choose(state, random))
        held = [held for hand in state.hands for held in hand]
        assert all(held.count(each) + state.unflipped[each] <= count for each, count in enumerate(deck))
        for face, left in enumerate(state.pile):
            unseen = sum(count for each, count in enumerate(state.unflipped) if face_of(each) == face)
            assert unseen == left + state.table.count(face)
    assert max(map(len, state.hands)) == 8 or not any(state.pile)
