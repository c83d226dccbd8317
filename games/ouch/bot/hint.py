"""One short fact in favour of a move. Each is plain arithmetic that a player can check on the table."""

from __future__ import annotations

from games.ouch.cards import KINDS, RED, SNAKE, count_flowers, score_table
from games.ouch.rules import BOX, DISCARD, FENNEC_RISK, PASS, PICK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.ouch.rules import Ouch


def reason(state: Ouch, action: int) -> str:
    """At most 28 characters."""
    seat = state.seat
    score = state.scores()[seat]
    if action == PASS:
        if state.options & FENNEC_RISK:
            return "Pass, and keep your fennec"
        return "Pass, and starve the snake" if state.snake_owner != BOX else f"Pass, and stay at {score}"
    if action >= DISCARD:
        after = state.copy()
        after.hands[seat].remove(action - DISCARD)
        return f"Lose this, and you have {after.scores()[seat]}"
    colour, flowers = divmod(state.table[(action - PICK) // 4], 3)
    odds = "100% safe" if state.gloves[seat] else f"{75 - 25 * flowers}% safe"
    first = colour * KINDS
    animal = flowers == 2 and state.unflipped[first + SNAKE] + state.unflipped[first + SNAKE + 1] > 0
    tallies = [count_flowers(hand) for hand in state.hands]
    before = score_table(tallies)[seat]
    tallies[seat][colour] += 1 if animal else flowers + 1  # what is sure, whatever the back
    after_safe = score_table(tallies)[seat]
    gain = f"{odds}, +{sum(after_safe) - score}"
    if animal:
        return gain + (" or more" if state.unflipped[first + 2] else "")
    if after_safe[1] > before[1]:
        return gain + " with bouquet"
    if colour == RED and after_safe[2] > before[2]:
        return gain + " with most red"
    return gain + ", new colour" if tallies[seat][colour] == flowers + 1 else gain
