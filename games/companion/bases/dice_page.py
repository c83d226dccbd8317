"""What the pad's pages with dice do alike: show whose they are, hold them and roll them."""

from __future__ import annotations

from games.companion.bases.mode import FACES
from games.companion.bases.pad_page import PadPage
from games.companion.pad.views.tray_view import NOWHERE, TrayView
from games.companion.views.seat_tag import SeatTag
from lib.core.keys import UP, across
from lib.core.sound import CLICK, RATTLE
from lib.languages import _
from lib.play.seat_look import ink_on
from lib.ui.colours import NAVY, SEATS, WHITE
from lib.ui.fonts import BIG
from lib.ui.kit import FLUSH_RIGHT, WIDTH, Text, layer, recolour, rect, reveal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class DicePage(PadPage):
    dice: TrayView
    die = NOWHERE  # that has the cursor
    is_rolling = False  # the dice are saved, but not yet seen to lie

    def build_bar(self, height: int) -> None:
        """The top line: whose turn it is, and a few words."""
        group, y = self.group, (height - 12) // 2
        self._bar, self._seat = rect(group, NAVY, 0, 0, WIDTH, height), layer(group)
        self._tag, self._name = SeatTag(self._seat, FACES, 2, y), Text(self._seat, 29, y, width=8, font=BIG)
        self._words = Text(group, 2, y, "", 26, WHITE, FLUSH_RIGHT, BIG)

    def paint_turn(self, words: str) -> None:
        """The bar, the dice and the lights. The bar has room for 12 letters, or 26 while there is no game."""
        seat, has_begun = self.game.seat, self.game.has_begun
        reveal(self._seat, has_begun)
        recolour(self._bar, SEATS[seat] if has_begun else NAVY)
        self._tag.show(seat, self.faces[seat])
        self._name.tint(ink_on(seat))
        self._name.show(self.names[seat])
        self._words.tint(ink_on(seat) if has_begun else WHITE)
        self._words.show(words if has_begun else words + " " * ((26 - len(words)) // 2))
        self.dice.show(self.game.tray)
        if has_begun:
            self.app.lights.turn(seat, len(self.names))

    def paint_cursor(self) -> None:
        raise NotImplementedError

    def die_keys(self) -> str:
        return _("[<>]die[`]free") if self.game.tray.held >> self.die & 1 else _("[<>]die[`]hold")

    def takes(self, key: int, no_undo: str = "") -> bool:
        return super().takes(key, _("A roll cannot be undone.") * (self.game.tray.turn_rolls > 0))

    def point(self, key: int) -> None:
        """Left and right choose a seat before its roll, and then a die. Up holds that, or lets it go."""
        tray = self.game.tray
        if not tray.is_rolled():
            self.move_seat(across(key))
            self.paint()
        elif key != UP:
            free = [die for die in range(len(tray.faces)) if not tray.counted >> die & 1] or [self.die]
            self.die = free[(free.index(self.die) + across(key)) % len(free) if self.die in free else 0]
            self.paint_cursor()
        elif tray.counted >> self.die & 1:
            self.refuse(_("That die is set aside."))
        elif not self.app.keys.repeats:
            tray.held ^= 1 << self.die
            self.app.sound.play(CLICK)
            self.save()
            self.paint()

    def roll(self) -> None:
        if refusal := self.game.why_no_roll():
            self.refuse(refusal)
            return
        dice, self.is_rolling = self.game.roll(self.app.dice.roll), True
        self.save()
        self.paint()
        self.app.sound.play(RATTLE)
        self.app.animate(self._tumble(dice))

    def _tumble(self, dice: list[int]) -> Iterator[int]:
        self.is_rolling = False
        yield from self.dice.tumble(dice, self.game.tray.faces)
        self.landed()

    def landed(self) -> None:
        self.paint()
