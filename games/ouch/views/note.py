"""The line below the collections: a few words, or the sum that leads from a seat's old score to its new."""

from __future__ import annotations

from games.ouch.changes import latest_changes
from games.ouch.views.pictures import FLOWERS
from games.ouch.views.tiles import ANY_FLOWER, NO_FLOWER
from lib.play.seat_look import Portrait
from lib.ui.colours import CREAM
from lib.ui.fonts import note_line
from lib.ui.kit import LEGEND_Y, NOTE_Y, SMALL, WIDTH, Text, layer, put, rect, reveal, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from displayio import Group

    from games.ouch.rules import Ouch
    from lib.ui.kit import Art

_SUM_X = 14


class Note:
    def __init__(self, group: Group, faces: list[int], art: Art) -> None:
        self._faces, self._line, self._sum = faces, layer(group), layer(group)
        self._words = note_line(self._line)
        rect(self._sum, CREAM, 0, NOTE_Y, WIDTH, LEGEND_Y - NOTE_Y)
        self._portrait = Portrait(self._sum, art, 0, NOTE_Y - 1)
        self._figures = Text(self._sum, _SUM_X, NOTE_Y, width=29)
        self._pictures = [sprite(self._sum, FLOWERS, NO_FLOWER, 0, NOTE_Y - 1) for _ in range(3)]
        self.say("")

    def say(self, text: str) -> None:
        reveal(self._sum, False)
        reveal(self._line, bool(text))
        if text:
            self._words.show(text)

    def sum_up(self, state: Ouch) -> bool:
        """Show the sum of the latest move, if there is more to it than flowers. Returns whether there is."""
        changes = [change for change in latest_changes(state) if change.moves_a_bonus()]
        if changes:
            seat = changes[0].seat
            self.add_up(seat, changes[0].before[seat], state.score_table()[seat])
        return bool(changes)

    def add_up(self, seat: int, before: Sequence[int], after: Sequence[int]) -> None:
        """From two rows of a score table. Each term is followed by the picture of what it is for."""
        text = str(sum(before))
        for column, picture in enumerate(self._pictures):
            term = after[column] - before[column]
            put(picture, 0, ANY_FLOWER + column if term else NO_FLOWER)
            if term:
                text += f" + {term}" if term > 0 else f" - {-term}"
                picture.x = _SUM_X + SMALL[1] * len(text) + 1
                text += "  "
        self._figures.show(f"{text} = {sum(after)}")
        self._portrait.show(seat, self._faces[seat])
        reveal(self._line, False)
        reveal(self._sum, True)
