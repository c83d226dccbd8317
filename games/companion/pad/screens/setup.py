"""The set-up of a game on the pad: a ready one or your own, and who plays."""

from __future__ import annotations

from games.companion import routes
from games.companion.pad import MANIFEST
from games.companion.pad.rolling.favourites import read_favourites
from games.companion.pad.rolling.handful import NO_DICE, name_of
from games.companion.pad.scoring.house_rules import (
    DOWN_TO_ZERO,
    MOST_ROUNDS,
    MOST_TARGET,
    PUSH_YOUR_LUCK,
    Rules,
    unpack_rules,
)
from games.companion.pad.scoring.presets import PRESETS
from games.companion.pad.scoring.score_pad import ScorePad, fresh
from games.companion.parts.last_game import WORDS, LastGame
from lib.core.keys import B
from lib.play.new_game import NewGame
from lib.ui.icons import CROWN, DIE, NEXT, PENCIL, PEOPLE, PLAY, YES
from lib.ui.menu import choice, command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lib.ui.menu import Row

_OWN = "Own rules"
_GOALS = ("highest", "lowest", "down to 0")
_GOAL_NOTES = ("The highest total wins.", "The lowest total wins.", "Exactly 0 wins. Less: bust.")
_COUNTDOWN_FROM = 501
_LETTERS = 22  # in a row


def _last_rules(saved: bytes) -> Rules:
    return unpack_rules(saved[1:] if saved else PRESETS[0][0].pack())


class PadSetup(NewGame):
    """Changing any rule of a ready set-up makes it one's own, which then comes after the ready ones."""

    name = "pad-setup"
    manifest = MANIFEST
    start_note, last_note, players_note, help_label, help_note = WORDS
    start_note = "Play with the choices below."

    def recall(self) -> None:
        self._last = LastGame(self.app, MANIFEST)
        self.players = self._last.players
        store = self.app.store
        self._rules = store.read("pad-setup", _last_rules)
        self._own = store.read("pad-own", lambda saved: saved and unpack_rules(saved).pack())
        self._own_players, self._favourites = self.players, read_favourites(store)
        self._last.is_left_over = self._last.is_left_over and bool(store.read("pad", ScorePad).has_begun)

    def is_unfinished(self) -> bool:
        return self._last.is_unfinished

    def has_last_game(self) -> bool:
        return self._last.exists()

    def show_last_game(self) -> None:
        self._last.show()

    def at_stake(self) -> str:
        return super().at_stake() or self._last.at_stake()

    def rows(self) -> list[Row]:
        rows, name = super().rows(), self._rules.name
        notes = [note for rules, _, note in PRESETS if rules.name == name] or ["As you have set them below."]
        at = [row[1] for row in rows].index("New game") + 1
        return rows[:at] + [choice(PENCIL, "Game", name, notes[0], self._change_game)] + rows[at:]

    def choices(self) -> list[Row]:
        rules = self._rules
        rolls = "push luck" if rules.rolls == PUSH_YOUR_LUCK else rules.rolls or "any"
        dice = "none" if rules.dice == NO_DICE else name_of(rules.dice, 13)
        rows = [
            choice(CROWN, "Winner", _GOALS[rules.goal], _GOAL_NOTES[rules.goal], self._change_goal),
            self._number_row(PLAY, "Start at", rules.start, "Everyone's first total.", self._set_start),
        ]
        if rules.goal != DOWN_TO_ZERO:
            rows.append(self._number_row(YES, "End at", rules.target, "0 sets no target.", self._set_target))
        rows += [
            choice(NEXT, "Rounds", rules.rounds or "any", "It ends after so many.", self._change_rounds),
            choice(
                PEOPLE,
                "Dealer",
                "yes" if rules.deals else "no",
                "A mark that goes round.",
                self._change_deals,
            ),
            choice(DIE, "Dice", dice, "One of your favourites.", self._change_dice),
            choice(DIE, "Rolls", rolls, "How many in a turn?", self._change_rolls),
        ]
        return self.seat_rows() + rows

    def _number_row(self, icon: int, label: str, value: int, note: str, give: Callable[[int], None]) -> Row:
        def ask() -> None:
            lowest = 1 if self._rules.goal == DOWN_TO_ZERO else -MOST_TARGET
            self.app.push(routes.ask_number, label, value, (min(0, lowest), MOST_TARGET), give)

        return command(icon, label + " " * (_LETTERS - len(label) - len(str(value))) + str(value), note, ask)

    def change_players(self, step: int) -> None:
        super().change_players(step)
        self._own_players = self.players

    def _change_game(self, step: int) -> None:
        games = [(rules.pack(), players) for rules, players, _ in PRESETS] + [(self._own, 0)] * bool(
            self._own
        )
        places = [at for at, game in enumerate(games) if game[0] == self._rules.pack()] or [0]
        rules, players = games[(places[0] + step) % len(games)]
        self._rules, self.players = unpack_rules(rules), players or self._own_players

    def _make_own(self) -> None:
        rules = self._rules
        if rules.goal == DOWN_TO_ZERO and rules.start < 1:
            rules.start = _COUNTDOWN_FROM
        rules.name = _OWN
        self._own = rules.pack()
        self.app.store.put("pad-own", self._own)

    def _set_start(self, start: int) -> None:
        self._rules.start = start
        self._make_own()
        self.update()

    def _set_target(self, target: int) -> None:
        self._rules.target = target
        self._make_own()
        self.update()

    def _change_goal(self, step: int) -> None:
        rules = self._rules
        if rules.goal == DOWN_TO_ZERO and rules.start == _COUNTDOWN_FROM:
            rules.start = 0
        rules.goal = (rules.goal + step) % len(_GOALS)
        self._make_own()

    def _change_rounds(self, step: int) -> None:
        self._rules.rounds = (self._rules.rounds + step) % (MOST_ROUNDS + 1)
        self._make_own()

    def _change_deals(self, step: int) -> None:
        self._rules.deals = not self._rules.deals
        self._make_own()

    def _change_dice(self, step: int) -> None:
        rules, handfuls = self._rules, [NO_DICE]
        for dice in self._favourites:
            handfuls += [dice] * (dice not in handfuls)
        at = handfuls.index(rules.dice) if rules.dice in handfuls else 0
        rules.dice = handfuls[(at + step) % len(handfuls)]
        rules.rolls *= rules.dice != NO_DICE
        self._make_own()

    def _change_rolls(self, step: int) -> None:
        rules = self._rules
        rules.rolls = (rules.rolls + step) % (PUSH_YOUR_LUCK + 1)
        if rules.rolls and rules.dice == NO_DICE:
            rules.dice = self._favourites[0]
        self._make_own()

    def key(self, key: int) -> None:
        if key == B:
            self.app.play(MANIFEST)
        else:
            super().key(key)

    def start(self) -> None:
        self._last.replace(self.players, self._rules.pack(), fresh(self.players, self._rules))
        self.app.play(MANIFEST)
