"""When each line of tips.txt first matters, and which pages of help a game can do without."""

from __future__ import annotations

from games.ouch import MANIFEST
from games.ouch.cards import RED, count_flowers
from games.ouch.rules import BOX, FULL_HAND, GENTLE
from lib.play.tips import next_tip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.ouch.rules import Ouch
    from lib.saves.store import Store


def tip_for(store: Store, state: Ouch) -> str:
    return next_tip(store, MANIFEST, due(state))


def due(state: Ouch) -> tuple[object, ...]:
    """For the seat that is about to pick. Saves hold the lines' numbers, so new ones go at the end."""
    hand = state.hands[state.seat]
    flowers = count_flowers(hand)
    return (
        True,
        state.fennec >= 0,
        state.snake_owner != BOX,
        state.gloves[state.seat],
        hand and min(state.table) // 3 == RED,
        flowers[RED],
        flowers.count(0) == 1 and not state.options & GENTLE,
        len(hand) >= FULL_HAND - 2,
        sum(state.pile) <= 2 * state.players,
    )


def left_out(options: bytes) -> str:
    return ("#fierce" if options[0] & GENTLE else "#gentle") + "#gloves" * (len(options) == 1)
