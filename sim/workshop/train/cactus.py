"""The rules of Ouch!, on the bot's own flat view, so that Numba can compile them."""

import numpy as np

from games.ouch import cards
from games.ouch.bot import judge, outlook
from games.ouch.bot.judge import (
    AFTER_FENNEC,
    AFTER_SNAKE,
    CARDS,
    FENNEC_CARD,
    HAND,
    OPTIONS,
    PILE,
    PLAIN,
    PLAYERS,
    SEAT,
    SNAKE_OWNER,
    TABLE,
    UNFLIPPED,
    VIEW,
)
from games.ouch.bot.outlook import give, view_of
from games.ouch.cards import COLOURS, FENNEC, HOUSE_DECK, KINDS, RED, SNAKE
from games.ouch.rules import BOX, EMPTY, FENNEC_RISK, GENTLE, MAX_PLAYERS, PLACES, Ouch
from workshop.train.jit import Game, jit, share_module

for _module in (cards, judge, outlook):
    share_module(_module)

ALL_CARDS = COLOURS * KINDS
FACES = VIEW  # + face: the pile
HANDS = FACES + 12  # + seat * ALL_CARDS + card; up to date for every seat but the one to act
SIZE = HANDS + MAX_PLAYERS * ALL_CARDS


def new_game(players: int, options: int, deck: bytes = HOUSE_DECK) -> Game:
    state = Ouch(players, bytes((options,)), deck)
    return np.array([*view_of(state), *state.pile] + [0] * (SIZE - HANDS))


@jit
def deal(game: Game, face: int) -> None:
    game[FACES + face] -= 1
    game[PILE] -= 1
    for place in range(TABLE, TABLE + PLACES):
        if game[place] == EMPTY:
            game[place] = face
            return


@jit
def flip(game: Game, place: int, card: int, pricked: bool) -> bool:
    """Returns whether a discard is due."""
    seat, owner = game[SEAT], game[SNAKE_OWNER]
    game[TABLE + place] = EMPTY
    game[UNFLIPPED + card] -= 1
    if not pricked:
        give(game, seat, card, 1)
        return False
    if owner != BOX:
        give(game, owner, card, 1)
        game[HANDS + owner * ALL_CARDS + card] += 1
    if game[FENNEC_CARD] >= 0 and game[OPTIONS] & FENNEC_RISK:
        give(game, seat, game[FENNEC_CARD], -1)
    return bool(card // KINDS == RED and game[CARDS + seat] > 0)


@jit
def move_on(game: Game, won: int) -> int:
    """End a flip that won this card (-1 for none), or a pass. Returns how the next flip comes about."""
    if won >= 0 and won % KINDS == FENNEC:
        game[FENNEC_CARD] = won
        return AFTER_FENNEC
    seat = game[SEAT]
    snake = won >= 0 and won % KINDS == SNAKE and not game[OPTIONS] & GENTLE
    game[SEAT], game[FENNEC_CARD], game[SNAKE_OWNER] = (seat + 1) % game[PLAYERS], -1, seat if snake else BOX
    for card in range(ALL_CARDS):
        game[HANDS + seat * ALL_CARDS + card] = game[HAND + card]
        game[HAND + card] = game[HANDS + game[SEAT] * ALL_CARDS + card]
    return AFTER_SNAKE if snake else PLAIN
