"""The set-up of Ouch!"""

from __future__ import annotations

from games.ouch.rules import FENNEC_RISK, GENTLE, MAX_PLAYERS, MIN_PLAYERS, Ouch
from lib.icons import CHART, FLOWER, HEART, STAR
from lib.match import NO_ODDS
from lib.setup import Setup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.menu import Row


def _switch(on: int | bool) -> str:
    return "on" if on else "off"


class OuchSetup(Setup):
    name = "ouch-setup"
    save_key, package, title = "ouch", "games.ouch", "Ouch!"
    rules = Ouch
    min_players, max_players = MIN_PLAYERS, MAX_PLAYERS
    options = b"\0"

    def _for_little_kids(self) -> bool:
        return bool(self.options[0] & GENTLE and self.flags & NO_ODDS)

    def option_rows(self) -> list[Row]:
        return [
            (HEART, "Little kids", _switch(self._for_little_kids()), "Gentle rules, and no odds.", self._kids)
        ]

    def late_rows(self) -> list[Row]:
        options = self.options[0]
        return [
            (
                FLOWER,
                "Gentle",
                _switch(options & GENTLE),
                "No red cards; tame snakes.",
                lambda _: self._toggle(GENTLE),
            ),
            (
                STAR,
                "Fennec risk",
                _switch(options & FENNEC_RISK),
                "A prick loses the fennec.",
                lambda _: self._toggle(FENNEC_RISK),
            ),
            (CHART, "Show odds", _switch(not self.flags & NO_ODDS), "How safe each card is.", self._odds),
        ]

    def _toggle(self, option: int) -> None:
        self.options = bytes((self.options[0] ^ option,))

    def _odds(self, step: int) -> None:
        self.flags ^= NO_ODDS

    def _kids(self, step: int) -> None:
        on = not self._for_little_kids()
        self.options = bytes((self.options[0] & ~GENTLE | GENTLE * on,))
        self.flags = NO_ODDS * on


SCREEN = OuchSetup
