"""The pad's dice."""

from __future__ import annotations

from games.companion.bases.mode import Mode
from games.companion.figures import figure
from games.companion.pad import MANIFEST, routes
from games.companion.pad.cup import ROLLS
from games.companion.pad.game import Pad
from games.companion.pad.views.felt import TOP, WIDE, Felt
from lib.core.keys import SELECT, A, B, across, down
from lib.core.sound import CLICK, RATTLE, SAD
from lib.ui.colours import BROWN, CREAM, GREEN, INK, NAVY, SAND, WHITE, YELLOW
from lib.ui.fonts import BIG, note_line
from lib.ui.icons import SEAT
from lib.ui.kit import (
    CENTRED,
    FLUSH_RIGHT,
    ICONS,
    NOTE_Y,
    WIDTH,
    Text,
    drop,
    layer,
    panel,
    recolour,
    rect,
    sprite,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

COUNT, KIND = -2, -1  # where the cursor is when it is not on a die


class DicePage(Mode):
    """A rolls the dice that are not held. Left and right choose their number, their kind or a die; up and
    down change it or hold it. SELECT shows the scores. B lets go of all dice, or else goes home."""

    name, page = "pad-dice", "dice"
    manifest, model, pages = MANIFEST, Pad, routes.PAGES
    game: Pad

    def build(self) -> None:
        group, game = self.group, self.game
        rect(group, GREEN, 0, 0, WIDE, NOTE_Y)
        rect(group, NAVY, 0, 0, WIDE, TOP)
        rect(group, CREAM, WIDE, 0, WIDTH - WIDE, NOTE_Y)
        rect(group, SAND, WIDE, 55, WIDTH - WIDE, NOTE_Y - 55)
        rect(group, SAND, WIDE, 0, WIDTH - WIDE, TOP)
        sprite(group, ICONS, SEAT + game.seat, WIDE + 1, 3)
        figure(group, WIDTH - 38, 5, 6, 1, FLUSH_RIGHT).show(str(game.ledger.totals[game.seat]))
        self._chips = [
            (
                panel(group, CREAM, x, 1, 6 * width + 6, 16),
                Text(group, x + 3, 3, "", width, INK, CENTRED, BIG),
            )
            for x, width in ((2, 8), (59, 6))
        ]
        Text(group, WIDE + 20, TOP + 1, "sum", colour=BROWN)
        self._sum = figure(group, WIDE + 1, TOP + 12, 3, 3)
        Text(group, WIDE + 12, 56, "before", colour=BROWN)
        self._before = [Text(group, WIDE + 3, 66 + row * 10, width=10) for row in range(ROLLS - 1)]
        self._note = note_line(group)
        rect(group, INK, 0, NOTE_Y - 1, WIDE, 1)
        self._felt = Felt(layer(group), len(game.cup.faces), game.cup.sides)
        self._at = COUNT
        self._rolled: tuple[list[int], int, int] = [], 0, 0
        self.app.lights.turn(game.seat, game.players)

    def paint(self) -> None:
        cup = self.game.cup
        if self._felt.layout != (len(cup.faces), cup.sides):
            drop(self.group)
            self._felt = Felt(layer(self.group), len(cup.faces), cup.sides)
        self._felt.show(cup)
        self._sum.show(str(sum(cup.faces) or "?"))
        rolls = cup.rolls()[1 if cup.faces[0] else 0 :]
        for row, text in enumerate(self._before):
            dice, total = (
                (f"{rolls[row][0]}d{rolls[row][1]}", str(rolls[row][2])) if row < len(rolls) else ("", "")
            )
            text.show(dice + " " * (10 - len(dice) - len(total)) + total if dice else "")
        self.legend = "[A]roll[SELECT]scores" + ("[B]free all" if cup.held else "[B]home")
        self._paint_cursor()

    def _paint_cursor(self) -> None:
        cup, at = self.game.cup, self._at
        words = f"{len(cup.faces)} dice" if len(cup.faces) > 1 else "1 die", f"d{cup.sides}"
        for place, (chip, text) in enumerate(self._chips, COUNT):
            recolour(chip, YELLOW if place == at else NAVY)
            text.tint(INK if place == at else WHITE)
            text.show(words[place])
        self._felt.point(at)
        if at < 0:
            does = "more or fewer" if at == COUNT else "kind of die"
        else:
            does = "let it go" if cup.held >> at & 1 else "hold this die"
        self._note.show("[<>]pick [^]" + does)

    def key(self, key: int) -> None:
        cup = self.game.cup
        if key == A:
            self._roll()
        elif key == SELECT:
            self.turn_to("play")
        elif across(key):
            self._at = COUNT + (self._at - COUNT + across(key)) % (
                2 + (len(cup.faces) if cup.faces[0] else 0)
            )
            self._paint_cursor()
        elif key == B and not cup.held:
            if not self.game.is_scoring():  # dice alone leave nothing to continue
                self.app.store.offer(MANIFEST.key, False)
            self.app.home()
        elif not self.app.keys.repeats:
            if key == B:
                cup.held = 0
            elif self._at < 0:
                self._change_dice(-down(key))
            else:
                cup.held ^= 1 << self._at
            self.save()
            self.paint()
            self.app.sound.play(CLICK)

    def _change_dice(self, step: int) -> None:
        """Going back to the dice that were last rolled brings back their faces."""
        cup = self.game.cup
        if cup.faces[0]:
            self._rolled = cup.faces, cup.sides, cup.held
        cup.change(step * (self._at == COUNT), step * (self._at == KIND))
        faces, sides, held = self._rolled
        if (len(faces), sides) == (len(cup.faces), cup.sides):
            cup.faces, cup.held = faces, held

    def _roll(self) -> None:
        app, cup = self.app, self.game.cup
        free = cup.free()
        if not free:
            self._note.show("All held. B frees them.")
            app.sound.play(SAD)
            return
        cup.land([app.dice.roll(cup.sides) for _ in free])
        self.save()
        app.sound.play(RATTLE)
        app.animate(self._tumble(free))

    def _tumble(self, dice: list[int]) -> Iterator[int]:
        self._sum.show("?")
        for frame in range(5):
            self._felt.tumble(dice, frame)
            yield 60
        self.paint()
