"""The ways to the code that is loaded only when it is needed, beyond those in the manifest."""

from lib.route import route

actions_menu = route("games.flower_shower.screens.actions_menu.ActionsMenu")
all_sheets = route("games.flower_shower.screens.all_sheets.AllSheets")
typed_dice = route("games.flower_shower.screens.typed_dice.TypedDice")
own_gardens = route("games.flower_shower.editor.own_gardens.OwnGardens")
editor = route("games.flower_shower.editor.edit_garden.Editor")
review = route("games.flower_shower.review.summary.ReviewScreen")
finished_sheets = route("games.flower_shower.review.finished_sheets.FinishedSheets")
slips = route("games.flower_shower.review.slips.Slips")
hint_reason = route("games.flower_shower.bot.hint.reason")
