"""The ways to the code that is loaded only when it is needed, beyond those in the manifest."""

from lib.route import route

actions_menu = route("games.flower_shower.screens.actions_menu.ActionsMenu")
all_sheets = route("games.flower_shower.screens.all_sheets.AllSheets")
typed_dice = route("games.flower_shower.screens.typed_dice.TypedDice")
own_gardens = route("games.flower_shower.garden.own_gardens.OwnGardens")
editor = route("games.flower_shower.garden.editor.Editor")
review = route("games.flower_shower.ending.review.ReviewScreen")
finished_sheets = route("games.flower_shower.ending.finished_sheets.FinishedSheets")
slips = route("games.flower_shower.ending.slips.Slips")
hint_reason = route("games.flower_shower.bot.hint.reason")
