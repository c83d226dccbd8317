"""The set-up of Ouch!"""

from __future__ import annotations

from games.ouch import MANIFEST
from games.ouch.rules import FENNEC_RISK, GENTLE, MAX_PLAYERS, MOST_GLOVES, with_gloves
from games.ouch.teaching.tips import left_out
from lib.match import HUMAN, NO_ODDS
from lib.play.setup import Setup
from lib.ui.icons import CHART, FLOWER, HEART, SEAT, STAR
from lib.ui.menu import choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row

_KIDS_GLOVES = 2


def _switch(on: int | bool) -> str:
    return "on" if on else "off"


class OuchSetup(Setup):
    name = "ouch-setup"
    manifest = MANIFEST

    def recall(self) -> None:
        super().recall()
        self._gloves = list(self.options[1:] + bytes(MAX_PLAYERS))[:MAX_PLAYERS]
        self._chosen = [seat < self.players for seat in range(MAX_PLAYERS)]  # the others follow Little kids

    def _deal_gloves(self) -> None:
        for seat, kind in enumerate(self.seats):
            if not self._chosen[seat]:
                self._gloves[seat] = _KIDS_GLOVES * (kind == HUMAN and self._for_little_kids())
        self.options = with_gloves(self.options[0], self._gloves[: self.players])

    def left_out(self) -> str:
        return left_out(self.options)

    def _for_little_kids(self) -> bool:
        return bool(self.options[0] & GENTLE and self.flags & NO_ODDS)

    def option_rows(self) -> list[Row]:
        self._deal_gloves()
        return [
            choice(
                HEART,
                "Little kids",
                _switch(self._for_little_kids()),
                "Gentle rules, and 2 gloves.",
                self._kids,
            )
        ]

    def late_rows(self) -> list[Row]:
        options = self.options[0]
        return [self._gloves_row(seat) for seat in range(self.players)] + [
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

    def _gloves_row(self, seat: int) -> Row:
        def change(step: int) -> None:
            self._gloves[seat], self._chosen[seat] = (self._gloves[seat] + step) % (MOST_GLOVES + 1), True

        return choice(
            SEAT + seat, f"Gloves for {seat + 1}", self._gloves[seat], "Each one stops a prick.", change
        )

    def _toggle(self, option: int) -> None:
        self.options = bytes((self.options[0] ^ option,))

    def _odds(self, step: int) -> None:
        self.flags ^= NO_ODDS

    def _kids(self, step: int) -> None:
        on = not self._for_little_kids()
        self.options = bytes((self.options[0] & ~GENTLE | GENTLE * on,))
        self.flags, self._chosen = NO_ODDS * on, [False] * MAX_PLAYERS
