"""The top line of a page of dice: whose turn it is, and a few words."""

from __future__ import annotations

from games.companion.bases.mode import FACES
from games.companion.views.seat_tag import SeatTag
from lib.play.seat_look import ink_on
from lib.ui.colours import NAVY, SEATS, WHITE
from lib.ui.fonts import BIG
from lib.ui.kit import FLUSH_RIGHT, WIDTH, Text, layer, recolour, rect, reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from games.companion.pad.scribe import Scribe


class SeatBar:
    def __init__(self, group: Group, scribe: Scribe, height: int) -> None:
        y, self._scribe = (height - 12) // 2, scribe
        self._bar = rect(group, NAVY, 0, 0, WIDTH, height)
        self._seat = layer(group)
        self._tag = SeatTag(self._seat, FACES, 2, y)
        self._name = Text(self._seat, 29, y, width=8, font=BIG)
        self._words = Text(group, 2, y, "", 26, WHITE, FLUSH_RIGHT, BIG)

    def show(self, words: str) -> None:
        """Up to 12 letters; or up to 26, in the middle, while there is no game."""
        scribe = self._scribe
        seat, has_begun = scribe.pad.seat, scribe.pad.has_begun
        reveal(self._seat, has_begun)
        recolour(self._bar, SEATS[seat] if has_begun else NAVY)
        self._tag.show(seat, scribe.faces[seat])
        self._name.tint(ink_on(seat))
        self._name.show(scribe.names[seat])
        self._words.tint(ink_on(seat) if has_begun else WHITE)
        self._words.show(words if has_begun else words + " " * ((26 - len(words)) // 2))
