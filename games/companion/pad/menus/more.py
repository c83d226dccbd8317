"""What SELECT offers on the pad. It shows only what this game uses."""

from __future__ import annotations

from games.companion.bases.more import More
from games.companion.pad import MANIFEST
from games.companion.pad.pad import Pad
from games.companion.pad.rolling.handful import NO_DICE
from games.companion.pad.routes import put_away, turn_to
from games.companion.pad.scoring import events
from games.companion.pad.scoring.rules import FARKLE, PLAIN
from games.companion.parts.storing import read_game
from lib.core.keys import SELECT, B
from lib.languages import _
from lib.people.roster import sit_down
from lib.people.seating import Seating
from lib.route import route
from lib.ui.icons import CHART, CROWN, DIE, HEART, NEXT, NO, PENCIL, PEOPLE, PLAY, badge
from lib.ui.menu import choice, command

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from lib.ui.menu import Row

_setup = route("games.companion.pad.menus.setup.PadSetup")
_players = route("games.companion.pad.menus.players.Players")


class PadMore(More):
    """It takes the place of the page, and reads the pad that the page has saved."""

    name = "pad-more"
    game: Pad

    def enter(self) -> None:  # type: ignore[override]
        store = self.app.store
        pad = Pad(*read_game(store, MANIFEST.entry))
        table = Seating(store, bytes(pad.players), MANIFEST.key)
        pad.seat_people(table.names, table.faces)
        super().enter(pad, pad, _(pad.rules.name or MANIFEST.title))

    def key(self, key: int) -> None:
        if key in (B, SELECT):
            self.uncovered()
        else:
            super().key(key)

    def uncovered(self) -> None:
        self.app.play(MANIFEST)

    def answers(self, icon: int, label: str, note: str, method: Callable[..., object], *args: object) -> Row:
        def run() -> None:
            method(*args)
            turn_to(self.app, self.game, self.game.main_page())

        return command(icon, label, note, run)

    def _page_row(self, icon: int, label: str, note: str, page: str) -> Row:
        def turn() -> None:
            if not self.game.has_begun:
                sit_down(self.app.store, MANIFEST.key)
            turn_to(self.app, self.game, page)

        return command(icon, label, note, turn)

    def _event_rows(self, icon: int, label: str, note: str, kind: int, value: int = 0) -> list[Row]:
        """None, if the sheet would refuse it."""
        event = events.event(kind, self.game.seat, value)
        return [] if self.game.why_not(event) else [self.answers(icon, label, note, self.game.add, event)]

    def _other_page(self) -> list[Row]:
        pad, rules = self.game, self.game.rules
        if pad.page == "farkle":
            return [self._page_row(PENCIL, _("Other amount"), _("For your house rules."), "scores")]
        if pad.page == "dice":
            lose = self._event_rows(NO, _("Lose the turn"), _("Write 0, and pass the dice."), events.SCORE)
            scores = self._page_row(PENCIL, _("Scores"), _("Write down a score."), "scores")
            return lose * (pad.tray.pot > 0) + [scores]
        has_dice = rules.dice != NO_DICE or not rules.has_end()
        if pad.page == "scores" != pad.dice_page() and rules.kind in (PLAIN, FARKLE) and has_dice:
            return [self._page_row(DIE, _("Dice"), _("Roll the dice."), pad.dice_page())]
        return []

    def rows(self) -> list[Row]:
        app, pad, sheet = self.app, self.game, self.game.sheet
        sums = self._page_row(CHART, _("Sums so far"), _("Beside what is expected."), "sums")
        last = [sums] * (pad.page == "dice")
        new_game = [command(PLAY, _("New game"), _("Who plays, and what."), lambda: app.go(_setup))]
        if not pad.has_begun:
            return self._other_page() + new_game + last
        rows, moon = self.redo_rows(), _("{name} 0, the others 26.").format(name=pad.names[pad.seat])
        rows += self._event_rows(NEXT, _("Play on"), _("For one more round."), events.PLAY_ON, sheet.written)
        rows += self._event_rows(HEART, _("Shoot the moon"), moon, events.MOON)
        rows += self._other_page() + [self.large_totals(sheet.totals)]
        rows.append(self._page_row(PENCIL, _("Whole sheet"), _("See or correct any score."), "history"))
        if sheet.written:
            rows += self._event_rows(CROWN, _("End the game"), _("See who has won."), events.FINISH)
        else:
            rows.append(
                command(CROWN, _("End the game"), _("With no score, no result."), lambda: put_away(app))
            )
        rows += self.undo_rows()
        if sheet.is_over:
            return rows
        rows.append(command(PEOPLE, _("Players"), _("Someone joins or leaves."), lambda: app.go(_players)))
        deals = choice(
            badge(sheet.dealer), _("Deals"), pad.names[sheet.dealer], _("For this round."), self._deal
        )
        return rows + [deals] * pad.rules.deals + last + new_game

    def _deal(self, step: int) -> None:
        pad, seats = self.game, self.game.sheet.playing
        dealer = seats[(seats.index(pad.sheet.dealer) + step) % len(seats)]
        if pad.sheet.latest[0] == events.DEAL:  # passing it round the table is one change
            pad.undo()
        pad.add(events.event(events.DEAL, dealer))
        pad.save(self.app.store)
        self.index += len(self.rows()) - len(self.shown)  # Undo and Redo come and go
