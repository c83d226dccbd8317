"""The set-up of Ouch!"""

from __future__ import annotations

from games.ouch import MANIFEST
from games.ouch.rules import FENNEC_RISK, GENTLE
from lib.match import NO_ODDS
from lib.play.setup import Setup
from lib.ui.icons import CHART, FLOWER, HEART, STAR
from lib.ui.menu import choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row


def _switch(on: int | bool) -> str:
    return "on" if on else "off"


class OuchSetup(Setup):
    name = "ouch-setup"
    manifest = MANIFEST

    def _for_little_kids(self) -> bool:
        return bool(self.options[0] & GENTLE and self.flags & NO_ODDS)

    def option_rows(self) -> list[Row]:
        return [
            choice(
                HEART,
                "Little kids",
                _switch(self._for_little_kids()),
                "Gentle rules, and no odds.",
                self._kids,
            )
        ]

    def late_rows(self) -> list[Row]:
        options = self.options[0]
        return [
            choice(
                FLOWER,
                "Gentle",
                _switch(options & GENTLE),
                "No red cards; tame snakes.",
                lambda _: self._toggle(GENTLE),
            ),
            choice(
                STAR,
                "Fennec risk",
                _switch(options & FENNEC_RISK),
                "A prick loses the fennec.",
                lambda _: self._toggle(FENNEC_RISK),
            ),
            choice(
                CHART, "Show odds", _switch(not self.flags & NO_ODDS), "How safe each card is.", self._odds
            ),
        ]

    def _toggle(self, option: int) -> None:
        self.options = bytes((self.options[0] ^ option,))

    def _odds(self, step: int) -> None:
        self.flags ^= NO_ODDS

    def _kids(self, step: int) -> None:
        on = not self._for_little_kids()
        self.options = bytes((self.options[0] & ~GENTLE | GENTLE * on,))
        self.flags = NO_ODDS * on
