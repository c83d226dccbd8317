"""What is seen and heard at each point of a turn. The game and the lesson each decide what comes when."""

from __future__ import annotations

from games.flower_shower.garden import CLOVER
from games.flower_shower.houses import IGNORE, NUDGE
from games.flower_shower.rules import LINE_MASK
from games.flower_shower.sheet import PERFECT
from games.flower_shower.views import preview, sounds, tiles
from games.flower_shower.views.watering import water
from lib.core.lights import HUES
from lib.core.sound import RATTLE
from lib.game import CHANCE
from lib.languages import _
from lib.match import HUMAN
from lib.people.faces import GLAD, GLUM
from lib.play.reactions import LUCK, MISHAP, reaction

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from games.flower_shower.rules import FlowerShower
    from games.flower_shower.views.desk import Desk
    from lib.core.app import App


def has_won_bonus(state: FlowerShower) -> bool:
    """With the latest write, and in time to use it."""
    line, seat = state.last_write & LINE_MASK, state.last_seat
    first, later = line - line % 3, range(_turn_of_latest_write(state), state.garden.turns)
    is_won = line < CLOVER and sum(state.sheets[seat].points[first : first + 3]) == 3 * PERFECT
    return is_won and any(state.players == 1 or turn % state.players != seat for turn in later)


def _about(bonus: int) -> str:
    if bonus == NUDGE:
        return _("It adds 1, or takes 1 away")
    return _("It leaves one die out") if bonus == IGNORE else _("It rerolls your light die")


def _turn_of_latest_write(state: FlowerShower) -> int:
    """From 1. The rules have gone on to the next turn if it was the last write of its own."""
    return state.turn + (state.actor >= 0)


class Scenes:
    def __init__(self, app: App, desk: Desk, on_rest: Callable[[], None]) -> None:
        """`on_rest` is called at the end of each animation."""
        self._app, self._desk, self._on_rest = app, desk, on_rest

    def _turn_to(self, state: FlowerShower, seat: int, turn: int, tip: str = "") -> None:
        active = (turn - 1) % state.players
        self._desk.show(state, seat, turn, tip)
        self._app.lights.turn(seat, state.players)
        self._app.lights.mark(active, state.players, HUES[active])

    def waiting(self, state: FlowerShower, watcher: int) -> None:
        """Before a roll, or before another person's write. It shows the sheet of the seat `watcher`."""
        desk = self._desk
        self._turn_to(state, watcher, state.turn + 1)
        desk.dice.show(state, watcher)
        if state.actor != CHANCE:
            words = _("{name}'s turn to write")
        else:
            words = _("Time to roll") if watcher == state.seat else _("{name} rolls next")
        desk.say(words.format(name=desk.names[state.seat]))

    def handing_over(self, state: FlowerShower) -> None:
        self._desk.lay_card(
            self._desk.names[state.seat], _("rolls") if state.actor == CHANCE else _("writes")
        )
        self._app.sound.play(sounds.YOUR_TURN)

    def rolling(self, state: FlowerShower, die: int, tip: str = "") -> Iterator[int]:
        """One of `state.dice`, or ALL, tumbles to the face that it already has. The tip lands with it."""
        self._app.sound.play(RATTLE)
        self.writing(state)
        self._desk.say("")
        yield from self._desk.dice.tumble(die)
        self._desk.dice.show(state, state.seat, 0, state.number())
        self._desk.lay_tip(tip)
        yield 40
        self._on_rest()

    def writing(self, state: FlowerShower, tip: str = "") -> None:
        self._turn_to(state, state.seat, state.turn + 1, tip)

    def thinking(self, state: FlowerShower) -> None:
        self.writing(state)
        self._desk.dice.show(state, state.seat, 0, state.number())
        self._desk.say(_("{name} is thinking...").format(name=self._desk.names[state.seat]))

    def watering(self, state: FlowerShower) -> Iterator[int]:
        """The latest write is acted out."""
        app, has_won = self._app, has_won_bonus(state)
        yield from water(self._desk, app.sound, state.sheets[state.last_seat], state.last_write & LINE_MASK)
        self._desk.show_scores(state, _turn_of_latest_write(state))
        yield 300 if has_won else 30
        self._on_rest()
        if has_won:
            app.sound.play(sounds.PRIZE)
            app.lights.blink(HUES[state.last_seat], 2)

    def result(self, state: FlowerShower, kind: int = HUMAN) -> None:
        """What the latest write did. `kind` is its seat's: a rival shows how it takes its points."""
        desk, seat, line = self._desk, state.last_seat, state.last_write & LINE_MASK
        sheet = state.sheets[seat]
        number, points = sheet.latest(line), sheet.points_of(line)
        self._turn_to(state, seat, _turn_of_latest_write(state))
        desk.dice.show(state, seat, state.last_write, number)
        desk.say(preview.after(sheet, line))
        if points and kind != HUMAN:
            desk.pull_face(GLAD if points > 0 else GLUM)
            desk.say("%+d  %s" % (points, reaction(kind, LUCK if points > 0 else MISHAP, state.turn)))
        if has_won_bonus(state):
            bonus = state.garden.bonuses[line // 3]
            desk.lay_bonus(tiles.BONUS + bonus)
            desk.say(_about(bonus), True)
