"""All that the pad saves: the sheet, what has been undone, and the dice. docs/saves.md has the format."""

from __future__ import annotations

from games.companion.pad import MANIFEST
from games.companion.pad.rolling.handful import NO_DICE
from games.companion.pad.rolling.tray import Tray
from games.companion.pad.scoring import events, farkle, rules
from games.companion.pad.scoring.rules import FARKLE, FIVE_DICE, PUSH_YOUR_LUCK, REAL_DICE, Rules
from games.companion.pad.scoring.sheet import MOST_CELL, Sheet
from games.companion.parts.storing import write_game
from lib.languages import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from games.companion.pad.scoring.events import Event
    from lib.saves.store import Store

FORMAT = 3
_RULES_AT = 10
_TRAY_AT = _RULES_AT + rules.SIZE
_LONG_LOG, _FULL_LOG = 1900, 3000  # bytes; a long one is shortened if it can be
_MOST_REDONE = 24


def fresh(rules: Rules, people: int, teams: int = 0, dealer: int = 0) -> Pad:
    pad = Pad()
    pad.sheet, pad.rules, pad.has_begun = Sheet(rules, people, teams, dealer), rules, True
    pad.page = pad.main_page()
    if rules.dice != NO_DICE:
        pad.tray.take(rules.dice)
    return pad


class Pad:
    """With nothing saved it is two dice, and a blank sheet for two."""

    PAGES = ("dice", "card", "farkle", "scores", "history", "result", "sums")

    page, seat = "dice", 0  # the seat that has the cursor, or the dice
    has_begun = False  # as a game; dice alone leave nothing to continue

    def __init__(self, data: bytes = b"", *leaves: bytes) -> None:
        """`leaves` are those of the log that are full, and saved by themselves."""
        self.undone: list[Event] = []  # what Redo puts back, the last first
        self._saved = [data] + list(leaves) if data else None
        if not data:
            self.rules, self.tray = Rules(), Tray()
            self.sheet = Sheet(self.rules, 2)
            return
        self.rules, self.tray = rules.unpack_rules(data[_RULES_AT:_TRAY_AT]), Tray(data, _TRAY_AT)
        form, page, dice_page, people, teams, dealer, seat, flags, full, length = data[:_RULES_AT]
        start, end = _TRAY_AT + self.tray.size, _TRAY_AT + self.tray.size + length
        if (form, full) != (FORMAT, len(leaves)) or page >= len(self.PAGES) or flags > 3 or end > len(data):
            raise ValueError("damaged")
        self.sheet = Sheet(self.rules, people, teams, dealer, list(leaves) + [data[start:end]])
        self.page, self.seat, self.has_begun = self.PAGES[page], seat, flags & 1 > 0
        self.undone += events.unpack([data[end:]])
        if not (
            seat < len(self.sheet.cells) and dice_page == self.PAGES.index(self.dice_page())
            and self.page in (self.main_page(), self.dice_page(), "scores", "history", "sums")
            and (self.rules.kind not in (FIVE_DICE, FARKLE) or self.tray.dice == self.rules.dice)
        ):  # fmt: skip
            raise ValueError("damaged")

    def pack(self) -> bytes:
        sheet, pages, undone = self.sheet, self.PAGES, [events.pack(*event) for event in self.undone]
        people, teams, dealer = sheet.set_up
        head = [FORMAT, pages.index(self.page), pages.index(self.dice_page()), people, teams, dealer]
        head += [self.seat, int(self.has_begun), len(sheet.log) - 1, len(sheet.log[-1])]
        return b"".join([bytes(head), self.rules.pack(), self.tray.pack(), sheet.log[-1]] + undone)

    def pieces(self) -> list[bytes]:
        return [self.pack()] + self.sheet.log[:-1]

    def save(self, store: Store) -> None:
        """As the game in play."""
        saved = self.pieces()
        write_game(store, MANIFEST.entry, saved, self._saved)
        store.offer(MANIFEST.key, self.has_begun)
        self._saved = saved

    def dice_page(self) -> str:
        """What the home menu's card opens."""
        if self.sheet.is_over:
            return "result"
        if self.rules.kind == FARKLE:
            return "scores" if self.rules.options & REAL_DICE else "farkle"
        return "card" if self.rules.kind == FIVE_DICE else "dice"

    def main_page(self) -> str:
        """Where a turn begins."""
        is_written = self.has_begun and self.rules.dice == NO_DICE and not self.sheet.is_over
        return "scores" if is_written else self.dice_page()

    @property
    def players(self) -> int:
        return self.sheet.people

    def seat_people(self, names: list[str], faces: list[int]) -> None:
        """Gives the columns `names` and `faces`. A team is such as "Ada+Ben", or with a guest, a number."""
        columns = len(self.sheet.cells)
        self.names, self.faces = names[:columns], faces[:columns]
        for team in [range(seat, len(names), columns) for seat in range(columns)]:
            if all(faces[person] for person in team):
                self.names[team[0]] = "+".join([names[person][: 9 // len(team) - 1] for person in team])
            elif len(team) > 1:
                self.names[team[0]] = _("Team {number}").format(number=team[0] + 1)

    def totals(self) -> list[int]:
        """For each person. The members of a team share their column's."""
        totals = self.sheet.totals
        return [totals[person % len(totals)] for person in range(self.players)]

    def winners(self) -> list[int]:
        sheet = self.sheet
        return [person for person in range(sheet.people) if person % len(sheet.cells) in sheet.winners]

    def why_not(self, event: Event) -> str:
        from games.companion.pad.scoring.refusals import why_not

        if self.sheet.size() > _FULL_LOG and event[0] != events.FINISH:
            return _("The sheet is full.")
        return why_not(self.sheet, event) if event[1] < len(self.sheet.cells) else _("There is no such seat.")

    def add(self, event: Event) -> str:
        """Returns why it is refused, or "" once it is written."""
        sheet = self.sheet
        if refusal := self.why_not(event):
            return refusal
        self.undone, self.has_begun = [], True
        self._write(event)
        is_plain = not (sheet.is_over or sheet.last_turns or sheet.plays_on or sheet.cards)
        if sheet.size() > _LONG_LOG and event[0] == events.SCORE and is_plain:
            from games.companion.pad.scoring.copying import shorten

            shorten(sheet)
        return ""

    def _write(self, event: Event) -> None:
        self.sheet.add(event)
        if events.is_turn(event[0]) or event[0] == events.MOON or self.seat not in self.sheet.playing:
            self._pass_on()
        elif event[0] != events.FINISH and not self.sheet.may_write(self.seat):
            self.seat = self.sheet.due()

    def _pass_on(self) -> None:
        self.seat = self.sheet.due()
        if self.rules.rolls:
            self.tray.end_turn()

    def turn_points(self) -> int:
        """What the turn's dice have scored so far, in a game of pushing your luck."""
        held = farkle.worth(self.tray.newly_held()) if self.rules.kind == FARKLE else 0
        return min(max(0, self.tray.pot + held), MOST_CELL)

    def why_no_roll(self) -> str:
        if self.rules.rolls and not self.sheet.may_write(self.seat):
            return _("It is not this seat's turn.")
        return "" if self.tray.free() or self.rules.rolls == PUSH_YOUR_LUCK else _("All dice are held.")

    def roll(self, roll_die: Callable[[int], int]) -> list[int]:
        """Returns the dice that have rolled. Whoever pushes their luck with all set aside rolls all again."""
        tray, is_pushing = self.tray, self.rules.rolls == PUSH_YOUR_LUCK
        free = tray.free() or list(range(len(tray.faces)))
        faces = [roll_die(tray.sides[die]) for die in free]
        if is_pushing:
            tray.pot = min(self.turn_points() + sum(faces) * (self.rules.kind != FARKLE), MOST_CELL)
        tray.held *= len(free) < len(tray.faces)
        tray.counted, self.undone = tray.held * is_pushing, []
        tray.land(faces)
        return free

    def can_undo(self) -> bool:
        """Never across a roll that is part of a turn."""
        kind = self.sheet.latest[0]
        is_rolled = self.rules.rolls > 0 and self.tray.turn_rolls > 0
        return kind not in (events.ROUND, events.COPIED_ROUND) and not (events.is_turn(kind) and is_rolled)

    def undo(self) -> None:
        sheet = self.sheet
        kind, seat = sheet.latest[:2]
        self.undone = (self.undone + [sheet.latest] * (kind != events.FINISH))[-_MOST_REDONE:]
        sheet.play(events.without_last(sheet.log, sheet.latest))
        if events.is_turn(kind):
            self.seat = seat
            if self.rules.rolls:
                self.tray.resume_turn()
        elif not sheet.may_write(self.seat):
            self.seat = sheet.due()

    def redoes(self) -> str:
        """What the last undo took, if `redo` can put that back."""
        if not self.undone or self.why_not(self.undone[-1]):
            return ""
        kind, seat, value, _row = self.undone[-1]
        words = {
            events.CORRECT: _("Undone: {name}'s correction"),
            events.MOON: _("Undone: {name}'s moon"),
            events.LEAVE: _("Undone: {name} leaving"),
            events.COME_BACK: _("Undone: {name}'s return"),
            events.JOIN: _("Undone: someone joining"),
            events.DEAL: _("Undone: {name} dealing"),
            events.PLAY_ON: _("Undone: playing on"),
        }.get(kind, _("Undone: {name}'s {what}"))
        what = self.sheet.cards[seat].names[kind - events.BOX] if kind >= events.BOX else value
        return words.format(name=self.names[seat], what=what)

    def redo(self) -> None:
        self._write(self.undone.pop())
