"""The whole picture of a game in play. It takes the colour, the face and the name of the sheet's owner."""

from __future__ import annotations

from games.flower_shower.views.dice_view import DiceView
from games.flower_shower.views.sheet_layout import LAWN_TOP, SIDE, TOP
from games.flower_shower.views.sheet_view import SheetView
from games.flower_shower.views.tiles import GARDEN_ART
from lib.languages import _, pgettext
from lib.play.handover import Handover
from lib.play.seat_look import Portrait, face_art
from lib.play.seats import SeatBar
from lib.ui.colours import BLUE, CREAM, INK, NAVY, SEATS, WHITE
from lib.ui.fonts import BIG
from lib.ui.kit import (
    CENTRED,
    LEGEND_Y,
    NOTE_Y,
    WIDTH,
    Text,
    drop,
    layer,
    load_art,
    panel,
    place,
    recolour,
    rect,
    redraw_all,
    reveal,
    sprite,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Group

    from games.flower_shower.rules import FlowerShower


class Desk:
    """A lesson ends after fewer `turns` than its garden has, and needs a `compact` sheet."""

    def __init__(
        self, group: Group, state: FlowerShower, names: list[str], faces: list[int],
        turns: int = 0, compact: bool = False,
    ) -> None:  # fmt: skip
        self.names, self._faces, self._face_art = names, faces, face_art(faces)
        self._turns, self._owner, self._tip = turns or state.garden.turns, -1, ""
        self.art = load_art(GARDEN_ART)
        self.view = SheetView(group, state.garden, compact)
        self.dice = DiceView(group)
        self._bar = SeatBar(group, state.players)
        self._portrait = Portrait(group, self._face_art, WIDTH - 13, TOP)
        self._turn = Text(group, SIDE + 2, TOP, width=8)
        rect(group, WHITE, 0, NOTE_Y, WIDTH, LEGEND_Y - NOTE_Y)
        self._note = Text(group, 2, NOTE_Y, width=31)
        self.cards = layer(group)
        self._plate = layer(group)
        self._plate_edge, self._plate_paper = (
            rect(self._plate, colour, 0, 0, 1, 1) for colour in (INK, CREAM)
        )
        self._prop = layer(group)
        self._prop_tile = sprite(self._prop, self.art, 0, 0, 0)

    def show(self, state: FlowerShower, seat: int, turn: int, tip: str = "") -> None:
        """This seat's sheet as it stands, in this turn from 1, with no card on it but this tip."""
        if seat != self._owner:
            self._owner = seat
            recolour(self.view.layout.backdrop, SEATS[seat])
            redraw_all()
        self._portrait.show(seat, self._faces[seat])
        self._turn.show(pgettext("8 letters", "{number} of {count}").format(number=turn, count=self._turns))
        self.view.show(state.sheets[seat])
        self.view.hide_cursor()
        self.lay_tip(tip)
        self.hide_prop()
        self.show_scores(state, turn)

    def show_scores(self, state: FlowerShower, turn: int) -> None:
        dark_die = (turn - 1) % state.players if state.players > 1 else -1
        self._bar.show(self._owner, state.scores(), dark_die, self.names[self._owner])

    def pull_face(self, mood: int) -> None:
        self._portrait.show(self._owner, self._faces[self._owner] + mood)

    def take_cards_away(self) -> None:
        self._tip = ""
        while len(self.cards):
            drop(self.cards)

    def lay_card(self, name: str, task: str) -> None:
        card = Handover(self.cards, SIDE, TOP + 10, WIDTH - SIDE, NOTE_Y - TOP - 10, 4, self._face_art)
        card.show(self._owner, name, task, self._faces[self._owner])

    def lay_bonus(self, tile: int) -> None:
        card, top = layer(self.cards), TOP + 10
        panel(card, WHITE, SIDE, top, WIDTH - SIDE, 55)
        sprite(layer(card, SIDE + 10, top + 3, 4), self.art, tile, 0, 0)
        Text(card, SIDE + 2, top + 40, _("Bonus!"), 9, align=CENTRED, font=BIG)

    def lay_tip(self, text: str) -> None:
        """In place of any card, on the lawn, where it hides nothing. Bars part up to 4 rows of 11 letters."""
        if text and text == self._tip:
            return
        self.take_cards_away()
        if not text:
            return
        self._tip = text
        card, rows = layer(self.cards), text.split("|")
        rect(card, NAVY, SIDE, LAWN_TOP, WIDTH - SIDE, NOTE_Y - LAWN_TOP)
        for at, row in enumerate(rows):
            Text(card, SIDE + 2, LAWN_TOP + 21 - 5 * len(rows) + 9 * at, row, 11, WHITE, CENTRED)

    def say(self, text: str, stands_out: bool = False) -> None:
        self._note.tint(BLUE if stands_out else INK)
        self._note.show(text)

    def show_prop(self, tile: int, x: int, y: int, scale: int) -> None:
        """An enlarged garden tile, with its foot at (x, y) or as near as the screen allows."""
        prop = self._prop
        prop.scale, self._prop_tile[0] = scale, tile
        prop.x, prop.y = max(2, min(x - 11 * scale // 2, WIDTH - 2 - 11 * scale)), max(2, y - 9 * scale)
        reveal(prop, True)

    def show_plant(self, tile: int, x: int, y: int, scale: int) -> None:
        """A prop on a plate, which keeps the sheet from showing through it."""
        self.show_prop(tile, x, max(y, TOP + 2 + 9 * scale), scale)
        x, y, width, height = self._prop.x, self._prop.y, 11 * scale, 9 * scale
        place(self._plate_edge, x - 2, y - 2, width + 4, height + 4)
        place(self._plate_paper, x - 1, y - 1, width + 2, height + 2)
        reveal(self._plate, True)

    def hide_prop(self) -> None:
        reveal(self._prop, False)
        reveal(self._plate, False)
