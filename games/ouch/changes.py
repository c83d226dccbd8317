"""What the latest flip or discard did to the collections, card by card, and to everyone's points."""

from __future__ import annotations

from games.ouch.cards import count_flowers, score_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.ouch.rules import Ouch

FOR_FLOWERS, FOR_BOUQUETS, FOR_RED = 0, 1, 2  # the columns of a score table


def _points(hands: list[list[int]]) -> list[tuple[int, int, int]]:
    return score_table([count_flowers(hand) for hand in hands])


class Change:
    """A seat has won or lost a card, which leaves these `hands`. `before` and `after` are score tables."""

    def __init__(self, seat: int, card: int, is_won: bool, hands: list[list[int]]) -> None:
        self.seat, self.card, self.is_won, self.hands = seat, card, is_won, hands
        self.hands_before = [list(hand) for hand in hands]
        if is_won:
            self.hands_before[seat].remove(card)
        else:
            self.hands_before[seat].append(card)
        self.before, self.after = _points(self.hands_before), _points(hands)

    def gain(self) -> int:
        return sum(self.after[self.seat]) - sum(self.before[self.seat])

    def moves_a_bonus(self) -> bool:
        return any(old[FOR_BOUQUETS:] != new[FOR_BOUQUETS:] for old, new in zip(self.before, self.after))


def latest_changes(state: Ouch) -> list[Change]:
    """In the order in which they happened."""
    changes: list[Change] = []
    for seat, card, is_won in reversed(state.moved):
        changes.insert(0, Change(seat, card, is_won, changes[0].hands_before if changes else state.hands))
    return changes
