"""What SELECT offers: the rerolls and bonuses that may be used now, the other sheets, and the hint."""

from __future__ import annotations

from games.flower_shower import rules
from games.flower_shower.houses import IGNORE, NUDGE, REROLL
from games.flower_shower.views import tiles
from lib.core.keys import SELECT, A, B, across, down
from lib.languages import _
from lib.ui.colours import NAVY, WHITE, YELLOW
from lib.ui.kit import BAR_HEIGHT, WIDTH, Text, rect, sprite
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from games.flower_shower.views.desk import Desk

    # A menu's row (tile, label, value, note), and last the callback to answer with and its arguments.
    Offer = tuple[int, str, str, str, tuple[Any, ...]]

_PITCH = 12


class ActionsMenu(Screen):
    """A strip in place of the seats' bar, so that the whole sheet stays in view.

    The directions choose, A takes it, and B or SELECT closes.
    """

    name = "flower-tray"
    legend = _("[A]choose [<>]move [B]back")
    popup = is_small = True
    index = 0

    def enter(
        self,
        desk: Desk,
        writing: rules.FlowerShower | None,
        armed: int,
        on_reroll: Callable[[int], None],
        on_bonuses: Callable[[int], None],
        on_hint: Callable[[], None] | None,
        on_look: Callable[[], None] | None,
        only: int | None = None,
    ) -> None:
        """`writing` is the game, if a seat is about to write. The lesson offers `only` one action."""
        self.shown: list[Offer] = []
        self._desk, self._only, group = desk, only, self.group
        if writing:
            self._add_rerolls(writing, on_reroll)
            self._add_bonuses(writing, armed, on_bonuses)
        if on_look:
            self._add(tiles.EYE, _("All sheets"), _("The others' dice and gardens."), on_look)
        if writing and on_hint:
            self._add(tiles.BULB, _("Hint"), _("No best score after a hint."), on_hint)
        rect(group, NAVY, 0, 0, WIDTH, BAR_HEIGHT + 1)
        self._chip = rect(group, YELLOW, 0, 0, _PITCH, BAR_HEIGHT + 1)
        for at, offer in enumerate(self.shown):
            sprite(group, desk.art, offer[0], 1 + at * _PITCH, 1)
        self._label = Text(group, 3 + len(self.shown) * _PITCH, 1, width=12, colour=WHITE)
        self._paint()

    def _paint(self) -> None:
        _, label, _, note, _ = self.shown[self.index]
        self._chip.x = self.index * _PITCH
        self._label.show(label)
        self._desk.say(note, True)

    def key(self, key: int) -> None:
        if key in (B, SELECT):
            self.app.pop()
        elif key == A:
            self.app.answer(*self.shown[self.index][4])
        else:
            self.index = (self.index + across(key) + down(key)) % len(self.shown)
            self._paint()

    def _add(self, tile: int, label: str, note: str, on_choice: Callable[..., None], *action: int) -> None:
        if self._only is None or self._only in action:
            self.shown.append((tile, label, "", note, (on_choice,) + action))

    def _add_rerolls(self, state: rules.FlowerShower, on_reroll: Callable[[int], None]) -> None:
        if state.may_reroll:
            sums = [state.dice[rules.DARK] + light for light in state.dice[1:]]
            del sums[state.seat]
            light = _("You must keep the new face.")
            dark = _("Others' sums too: {what}").format(what=", ".join([str(each) for each in sums]))
            if state.players == 1:
                light = dark = _("Rerolls left: {count}.").format(count=state.rerolls)
            self._add(tiles.LIGHT_DIE, _("Reroll light"), light, on_reroll, rules.REROLL_LIGHT)
            self._add(tiles.DARK_DIE, _("Reroll dark"), dark, on_reroll, rules.REROLL_DARK)
        if state.may_spend(REROLL):
            note = _("Rolls your light die again.")
            self._add(tiles.BONUS + REROLL, _("Bonus reroll"), note, on_reroll, rules.BONUS_REROLL)

    def _add_bonuses(self, state: rules.FlowerShower, armed: int, on_bonuses: Callable[[int], None]) -> None:
        """Each arms its bonus in place of the opposite one, or disarms it."""
        _line, ignore, nudge = rules.split_write(armed)
        for kind, label, part in (
            (IGNORE, _("Ignore light"), rules.IGNORE_LIGHT),
            (IGNORE, _("Ignore dark"), rules.IGNORE_DARK),
            (NUDGE, _("One more"), rules.PLUS_ONE),
            (NUDGE, _("One less"), rules.MINUS_ONE),
        ):
            is_armed = part in (ignore, nudge)
            bonuses = (nudge if kind == IGNORE else ignore) + (0 if is_armed else part)
            if state.may_spend(kind):
                note = _("Then you write {number}.").format(number=state.number(bonuses))
                self._add(
                    tiles.BONUS + kind, _("Don't use") if is_armed else label, note, on_bonuses, bonuses
                )
