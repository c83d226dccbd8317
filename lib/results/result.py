"""The result of one game, and its bytes. docs/saves.md has the format."""

from __future__ import annotations

import struct

from lib.game import leaders
from lib.saves.store import PartlySenseless, plain_text

WITH_HINTS, LOWEST_WINS, SAME_DICE, SECOND_TRY = 1, 2, 4, 8  # flags
RIVAL = 12  # in `who`: 0 is a guest, 1 to 12 are people, and RIVAL + its kind is a bot
PER_ENTRY = 10
_MOST_SEATS, _MOST_LABEL = 8, 16
_HEAD = "<IIBBBB"  # serial, number, flags, a bit for each winner, seats, the label's length


class Result:
    """`label` says what was played: a garden, or a set-up. Without `winners`, the best scores win."""

    serial = number = 0  # its place among all results, and among those of its mode

    def __init__(
        self, key: str, scores: list[int], who: bytes = b"", label: str = "", flags: int = 0,
        winners: list[int] | None = None,
    ) -> None:  # fmt: skip
        self.key, self.scores, self.label, self.flags = key, scores, label[:_MOST_LABEL], flags
        self.who = (bytes(who) + bytes(len(scores)))[: len(scores)]
        self.winners = leaders(self.merits()) if winners is None else winners

    def merits(self) -> list[int]:
        """The scores, turned so that more is better."""
        return [-score for score in self.scores] if self.flags & LOWEST_WINS else self.scores

    def pack(self) -> bytes:
        seats, winners = len(self.scores), sum([1 << seat for seat in self.winners])
        head = struct.pack(_HEAD, self.serial, self.number, self.flags, winners, seats, len(self.label))
        return head + self.label.encode() + self.who + struct.pack(f"<{seats}i", *self.scores)


def result_at(data: bytes, at: int) -> tuple[Result, int]:
    """With its end."""
    serial, number, flags, winners, seats, letters = struct.unpack_from(_HEAD, data[at : at + 12] + bytes(12))
    label_end = at + 12 + letters
    label, who, end = data[at + 12 : label_end], data[label_end : label_end + seats], label_end + 5 * seats
    if not (1 <= seats <= _MOST_SEATS and end <= len(data) and number <= serial < 1 << 24):
        raise ValueError
    if max(who) > RIVAL + 3 or winners >> seats:
        raise ValueError
    scores = list(struct.unpack_from(f"<{seats}i", data, label_end + seats))
    won = [seat for seat in range(seats) if winners >> seat & 1]
    result = Result("", scores, who, plain_text(label), flags, won)
    result.serial, result.number = serial, number
    return result, end


def unpack(data: bytes) -> list[Result]:
    """An entry's results, whose numbers all lie within one ten."""
    at, results = 0, []
    try:
        while at < len(data):
            result, at = result_at(data, at)
            results.append(result)
            if result.number // PER_ENTRY != results[0].number // PER_ENTRY:
                raise ValueError
    except ValueError:
        from lib.results.mending import sensible_part

        raise PartlySenseless(sensible_part(data)) from None
    return results
