"""The set-up of a game on the pad: a ready one or your own, and who plays."""

from __future__ import annotations

from games.companion.bases.table_setup import TableSetup
from games.companion.pad import MANIFEST, remembered, routes
from games.companion.pad.remembered import MOST_OWN_RULES, OWN_RULES, SET_UP
from games.companion.pad.scoring import rules as kinds
from games.companion.pad.scoring.presets import PRESETS
from games.companion.pad.scoring.rules import Rules, unpack_rules
from lib.core.keys import B
from lib.languages import N_, _, pgettext
from lib.route import route
from lib.ui.icons import DIE, PENCIL, PEOPLE, PLAY, YES
from lib.ui.menu import choice, command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.ui.menu import Row

_editor = route("games.companion.pad.menus.rules_editor.RulesEditor")
_OWN_NAMES = (
    N_("Own rules"), N_("Own rules 2"), N_("Own rules 3"),
    N_("Own rules 4"), N_("Own rules 5"), N_("Own rules 6"),
)  # fmt: skip
# An option's bit, icon and label, its words for off and for on, and a note.
_REAL = kinds.REAL_DICE, DIE, _("Dice"), _("device|real"), _("Who rolls them?")
_OUT = kinds.STRAIGHT_OUT, YES, _("Out"), _("double|straight"), _("Must a double end the leg?")
_OPEN = kinds.OPENING_500, PLAY, _("Open with"), _("any|500"), _("A seat's first score.")
_OPTIONS = {kinds.DARTS: [_OUT], kinds.FIVE_DICE: [_REAL], kinds.FARKLE: [_OPEN, _REAL]}


class PadSetup(TableSetup):
    """The games to choose from are the ready ones, and then one's own."""

    name = "pad-setup"
    manifest = MANIFEST
    start_note = _("Play with the choices below.")

    def recall(self) -> None:
        super().recall()
        store = self.app.store
        self.is_left_over = self.is_left_over and store.get(MANIFEST.entry)[routes.FLAGS_AT] > 0
        self._own = remembered.read(store, OWN_RULES)
        self._at = self._teams = self._options = 0
        for last in remembered.read(store, SET_UP):
            rules, names = unpack_rules(last[2:]), self._names()
            self.players, self._teams, self._options = last[0], last[1], rules.options
            self._at = names.index(rules.name) if rules.name in names else 0
        self._own_players = self.players

    def _team_counts(self) -> list[int]:
        return [0] + list(range(2, (self.players + 1) // 2 + 1))

    def _chosen_teams(self) -> int:
        return self._teams * (self._teams in self._team_counts())

    def _names(self) -> list[str]:
        return [preset[0].name for preset in PRESETS] + [unpack_rules(own).name for own in self._own]

    def _rules(self) -> Rules:
        own = self._at - len(PRESETS)
        rules = unpack_rules(self._own[own] if own >= 0 else PRESETS[self._at][0].pack())
        rules.options = sum([option[0] & self._options for option in _OPTIONS.get(rules.kind, [])])
        return rules

    def rows(self) -> list[Row]:
        """The game comes below New game, and the seats and own rules above the help."""
        rows, rules, is_own = super().rows(), self._rules(), self._at >= len(PRESETS)
        note = _("Your own rules.") if is_own else PRESETS[self._at][2]
        game = choice(PENCIL, pgettext("which", "Game"), _(rules.name), note, self._change_game)
        rows.insert(1 + self.is_unfinished(), game)
        late = self.seat_rows()
        if is_own:
            late.append(command(PENCIL, _("Change the rules"), _("Or rename or delete them."), self._edit))
        elif rules.kind != kinds.FIVE_DICE and len(self._own) < MOST_OWN_RULES:
            late.append(command(PENCIL, _("Make own rules"), _("Starting from this game's."), self._edit))
        return rows[:-1] + late + rows[-1:]

    def choices(self) -> list[Row]:
        rows = [self._option_row(*option) for option in _OPTIONS.get(self._rules().kind, [])]
        teams = self._chosen_teams()
        note = _("Seats 1 and {number} are partners.") if teams else _("Partners share a column.")
        value, note = teams or pgettext("dice or teams", "none"), note.format(number=1 + teams)
        return rows + [choice(PEOPLE, _("Teams"), value, note, self._change_teams)] * (self.players > 2)

    def _option_row(self, bit: int, icon: int, label: str, values: str, note: str) -> Row:
        def change(step: int) -> None:
            self._options ^= bit

        return choice(icon, label, values.split("|")[self._options & bit > 0], note, change)

    def change_players(self, step: int) -> None:
        super().change_players(step)
        self._own_players = self.players

    def _change_teams(self, step: int) -> None:
        counts = self._team_counts()
        self._teams = counts[(counts.index(self._chosen_teams()) + step) % len(counts)]

    def _change_game(self, step: int) -> None:
        self._at = (self._at + step) % (len(PRESETS) + len(self._own))
        self.players = (self._at < len(PRESETS) and PRESETS[self._at][1]) or self._own_players

    def _edit(self) -> None:
        rules, names = self._rules(), self._names()
        if self._at >= len(PRESETS):
            names.remove(rules.name)
        else:
            rules.name = next(name for name in _OWN_NAMES if name not in names)
        self.app.push(_editor, rules.pack(), names, self._keep)

    def _keep(self, rules: bytes) -> None:
        """In place of the chosen own rules, or as new ones. No bytes delete them."""
        own = self._at - len(PRESETS) if self._at >= len(PRESETS) else len(self._own)
        self._own = self._own[:own] + [rules] * bool(rules) + self._own[own + 1 :]
        self._at = len(PRESETS) + own if rules else 0
        remembered.write(self.app.store, OWN_RULES, self._own)

    def key(self, key: int) -> None:
        if key == B:
            self.app.play(MANIFEST)
        else:
            super().key(key)

    def start(self) -> None:
        from games.companion.pad.pad import fresh

        rules, teams = self._rules(), self._chosen_teams()
        self.begin(fresh(rules, self.players, teams).pack())
        remembered.write(self.app.store, SET_UP, [bytes((self.players, teams)) + rules.pack()])
