"""What SELECT offers: the rerolls and bonuses that may be used now, the other sheets, and the hint."""

from __future__ import annotations

from games.flower_shower import rules
from games.flower_shower.garden import IGNORE, NUDGE, REROLL
from games.flower_shower.views import tiles
from lib.core.keys import SELECT
from lib.ui.menu import Menu, command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from lib.ui.kit import Art
    from lib.ui.menu import Row


class ActionsMenu(Menu):
    """As a menu; SELECT closes it too."""

    name = "flower-tray"
    popup, closing_key = True, SELECT

    def enter(
        self,
        writing: rules.FlowerShower | None,
        armed: int,
        icons: Art,
        on_reroll: Callable[[int], None],
        on_bonuses: Callable[[int], None],
        on_hint: Callable[[Callable[[int, str], None]], Iterator[None]],
        on_look: Callable[[], None] | None,
        advised: int,
        reason: str,
    ) -> None:
        """`writing` is the game, if a seat is about to write. The `advised` reroll shows its reason."""
        self._state, self._armed, self.icons = writing, armed, icons
        self._on_reroll, self._on_bonuses, self._on_hint, self._on_look = (
            on_reroll,
            on_bonuses,
            on_hint,
            on_look,
        )
        self._advised, self._reason = advised, reason
        self.build(0, 100)

    def _ask(self) -> None:
        self._asking = self._on_hint(self._point)
        self.app.after(0)

    def tick(self) -> None:
        for _ in self._asking:
            self.app.after(0)
            break

    def _point(self, advised: int, reason: str) -> None:
        self._advised, self._reason = advised, reason
        self.update()

    def _reroll(self, rows: list[Row], tile: int, label: str, note: str, action: int) -> None:
        if action == self._advised:
            self.index, note = len(rows), self._reason
        rows.append(command(tile, label, note, lambda: self.app.answer(self._on_reroll, action)))

    def _bonus(self, state: rules.FlowerShower, kind: int, label: str, part: int) -> Row:
        """A row that arms this bonus in place of its opposite, or disarms it."""
        _, ignore, nudge = rules.split_write(self._armed)
        armed = part in (ignore, nudge)
        bonuses = (nudge if kind == IGNORE else ignore) + (0 if armed else part)
        return command(
            (tiles.GONE if armed else tiles.READY) + kind,
            "Don't use" if armed else label,
            f"{'Keep the bonus' if armed else 'Bonus'}: you write {state.number(bonuses)}.",
            lambda: self.app.answer(self._on_bonuses, bonuses),
        )

    def _moves(self, state: rules.FlowerShower) -> list[Row]:
        rows: list[Row] = []
        if state.may_reroll:
            limit = f"{state.rerolls} left in this game." if state.players == 1 else "The new face stands."
            self._reroll(rows, tiles.LIGHT_DIE, "Reroll light", limit, rules.REROLL_LIGHT)
            limit = limit if state.players == 1 else "It counts for everyone."
            self._reroll(rows, tiles.DARK_DIE, "Reroll dark", limit, rules.REROLL_DARK)
        if state.may_spend(REROLL):
            self._reroll(
                rows, tiles.READY + REROLL, "Bonus reroll", "Rolls your light die again.", rules.BONUS_REROLL
            )
        if state.may_spend(IGNORE):
            rows.append(self._bonus(state, IGNORE, "Ignore light", rules.IGNORE_LIGHT))
            rows.append(self._bonus(state, IGNORE, "Ignore dark", rules.IGNORE_DARK))
        if state.may_spend(NUDGE):
            rows.append(self._bonus(state, NUDGE, "One more", rules.PLUS_ONE))
            rows.append(self._bonus(state, NUDGE, "One less", rules.MINUS_ONE))
        return rows

    def rows(self) -> list[Row]:
        answer, look = self.app.answer, self._on_look
        rows = self._moves(self._state) if self._state else []
        if look:
            rows.append(
                command(tiles.EYE, "All sheets", "See how the others are doing.", lambda: answer(look))
            )
        if self._state:
            rows.append(command(tiles.BULB, "Hint", "No best score after a hint.", self._ask))
        return rows
