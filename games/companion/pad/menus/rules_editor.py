"""Own rules. Those made from Hearts, darts or Farkle still know their game, and have fewer rows."""

from __future__ import annotations

from games.companion.pad import remembered
from games.companion.pad.rolling.handful import NO_DICE
from games.companion.pad.rolling.names import name_of
from games.companion.pad.scoring import rules as kinds
from games.companion.pad.scoring.rules import DOWN_TO_ZERO, MOST_TARGET, PLAIN, PUSH_YOUR_LUCK, unpack_rules
from games.companion.routes import ask_number
from games.companion.views.figures import spread
from lib.languages import _, pgettext
from lib.route import route
from lib.screens.routes import loss
from lib.ui.icons import BIN, CROWN, DIE, NEXT, PENCIL, PEOPLE, PLAY, YES
from lib.ui.kit import ICONS
from lib.ui.menu import Menu, choice, command
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lib.ui.menu import Row

_naming = route("games.companion.pad.menus.naming.Naming")
_GOALS = (pgettext("a total", "highest"), pgettext("a total", "lowest"), _("down to 0"))
_GOAL_NOTES = (_("The highest total wins."), _("The lowest total wins."), _("Exactly 0 wins. Less: bust."))
_ANY, _COUNTDOWN_FROM = pgettext("how many", "any"), 501
_LETTERS = 22  # in a row


def _shows(icon: int, label: str, value: object, note: str, run: Callable[[], None]) -> Row:
    return command(icon, spread(label, str(value), _LETTERS), note, run)


class RulesEditor(Menu):
    name = "pad-rules"

    def enter(self, rules: bytes, taken: list[str], keep: Callable[[bytes], None]) -> None:
        """`keep` gets them after each change, or no bytes to delete them. `taken` are names in use."""
        self._rules, self._kept, self._taken, self._keep = unpack_rules(rules), rules, taken, keep
        self._handfuls = [NO_DICE]
        for dice in remembered.read(self.app.store, remembered.FAVOURITES):
            self._handfuls += [dice] * (dice not in self._handfuls)
        page(self.group, _("Own rules"), ICONS, PENCIL)
        self.build()

    def update(self) -> None:
        if self._rules.pack() != self._kept:
            self._kept = self._rules.pack()
            self._keep(self._kept)
        super().update()

    def rows(self) -> list[Row]:
        rules, is_plain = self._rules, self._rules.kind == PLAIN
        rows = [_shows(PENCIL, _("Name"), _(rules.name), _("As shown in Results."), self._ask_name)]
        if is_plain:
            label = pgettext("which total", "Winner")
            rows += [choice(CROWN, label, _GOALS[rules.goal], _GOAL_NOTES[rules.goal], self._change_goal)]
        rows.append(_shows(PLAY, _("Start at"), rules.start, _("Everyone's first total."), self._ask_start))
        if rules.goal != DOWN_TO_ZERO:
            rows.append(_shows(YES, _("End at"), rules.target, _("0 sets no target."), self._ask_target))
        if rules.kind != kinds.FARKLE:
            rows += [choice(NEXT, _("Rounds"), rules.rounds or _ANY, _("Then it ends."), self._change_rounds)]
        if is_plain:
            deals = _("yes") if rules.deals else _("no")
            dice = pgettext("dice or teams", "none") if rules.dice == NO_DICE else name_of(rules.dice, 13)
            rows.append(choice(PEOPLE, _("Dealer"), deals, _("A mark that goes round."), self._change_deals))
            rows.append(choice(DIE, _("Dice"), dice, _("One of your favourites."), self._change_dice))
        if is_plain and rules.dice != NO_DICE:
            rolls = _("push luck") if rules.rolls == PUSH_YOUR_LUCK else rules.rolls or _ANY
            rows.append(choice(DIE, _("Rolls"), rolls, _("How many in a turn?"), self._change_rolls))
        return rows + [command(BIN, _("Delete these rules"), _("Their results stay."), self._ask_to_delete)]

    def _ask_name(self) -> None:
        self.app.push(_naming, self._rules.name, self._taken, self._set_name)

    def _set_name(self, name: str) -> None:
        self._rules.name = name
        self.update()

    def _ask_start(self) -> None:
        lowest = 0 if self._rules.goal == DOWN_TO_ZERO else -MOST_TARGET
        self.app.push(ask_number, _("Start at"), self._rules.start, (lowest, MOST_TARGET), self._set_start)

    def _set_start(self, start: int) -> None:
        self._rules.start = _COUNTDOWN_FROM if self._rules.goal == DOWN_TO_ZERO and start < 2 else start
        self.update()

    def _ask_target(self) -> None:
        self.app.push(
            ask_number, _("End at"), self._rules.target, (-MOST_TARGET, MOST_TARGET), self._set_target
        )

    def _set_target(self, target: int) -> None:
        self._rules.target = target
        self.update()

    def _change_goal(self, step: int) -> None:
        rules = self._rules
        start = 0 if (rules.goal, rules.start) == (DOWN_TO_ZERO, _COUNTDOWN_FROM) else rules.start
        rules.goal = (rules.goal + step) % len(_GOALS)
        self._set_start(start)

    def _change_rounds(self, step: int) -> None:
        self._rules.rounds = (self._rules.rounds + step) % (kinds.MOST_ROUNDS + 1)

    def _change_deals(self, step: int) -> None:
        self._rules.deals = not self._rules.deals

    def _change_dice(self, step: int) -> None:
        rules, handfuls = self._rules, self._handfuls
        at = handfuls.index(rules.dice) if rules.dice in handfuls else 0
        rules.dice = handfuls[(at + step) % len(handfuls)]
        rules.rolls *= rules.dice != NO_DICE

    def _change_rolls(self, step: int) -> None:
        self._rules.rolls = (self._rules.rolls + step) % (PUSH_YOUR_LUCK + 1)

    def _ask_to_delete(self) -> None:
        text = _('The rules "{game}" will be gone for good.').format(game=_(self._rules.name))
        self.app.push(loss, _("Delete?"), text, _("delete"), self._delete)

    def _delete(self) -> None:
        self._keep(b"")
        self.app.pop()
