"""One short fact in favour of a move. Each is plain arithmetic that a player can check on the table."""

from __future__ import annotations

from games.ouch.cards import KINDS, RED, SNAKE, count_flowers, score_table
from games.ouch.rules import BOX, DISCARD, FENNEC_RISK, PASS, PICK
from lib.languages import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.ouch.rules import Ouch


def reason(state: Ouch, action: int) -> str:
    """At most 28 characters."""
    seat = state.seat
    score = state.scores()[seat]
    if action == PASS:
        if state.options & FENNEC_RISK:
            return _("Pass, and keep your fennec")
        if state.snake_owner != BOX:
            return _("Pass, and starve the snake")
        return _("Pass, and stay at {score}").format(score=score)
    if action >= DISCARD:
        after = state.copy()
        after.hands[seat].remove(action - DISCARD)
        return _("Lose this, and you have {score}").format(score=after.scores()[seat])
    colour, flowers = divmod(state.table[(action - PICK) // 4], 3)
    odds = 100 if state.gloves[seat] else 75 - 25 * flowers
    first = colour * KINDS
    animal = flowers == 2 and state.unflipped[first + SNAKE] + state.unflipped[first + SNAKE + 1] > 0
    tallies = [count_flowers(hand) for hand in state.hands]
    before = score_table(tallies)[seat]
    tallies[seat][colour] += 1 if animal else flowers + 1  # what is sure, whatever the back
    after_safe = score_table(tallies)[seat]
    if animal and state.unflipped[first + 2]:
        words = _("{number}% safe, +{points} or more")
    elif not animal and after_safe[1] > before[1]:
        words = _("{number}% safe, +{points} with bouquet")
    elif not animal and colour == RED and after_safe[2] > before[2]:
        words = _("{number}% safe, +{points} with most red")
    elif not animal and tallies[seat][colour] == flowers + 1:
        words = _("{number}% safe, +{points}, new colour")
    else:
        words = _("{number}% safe, +{points}")
    return words.format(number=odds, points=sum(after_safe) - score)
