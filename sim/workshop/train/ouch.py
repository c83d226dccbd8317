"""Learns the chances of winning Ouch! by temporal differences, against itself and against cautious play."""

import numpy as np
from tqdm import trange

from games.ouch.bot.judge import (
    ENTRIES,
    FEATURES,
    FENNEC_CARD,
    FOUND,
    HAND,
    PILE,
    PLAYERS,
    SEAT,
    SURE,
    TABLE,
    UNFLIPPED,
    chance,
    find,
)
from games.ouch.bot.outlook import best_discard, give, pass_value, pick_value, planned_discard
from games.ouch.cards import HOUSE_DECK, KINDS
from games.ouch.rules import MAX_PLAYERS, PLACES
from workshop.train.adam import Adam
from workshop.train.cactus import FACES, SIZE, deal, flip, move_on, new_game
from workshop.train.jit import Floats, Game, Ints, below, jit, new_stream

_BATCH = 200
_RATE = 2.0
_TRACE = 0.6  # TD's lambda
_MAX_FLIPS = 64
_MAX_STARTS = 5000


@jit
def _draw(game: Game, first: int, count: int, stream: Ints) -> int:
    """An index under `count`, weighted by the numbers from `first` on."""
    total = 0
    for at in range(count):
        total += game[first + at]
    ticket, at = below(stream, total), 0
    while ticket >= game[first + at]:
        ticket -= game[first + at]
        at += 1
    return at


@jit
def _choose(game: Game, entries: Game, cautious: bool) -> int:
    """A place, or -1 to pass. A cautious seat takes the first card with the fewest flowers."""
    best, choice = -3, -1
    discard = -1 if cautious else planned_discard(game, entries)
    for place in range(PLACES):
        value = -(game[TABLE + place] % 3) if cautious else pick_value(game, entries, place, discard)
        if value > best:
            best, choice = value, place
    return -1 if game[FENNEC_CARD] >= 0 and not cautious and pass_value(game, entries) > best else choice


@jit
def _take_turn(game: Game, entries: Game, cautious: int, stream: Ints) -> int:
    """Refill, pass or not, and flip. `cautious` has a bit for each such seat. Returns as `move_on` does."""
    deal(game, _draw(game, FACES, 12, stream))
    place = _choose(game, entries, cautious >> game[SEAT] & 1 == 1)
    if place < 0:
        move_on(game, -1)
        place = _choose(game, entries, cautious >> game[SEAT] & 1 == 1)
    flowers = game[TABLE + place] % 3 + 1
    card = game[TABLE + place] // 3 * KINDS + flowers - 1
    if flowers == 3:
        card += _draw(game, UNFLIPPED + card, 3, stream)
    pricked = below(stream, 4) < flowers
    if flip(game, place, card, pricked):
        careless = cautious >> game[SEAT] & 1
        give(game, game[SEAT], _draw(game, HAND, 20, stream) if careless else best_discard(game, entries), -1)
    return move_on(game, -1 if pricked else card)


@jit
def _play(starts: Ints, entries: Game, gradient: Floats, stream: Ints, game: Game, seen: Ints) -> None:
    """`seen[flip, seat]` keeps the entries of each position, and then its value."""
    for start in starts:
        for at in range(SIZE):
            game[at] = start[at]
        players = game[PLAYERS]
        cautious = ((1 << players) - 1) & ~(1 << below(stream, players)) if below(stream, 2) else 0
        for _ in range(PLACES - 1):
            deal(game, _draw(game, FACES, 12, stream))
        flips = 0
        while True:
            how = _take_turn(game, entries, cautious, stream)
            for seat in range(players):
                seen[flips, seat, FEATURES] = chance(game, entries, seat, game[SEAT], how)
                for at in range(FEATURES):
                    seen[flips, seat, at] = game[FOUND + at]
            if find(game, 0, game[SEAT], how) >= 0:
                break
            flips += 1
        for seat in range(players):
            if not cautious >> seat & 1:
                error = 0.0
                for step in range(flips - 1, -1, -1):
                    error = (
                        _TRACE * error + (seen[step + 1, seat, FEATURES] - seen[step, seat, FEATURES]) / SURE
                    )
                    for at in range(FEATURES):
                        gradient[seen[step, seat, at]] += error


def _random_start(random: np.random.Generator, seats: range) -> Game:
    """Half of the games have no options, and a fifth a deck of their own, mostly a smaller one."""
    players, options = int(random.choice(seats)), int(random.choice((0, 0, 0, 1, 2, 3)))
    odd_deck = np.array(list(HOUSE_DECK)) * random.uniform(0.3, 1.2) + random.random(len(HOUSE_DECK))
    game = new_game(players, options, bytes(map(int, odd_deck)) if random.random() < 0.2 else HOUSE_DECK)
    return game if PLACES < game[PILE] < _MAX_FLIPS else new_game(players, options)


def _learn(random: np.random.Generator, games: int, seats: range) -> Floats:
    starts = np.array([_random_start(random, seats) for _ in range(min(games, _MAX_STARTS))])
    adam, stream = Adam(np.zeros(ENTRIES, np.float32), _RATE), new_stream(random)
    game, seen = np.zeros(SIZE, np.int64), np.zeros((_MAX_FLIPS, MAX_PLAYERS, FEATURES + 1), np.int64)
    batches = -(-games // _BATCH)
    for batch in trange(batches, disable=None):
        entries = np.rint(adam.table).astype(np.int64)
        _play(random.choice(starts, _BATCH), entries, adam.gradient, stream, game, seen)
        adam.step((batch + 0.5) / batches)
    return adam.table


def train(seed: int, games: int) -> bytes:
    """The contents of chances.bin."""
    random = np.random.default_rng(seed)
    tables = _learn(random, games, range(2, 3)), _learn(random, games // 3, range(3, MAX_PLAYERS + 1))
    return np.rint(tables).astype("<i2").tobytes()
