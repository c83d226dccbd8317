"""The whole picture of a game in play. It takes the colour, the face and the name of the sheet's owner."""

from __future__ import annotations

from games.flower_shower.views.dice_view import DiceView
from games.flower_shower.views.sheet_layout import SIDE, TOP
from games.flower_shower.views.sheet_view import SheetView
from games.flower_shower.views.table_faces import TableFaces
from lib.play.seats import Handover, Portrait, SeatBar
from lib.ui.colours import BLUE, INK, SEATS, WHITE
from lib.ui.kit import LEGEND_Y, NOTE_Y, WIDTH, Text, drop, layer, recolour, rect, redraw_all, reveal, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from games.flower_shower.rules import FlowerShower


class Desk:
    """`actor` is a garden tile that can be moved about and enlarged, by way of `stage`."""

    def __init__(
        self, group: Group, state: FlowerShower, names: list[str], faces: list[int], compact: bool = False
    ) -> None:
        self._names, self._owner = names, -1
        self.turns = state.garden.turns
        self.view = SheetView(group, state.garden, compact)
        self.dice = DiceView(group, self.view.art, state.players)
        table = TableFaces(faces)
        self._art, self._faces = table.art, table.tiles
        self._bar = SeatBar(group, state.players)
        self._portrait = Portrait(group, table.art, WIDTH - 13, TOP)
        self._turn = Text(group, SIDE + 2, TOP + 1, width=8)
        rect(group, WHITE, 0, NOTE_Y, WIDTH, LEGEND_Y - NOTE_Y)
        self._note = Text(group, 2, NOTE_Y, width=31)
        self.cards = layer(group)
        self.stage = layer(group)
        self.actor = sprite(self.stage, self.view.art, 0, 0, 0)

    def show(self, state: FlowerShower, seat: int, turn: int) -> None:
        """This seat's sheet as it stands, in this turn from 1, with nothing lying on it."""
        if seat != self._owner:
            self._owner = seat
            recolour(self.view.backdrop, SEATS[seat])
            redraw_all()
        self._portrait.show(seat, self._faces[seat])
        self._turn.show("%d of %d" % (turn, self.turns))
        self.view.show(state.sheets[seat])
        self.view.hide_cursor()
        while len(self.cards):
            drop(self.cards)
        reveal(self.stage, False)
        self.show_scores(state, turn)

    def show_scores(self, state: FlowerShower, turn: int) -> None:
        dark_die = (turn - 1) % state.players if state.players > 1 else -1
        self._bar.show(self._owner, state.scores(), dark_die, self._names[self._owner])

    def pull_face(self, mood: int) -> None:
        self._portrait.show(self._owner, self._faces[self._owner] + mood)

    def lay_card(self, name: str, task: str) -> None:
        card = Handover(self.cards, SIDE, TOP + 12, WIDTH - SIDE, NOTE_Y - TOP - 12, 4, self._art)
        card.show(self._owner, name, task, self._faces[self._owner])

    def say(self, text: str, stands_out: bool = False) -> None:
        self._note.tint(BLUE if stands_out else INK)
        self._note.show(text)

    def place(self, tile: int, x: int, y: int, scale: int) -> None:
        """Show the actor with its foot at (x, y), or as near as the screen allows."""
        stage = self.stage
        stage.scale, self.actor[0] = scale, tile
        stage.x, stage.y = max(0, min(x - 11 * scale // 2, WIDTH - 11 * scale)), max(0, y - 9 * scale)
        reveal(stage, True)
