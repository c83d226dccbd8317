"""What earns a sticker in Ouch!"""

from __future__ import annotations

from games.ouch.cards import FENNEC, KINDS, count_flowers, face_of
from games.ouch.rules import BOX, FLIPPING, FULL_HAND, Ouch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.match import Match


def feats(match: Match) -> list[list[object]]:
    """For each seat, in the order of stickers.txt. Three are deeds along the way, so the game is replayed."""
    state, daring, fennecs, snakes = Ouch(len(match.seats), match.options), [], [], []
    for action in match.log[match.start :]:
        is_flip, is_bare = state.phase == FLIPPING, not state.gloves[state.seat]
        state.apply(action)
        if is_flip and state.taker != BOX:
            daring += [state.taker] * (is_bare and not state.pricked() and face_of(state.card) % 3 == 2)
            fennecs += [state.taker] * (state.card % KINDS == FENNEC)
            snakes += [state.taker] * state.pricked()
    return [
        [
            min(count_flowers(hand)) >= 1,
            min(count_flowers(hand)) >= 2,
            seat in daring,
            seat in fennecs,
            seat in snakes,
            len(hand) >= FULL_HAND,
        ]
        for seat, hand in enumerate(state.hands)
    ]
