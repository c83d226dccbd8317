"""The ways to the screens that all modes share."""

from lib.route import route

ask_number = route("games.companion.screens.ask_number.AskNumber")
correct_totals = route("games.companion.screens.correct_totals.CorrectTotals")
correcting = route("games.companion.screens.correcting.Correcting")
finished = route("games.companion.screens.finished.Finished")
large_totals = route("games.companion.screens.large_totals.LargeTotals")
shelf = route("games.companion.shelf.Shelf")
result_page = route("lib.screens.result_page.ResultPage")
