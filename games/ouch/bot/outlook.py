"""Looks one flip ahead in Ouch!. Values are shares of judge.SURE; the trainer compiles all but `view_of`."""

from __future__ import annotations

from games.ouch.bot.judge import (
    AFTER_FENNEC,
    AFTER_SNAKE,
    CARDS,
    FENNEC_CARD,
    GLOVED,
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
    chance,
)
from games.ouch.cards import COLOURS, FENNEC, KINDS, RED, SNAKE, worth
from games.ouch.rules import BOX, EMPTY, FENNEC_RISK, GENTLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import MutableSequence as Numbers

    from games.ouch.rules import Ouch


def view_of(state: Ouch) -> list[int]:
    view = [0] * VIEW
    view[PLAYERS], view[OPTIONS], view[PILE] = state.players, state.options, sum(state.pile)
    view[SEAT], view[SNAKE_OWNER], view[FENNEC_CARD] = state.seat, state.snake_owner, state.fennec
    view[GLOVED] = state.gloves[state.seat]
    view[TABLE:HAND] = list(state.table) + list(state.unflipped)
    for seat, hand in enumerate(state.hands):
        for card in hand:
            give(view, seat, card, 1)
    return view


def give(view: Numbers[int], seat: int, card: int, count: int) -> None:
    """A count of -1 takes the card away."""
    view[seat * COLOURS + card // KINDS] += count * worth(card)
    view[CARDS + seat] += count
    if seat == view[SEAT]:
        view[HAND + card] += count


def turn_value(view: Numbers[int], entries: Numbers[int], how: int) -> int:
    """The value of the view for the seat to act, once its flip is over."""
    seat = view[SEAT]
    return chance(view, entries, seat, seat if how == AFTER_FENNEC else (seat + 1) % view[PLAYERS], how)


def pass_value(view: Numbers[int], entries: Numbers[int]) -> int:
    view[PILE] += 1  # a value is that of a view before the refill, and this one has had it
    value = turn_value(view, entries, PLAIN)
    view[PILE] -= 1
    return value


def discard_value(view: Numbers[int], entries: Numbers[int], card: int) -> int:
    give(view, view[SEAT], card, -1)
    value = turn_value(view, entries, PLAIN)
    give(view, view[SEAT], card, 1)
    return value


def best_discard(view: Numbers[int], entries: Numbers[int]) -> int:
    """The smallest card of one of the colours; -1 with an empty hand."""
    best, choice = -1, -1
    for first in range(0, COLOURS * KINDS, KINDS):
        for kind in (SNAKE, FENNEC, 0, 1, 2):
            if view[HAND + first + kind]:
                value = discard_value(view, entries, first + kind)
                if value > best:
                    best, choice = value, first + kind
                break
    return choice


def _pricked_value(view: Numbers[int], entries: Numbers[int], card: int, discard: int) -> int:
    seat, owner = view[SEAT], view[SNAKE_OWNER]
    fennec = view[FENNEC_CARD] if view[OPTIONS] & FENNEC_RISK else -1
    if owner != BOX:
        give(view, owner, card, 1)
    if fennec >= 0:
        give(view, seat, fennec, -1)
    if card // KINDS == RED and discard >= 0:
        value = discard_value(view, entries, discard)
    else:
        value = turn_value(view, entries, PLAIN)
    if fennec >= 0:
        give(view, seat, fennec, 1)
    if owner != BOX:
        give(view, owner, card, -1)
    return value


def planned_discard(view: Numbers[int], entries: Numbers[int]) -> int:
    """The card to give up if this flip is a red prick: chosen once, rather than for each red card."""
    fennec = view[FENNEC_CARD] if view[OPTIONS] & FENNEC_RISK else -1
    if fennec >= 0:
        give(view, view[SEAT], fennec, -1)
    card = best_discard(view, entries)
    if fennec >= 0:
        give(view, view[SEAT], fennec, 1)
    return card


def pick_value(view: Numbers[int], entries: Numbers[int], place: int, discard: int) -> int:
    """The mean over every back that the card in this place may have."""
    seat, face = view[SEAT], view[TABLE + place]
    first, flowers = face // 3 * KINDS, face % 3 + 1
    view[TABLE + place] = EMPTY
    total, backs, pricked = 0, 0, -1
    for kind in range(flowers - 1, KINDS if flowers == 3 else flowers):
        count = view[UNFLIPPED + first + kind]
        if count:
            snake = kind == SNAKE and not view[OPTIONS] & GENTLE
            give(view, seat, first + kind, 1)
            safe = turn_value(
                view, entries, AFTER_SNAKE if snake else AFTER_FENNEC if kind == FENNEC else PLAIN
            )
            give(view, seat, first + kind, -1)
            if view[GLOVED]:
                pricked = safe
            elif pricked < 0 or (kind >= SNAKE and view[SNAKE_OWNER] != BOX):
                pricked = _pricked_value(view, entries, first + kind, discard)
            total += count * (safe * (4 - flowers) + pricked * flowers)
            backs += count * 4
    view[TABLE + place] = face
    return total // backs
