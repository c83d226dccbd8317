"""A seat's chance of winning Ouch!, from the learned entries in chances.bin (docs/bots.md).

Everything works on a view: one flat list of what all players can see. The trainer compiles these very
functions, so they use nothing but whole numbers and indexing.
"""

from __future__ import annotations

from games.ouch.cards import BOUQUET, RED_MAJORITY
from games.ouch.rules import EMPTY, FULL_HAND, GENTLE, PLACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import MutableSequence as Numbers

# Offsets into a view. It starts with the flowers, at seat * 4 + colour.
CARDS = 20  # + seat
SCORES = 25  # + seat; scratch
TABLE = 30  # + place
UNFLIPPED = 36  # + card
HAND = 56  # + card: how many of it the seat to act holds
PLAYERS, OPTIONS, PILE, SEAT, SNAKE_OWNER, FENNEC_CARD = 76, 77, 78, 79, 80, 81
FOUND = 82  # scratch: the entries that `find` has chosen
FEATURES = 12
GLOVED = FOUND + FEATURES  # whether the seat to act has a glove left
VIEW = GLOVED + 1

PLAIN, AFTER_SNAKE, AFTER_FENNEC = 0, 1, 2  # how the next flip comes about
SURE = 60000  # a certain win; it divides among up to five winners
ENTRIES = 2068  # for two seats; as many again follow for more


def _clip(number: int, limit: int) -> int:
    """From 0 to twice the limit."""
    return 0 if number < -limit else 2 * limit if number > limit else number + limit


def _note(view: Numbers[int], feature: int, start: int, index: int, size: int) -> int:
    """Choose one of a feature's `size` entries. Returns where the next feature's start."""
    view[FOUND + feature] = start + index
    return start + size


def _bouquets(view: Numbers[int], seat: int) -> int:
    at = seat * 4
    return min(view[at], view[at + 1], view[at + 2], view[at + 3])


def _shape(view: Numbers[int], seat: int) -> int:
    """How many colours hold up the next bouquet, and how many more the one after. Under 16."""
    least, shape = _bouquets(view, seat), -4
    for at in range(seat * 4, seat * 4 + 4):
        if view[at] - least < 2:
            shape += 4 if view[at] == least else 1
    return 15 if view[OPTIONS] & GENTLE else shape


def _prospect(view: Numbers[int], seat: int, red_lead: int) -> int:
    """The most that one flip is expected to bring this seat, in half points up to 11."""
    at, best = seat * 4, 0
    least = _bouquets(view, seat)
    for place in range(TABLE, TABLE + PLACES):
        if view[place] != EMPTY:
            colour, flowers = view[place] // 3, view[place] % 3 + 1
            gain = flowers
            if view[at + colour] == least:
                view[at + colour] += flowers
                gain += BOUQUET * (_bouquets(view, seat) - least)
                view[at + colour] = least
            if not colour and -flowers <= red_lead <= 0:
                gain += RED_MAJORITY * ((red_lead < 0) + (red_lead + flowers > 0))
            gain *= 4 - flowers
            if gain > best:
                best = gain
    return min(best // 2, 11)


def find(view: Numbers[int], me: int, mover: int, how: int) -> int:
    """For a view between a flip and the refill: `me`'s share of SURE if the game is over. Otherwise -1,
    and the position's entries are at FOUND. `mover` flips next.
    """
    players, pile = view[PLAYERS], view[PILE]
    their_red = their_cards = 0
    for seat in range(players):
        if seat != me:
            their_red, their_cards = max(their_red, view[seat * 4]), max(their_cards, view[CARDS + seat])
    most_red, rival = max(1, their_red, view[me * 4]), -1
    for seat in range(players):
        at = seat * 4
        score = view[at] + view[at + 1] + view[at + 2] + view[at + 3] + BOUQUET * _bouquets(view, seat)
        view[SCORES + seat] = score = score + (RED_MAJORITY if view[at] == most_red else 0)
        if seat != me and (rival < 0 or score > view[SCORES + rival]):
            rival = seat
    lead = view[SCORES + me] - view[SCORES + rival]
    level = near = 0  # the seats that have my score, and the others that are ahead or close behind
    for seat in range(players):
        level += view[SCORES + seat] == view[SCORES + me]
        near += seat != me and view[SCORES + seat] > view[SCORES + me] - 4
    most_cards = max(their_cards, view[CARDS + me])
    if most_cards >= FULL_HAND or pile <= 1:
        return SURE // level if lead >= 0 else 0

    mine = int(mover == me)
    stage = min(FULL_HAND - 1 - most_cards, 2 * pile // (3 * players), 5)  # about the rounds to go
    timing = stage * 2 + mine
    red_lead = view[me * 4] - their_red
    plain_lead = lead - RED_MAJORITY * (int(view[me * 4] == most_red) - int(view[rival * 4] == most_red))
    red = 11 if view[OPTIONS] & GENTLE else 12 if view[me * 4] + their_red == 0 else _clip(red_lead, 5)
    safe = 0  # cards of one flower, red ones apart
    for place in range(TABLE, TABLE + PLACES):
        safe += view[place] in (3, 6, 9)
    standing = _clip(lead // 3, 2)
    racing = _clip(view[CARDS + me] - their_cards, 3)
    wait = (me - mover) % players
    last_word = int(pile < 12 and (pile - 1) % players > wait)  # the pile gives me one flip more than some
    at = _note(view, 0, 0, timing * 41 + _clip(lead, 20), 12 * 41)
    at = _note(view, 1, at, stage * 41 + _clip(plain_lead, 20), 6 * 41)
    at = _note(view, 2, at, timing * 13 + red, 12 * 13)
    at = _note(view, 3, at, mine * 64 + view[CARDS + me] * 8 + their_cards, 2 * 64)
    at = _note(view, 4, at, stage * 16 + _shape(view, me), 6 * 16)
    at = _note(view, 5, at, stage * 16 + _shape(view, rival), 6 * 16)
    at = _note(view, 6, at, timing * 12 + _prospect(view, me, red_lead), 12 * 12)
    at = _note(view, 7, at, timing * 12 + _prospect(view, rival, view[rival * 4] - view[me * 4]), 12 * 12)
    at = _note(view, 8, at, (min(timing, 4 + mine) * 5 + standing) * 4 + min(safe, 3), 6 * 5 * 4)
    at = _note(view, 9, at, (stage * 7 + racing) * 5 + standing, 6 * 7 * 5)
    at = _note(view, 10, at, timing * 3 + how, 12 * 3)
    _note(view, 11, at, ((players - 2) * 5 + near) * 10 + wait * 2 + last_word, 4 * 5 * 10)
    return -1


def chance(view: Numbers[int], entries: Numbers[int], me: int, mover: int, how: int) -> int:
    """`me`'s expected share of SURE. Entries count in 256ths of the log of the odds."""
    share = find(view, me, mover, how)
    if share >= 0:
        return share
    total = 0
    for at in range(FOUND, FOUND + FEATURES):
        total += entries[view[at]]
    odds = 256 + abs(total) + total * total // 512  # the first terms of the exponential
    unlikely = SURE * 256 // (256 + odds)
    return unlikely if total < 0 else SURE - unlikely
