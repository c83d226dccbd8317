"""The ways to the screens that all modes share, and to the page that a mode left open."""

from __future__ import annotations

from lib.route import route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.app import App
    from lib.ui.screen import AnyRoute, Screen

amend = route("games.companion.screens.amend.Amend")
ask_number = route("games.companion.screens.ask_number.AskNumber")
correct_totals = route("games.companion.screens.correct_totals.CorrectTotals")
corrected = route("games.companion.screens.corrected.Corrected")
finished = route("games.companion.screens.finished.Finished")
large_totals = route("games.companion.screens.large_totals.LargeTotals")


def left_open(app: App, key: str, at: int, pages: list[AnyRoute]) -> Screen:
    """The page whose number is byte `at` of a save. That page finds out whether the save is sound."""
    saved = app.store.get(key)
    page: Screen = pages[saved[at] % len(pages) if len(saved) > at else 0]()(app)
    return page
