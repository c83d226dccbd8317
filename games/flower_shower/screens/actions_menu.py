"""What SELECT offers: the rerolls and bonuses that may be used now, the other sheets, and the hint."""

from __future__ import annotations

from games.flower_shower import rules
from games.flower_shower.garden import IGNORE, NUDGE, REROLL
from games.flower_shower.views import tiles
from lib.core.keys import SELECT, A, B, across, down
from lib.play.seats import BAR_HEIGHT
from lib.ui.colours import NAVY, WHITE, YELLOW
from lib.ui.kit import WIDTH, Text, rect, sprite
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from games.flower_shower.views.desk import Desk

_PITCH = 12


class ActionsMenu(Screen):
    """A strip in place of the seats' bar, so that the whole sheet stays in view.

    The directions choose, A takes it, and B or SELECT closes.
    """

    name = "flower-tray"
    legend = "[A]choose [<>]move [B]back"
    popup = is_small = True
    index = 0

    def enter(
        self,
        writing: rules.FlowerShower | None,
        armed: int,
        desk: Desk,
        on_reroll: Callable[[int], None],
        on_bonuses: Callable[[int], None],
        on_hint: Callable[[], None],
        on_look: Callable[[], None] | None,
        only: int,
    ) -> None:
        """`writing` is the game, if a seat is about to write. The lesson offers `only` one action."""
        self.shown: list[
            tuple[int, str, str, str, tuple[Any, ...]]
        ] = []  # as a menu's rows, but for the last: the answer
        self._only, self._armed, self._say, group = only, armed, desk.say, self.group
        if writing:
            self._add_rerolls(writing, on_reroll)
            self._add_bonuses(writing, on_bonuses)
        if on_look:
            self._add(tiles.EYE, "All sheets", "See how the others are doing.", on_look)
        if writing:
            self._add(tiles.BULB, "Hint", "No best score after a hint.", on_hint)
        rect(group, NAVY, 0, 0, WIDTH, BAR_HEIGHT + 1)
        self._chip = rect(group, YELLOW, 0, 0, _PITCH, BAR_HEIGHT + 1)
        for at, row in enumerate(self.shown):
            sprite(group, desk.view.art, row[0], 1 + at * _PITCH, 1)
        self._label = Text(group, 3 + len(self.shown) * _PITCH, 1, width=12, colour=WHITE)
        self._paint()

    def _paint(self) -> None:
        _, label, _, note, _ = self.shown[self.index]
        self._chip.x = self.index * _PITCH
        self._label.show(label)
        self._say(note, True)  # a line of its own would have all between it and the strip redrawn

    def key(self, key: int) -> None:
        if key in (B, SELECT):
            self.app.pop()
        elif key == A:
            self.app.answer(*self.shown[self.index][4])
        else:
            self.index = (self.index + across(key) + down(key)) % len(self.shown)
            self._paint()

    def _add(self, tile: int, label: str, note: str, on_choice: Callable[..., None], *action: int) -> None:
        if self._only < 0 or self._only in action:
            self.shown.append((tile, label, "", note, (on_choice,) + action))

    def _add_rerolls(self, state: rules.FlowerShower, on_reroll: Callable[[int], None]) -> None:
        if state.may_reroll:
            solo = f"Rerolls left: {state.rerolls}." * (state.players == 1)
            self._add(
                tiles.LIGHT_DIE,
                "Reroll light",
                solo or "You must keep the new face.",
                on_reroll,
                rules.REROLL_LIGHT,
            )
            self._add(
                tiles.DARK_DIE, "Reroll dark", solo or "It counts for everyone.", on_reroll, rules.REROLL_DARK
            )
        if state.may_spend(REROLL):
            self._add(
                tiles.READY + REROLL,
                "Bonus reroll",
                "Rolls your light die again.",
                on_reroll,
                rules.BONUS_REROLL,
            )

    def _add_bonuses(self, state: rules.FlowerShower, on_bonuses: Callable[[int], None]) -> None:
        """Each arms its bonus in place of the opposite one, or disarms it."""
        _, ignore, nudge = rules.split_write(self._armed)
        for kind, label, part in (
            (IGNORE, "Ignore light", rules.IGNORE_LIGHT),
            (IGNORE, "Ignore dark", rules.IGNORE_DARK),
            (NUDGE, "One more", rules.PLUS_ONE),
            (NUDGE, "One less", rules.MINUS_ONE),
        ):
            is_armed = part in (ignore, nudge)
            bonuses = (nudge if kind == IGNORE else ignore) + (0 if is_armed else part)
            if state.may_spend(kind):
                note = f"Then you write {state.number(bonuses)}."
                self._add(tiles.READY + kind, "Don't use" if is_armed else label, note, on_bonuses, bonuses)
