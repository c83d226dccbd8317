"""What SELECT offers on the pad. It shows only what this game uses."""

from __future__ import annotations

from games.companion.pad import MANIFEST, routes
from games.companion.pad.rolling.handful import NO_DICE
from games.companion.pad.scoring import events
from games.companion.pad.scoring.rules import FARKLE, PLAIN
from games.companion.pad.scribe import as_saved
from games.companion.routes import large_totals
from lib.core.keys import SELECT
from lib.people.roster import sit_down
from lib.ui.icons import CHART, CROWN, DIE, HEART, NEXT, NO, PENCIL, PEOPLE, PLAY, SCREEN, YES, badge
from lib.ui.menu import Menu, choice, command
from lib.ui.page import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lib.ui.menu import Row


class PadMore(Menu):
    name = "pad-more"
    closing_key = SELECT

    def enter(self) -> None:
        self._scribe = as_saved(self.app)
        self._pad = self._scribe.pad
        page(self.group, self._pad.rules.name or MANIFEST.title)
        self.build()

    def _change_row(self, icon: int, label: str, note: str, change: Callable[[], object]) -> Row:
        def run() -> None:
            change()
            self._scribe.turn_to(self._pad.main_page())

        return command(icon, label, note, run)

    def _page_row(self, icon: int, label: str, note: str, page: str) -> Row:
        def turn() -> None:
            if not self._pad.has_begun:
                sit_down(self.app.store, MANIFEST.key)
            self._scribe.turn_to(page)

        return command(icon, label, note, turn)

    def _event_rows(self, icon: int, label: str, note: str, kind: int, value: int = 0) -> list[Row]:
        """None, if the sheet would refuse it."""
        event = events.event(kind, self._pad.seat, value)
        row = self._change_row(icon, label, note, lambda: self._pad.add(event))
        return [] if self._pad.why_not(event) else [row]

    def _other_page(self) -> list[Row]:
        pad, rules = self._pad, self._pad.rules
        if pad.page == "farkle":
            return [self._page_row(PENCIL, "Other amount", "For your house rules.", "scores")]
        if pad.page == "dice":
            lose = self._event_rows(NO, "Lose the turn", "Write 0, and pass the dice.", events.SCORE)
            scores = self._page_row(PENCIL, "Scores", "Write down a score.", "scores")
            return lose * (pad.tray.pot > 0) + [scores]
        has_dice = rules.dice != NO_DICE or not rules.has_end()
        if pad.page == "scores" != pad.dice_page() and rules.kind in (PLAIN, FARKLE) and has_dice:
            return [self._page_row(DIE, "Dice", "Roll the dice.", pad.dice_page())]
        return []

    def rows(self) -> list[Row]:
        app, scribe, pad, sheet = self.app, self._scribe, self._pad, self._pad.sheet
        sums = self._page_row(CHART, "Sums so far", "Beside what is expected.", "sums")
        last = [sums] if pad.page == "dice" else []
        new_game = [command(PLAY, "New game", "Who plays, and what.", lambda: app.go(routes.setup))]
        if not pad.has_begun:
            return self._other_page() + new_game + last
        rows = [self._change_row(YES, "Redo", scribe.words_for_undone(), pad.redo)] * pad.can_redo()
        rows += self._event_rows(NEXT, "Play on", "For one more round.", events.PLAY_ON, sheet.written)
        moon = f"{scribe.names[pad.seat]} 0, the others 26."
        rows += self._event_rows(HEART, "Shoot the moon", moon, events.MOON)
        rows += self._other_page()
        rows.append(command(SCREEN, "Large totals", "To read across the table.", self._show_totals))
        rows.append(self._page_row(PENCIL, "Whole sheet", "See or correct any score.", "history"))
        if sheet.written:
            rows += self._event_rows(CROWN, "End the game", "See who has won.", events.FINISH)
        else:
            rows.append(command(CROWN, "End the game", "With no score, no result.", scribe.put_away))
        rows += [self._change_row(NO, "Undo", "Take the last thing back.", pad.undo)] * pad.can_undo()
        if sheet.is_over:
            return rows
        rows.append(command(PEOPLE, "Players", "Someone joins or leaves.", lambda: app.go(routes.players)))
        if pad.rules.deals:
            name = scribe.names[sheet.dealer]
            rows.append(choice(badge(sheet.dealer), "Deals", name, "For this round.", self._change_dealer))
        return rows + last + new_game

    def _show_totals(self) -> None:
        self.app.replace(large_totals, self._scribe.names, self._scribe.faces, self._pad.sheet.totals)

    def _change_dealer(self, step: int) -> None:
        pad, seats = self._pad, self._pad.sheet.playing
        dealer = seats[(seats.index(pad.sheet.dealer) + step) % len(seats)]
        if pad.sheet.latest[0] == events.DEAL:  # passing it round the table is one change
            pad.undo()
        pad.add(events.event(events.DEAL, dealer))
        self._scribe.save()
        self.index = [row[1] for row in self.rows()].index("Deals")  # Undo and Redo come and go
