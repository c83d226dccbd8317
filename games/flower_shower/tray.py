"""What SELECT offers: the rerolls and bonuses that may be used now, the other sheets, and the hint."""

from __future__ import annotations

from games.flower_shower import rules, tiles
from games.flower_shower.garden import IGNORE, NUDGE, REROLL
from lib.keys import SELECT
from lib.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.play import Play
    from lib.menu import Row


class Tray(Menu):
    """As a menu; SELECT closes it too."""

    name = "flower-tray"
    popup = True

    def enter(self, play: Play, writing: bool, advised: int = -1, reason: str = "") -> None:
        self._play, self._writing, self._advised, self._reason = play, writing, advised, reason
        self.icons = play.view.art
        self.build(0, 100)

    def _reroll(self, rows: list[Row], tile: int, label: str, note: str, action: int) -> None:
        if action == self._advised:
            self.index, note = len(rows), self._reason
        rows.append((tile, label, "", note, lambda: self.app.pop(action)))

    def _bonus(self, kind: int, label: str, part: int) -> Row:
        """A row that arms this bonus in place of its opposite, or disarms it."""
        play = self._play
        _, ignore, nudge = rules.split_write(play.bonuses)
        armed = part in (ignore, nudge)
        bonuses = (nudge if kind == IGNORE else ignore) + (0 if armed else part)

        def choose() -> None:
            play.bonuses = bonuses
            self.app.pop()

        note = f"{'Keep the bonus' if armed else 'Bonus'}: you write {play.match.state.number(bonuses)}."
        return (
            (tiles.GONE if armed else tiles.READY) + kind,
            "Don't use" if armed else label,
            "",
            note,
            choose,
        )

    def rows(self) -> list[Row]:
        state = self._play.match.state
        rows: list[Row] = []
        if self._writing:
            if state.may_reroll:
                limit = (
                    f"{state.rerolls} left in this game." if state.players == 1 else "The new face stands."
                )
                self._reroll(rows, tiles.LIGHT_DIE, "Reroll light", limit, rules.REROLL_LIGHT)
                limit = limit if state.players == 1 else "It counts for everyone."
                self._reroll(rows, tiles.DARK_DIE, "Reroll dark", limit, rules.REROLL_DARK)
            if state.may_spend(REROLL):
                self._reroll(
                    rows,
                    tiles.READY + REROLL,
                    "Bonus reroll",
                    "Rolls your light die again.",
                    rules.BONUS_REROLL,
                )
            if state.may_spend(IGNORE):
                rows.append(self._bonus(IGNORE, "Ignore light", rules.IGNORE_LIGHT))
                rows.append(self._bonus(IGNORE, "Ignore dark", rules.IGNORE_DARK))
            if state.may_spend(NUDGE):
                rows.append(self._bonus(NUDGE, "One more", rules.PLUS_ONE))
                rows.append(self._bonus(NUDGE, "One less", rules.MINUS_ONE))
        if state.players > 1:
            rows.append((tiles.EYE, "All sheets", "", "See how the others are doing.", self._look))
        if self._writing:
            rows.append((tiles.BULB, "Hint", "", "No best score after a hint.", lambda: self.app.pop("hint")))
        return rows

    def _look(self) -> None:
        self.app.replace("games.flower_shower.sheets", self._play)

    def key(self, key: int) -> None:
        if key == SELECT:
            self.app.pop()
        else:
            super().key(key)


SCREEN = Tray
