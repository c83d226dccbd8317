"""The set-up of Ouch!"""

from __future__ import annotations

from games.ouch import MANIFEST
from games.ouch.rules import FENNEC_RISK, GENTLE, MAX_PLAYERS, MOST_GLOVES, with_gloves
from games.ouch.teaching.tips import left_out
from lib.languages import _
from lib.match import NO_ODDS, new_log
from lib.people.own import gloves, set_gloves
from lib.play.setup import Setup
from lib.ui.icons import CHART, FLOWER, GLOVE, STAR
from lib.ui.rows import choice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.rows import Row


def _switch(on: int | bool) -> str:
    return _("on") if on else _("off")


class OuchSetup(Setup):
    """People bring their own gloves, and a little kid makes the game gentle.

    `options` and `flags` hold neither: only what was chosen here, with the gloves of guests and bots.
    """

    name = "ouch-setup"
    manifest = MANIFEST
    has_little_kids = True

    def recall(self) -> None:
        super().recall()
        self._lent = list(self.options[1:] + bytes(MAX_PLAYERS))[:MAX_PLAYERS]
        if len(self.options) > 1 and not self._choices:
            self._hand_out_old_gloves()

    def _hand_out_old_gloves(self) -> None:
        """Earlier releases remembered each seat's gloves. They go to whoever sits there."""
        for seat, number in enumerate(self.people()):
            if number and self._lent[seat]:
                set_gloves(self.app.store, number, self._lent[seat])
                self._lent[seat] = 0
        self.option_rows()
        self.app.store.put("ouch-setup", new_log(bytes(self.seats), self.options, self.flags))

    def _gloves(self, seat: int) -> int:
        number = self.people()[seat]
        return min(gloves(self.app.store, number), MOST_GLOVES) if number else self._lent[seat]

    def _rules(self) -> int:
        return self.options[0] | GENTLE * self.seats_a_little_kid()

    def _match_options(self) -> bytes:
        return with_gloves(self._rules(), [self._gloves(seat) for seat in range(self.players)])

    def starting_logs(self) -> tuple[bytes, bytes]:
        seats, flags = bytes(self.seats), self.flags | NO_ODDS * self.seats_a_little_kid()
        return new_log(seats, self._match_options(), flags), new_log(seats, self.options[:1], self.flags)

    def left_out(self) -> str:
        return left_out(self._match_options())

    def option_rows(self) -> list[Row]:
        self.options = with_gloves(self.options[0], self._lent[: self.players])
        return []

    def person_rows(self, seat: int) -> list[Row]:
        def change(step: int) -> None:
            number, count = self.people()[seat], (self._gloves(seat) + step) % (MOST_GLOVES + 1)
            if number:
                set_gloves(self.app.store, number, count)
            else:
                self._lent[seat] = count

        return [choice(GLOVE, _("Gloves"), self._gloves(seat), _("Each glove stops one prick."), change)]

    def late_rows(self) -> list[Row]:
        """What a little kid's presence decides is not offered."""
        rules, odds = self.options[0], _switch(not self.flags & NO_ODDS)
        risk, red = _switch(rules & FENNEC_RISK), _switch(not rules & GENTLE)
        rows = [
            choice(STAR, _("Fennec risk"), risk, _("Thorns cost you the fennec."), self._toggle_risk),
            choice(FLOWER, _("Red cards"), red, _("Off also tames the snakes."), self._toggle_red),
            choice(CHART, _("Show odds"), odds, _("How safe each card is."), self._toggle_odds),
        ]
        return rows[:1] if self.seats_a_little_kid() else rows

    def _toggle(self, rule: int) -> None:
        self.options = bytes((self.options[0] ^ rule,)) + self.options[1:]

    def _toggle_risk(self, step: int) -> None:
        self._toggle(FENNEC_RISK)

    def _toggle_red(self, step: int) -> None:
        self._toggle(GENTLE)

    def _toggle_odds(self, step: int) -> None:
        self.flags ^= NO_ODDS
