"""The ways to the screens that all modes share."""

from lib.route import route

amend = route("games.companion.screens.amend.Amend")
ask_number = route("games.companion.screens.ask_number.AskNumber")
correct_totals = route("games.companion.screens.correct_totals.CorrectTotals")
corrected = route("games.companion.screens.corrected.Corrected")
finished = route("games.companion.screens.finished.Finished")
large_totals = route("games.companion.screens.large_totals.LargeTotals")
