"""The ways to the screens that belong to no game."""

from lib.route import route

home = route("lib.screens.home.Home")
pause = route("lib.screens.pause.Pause")
help_pages = route("lib.screens.help.Help")
notice = route("lib.screens.dialogs.Notice")
question = route("lib.screens.dialogs.Question")
loss = route("lib.screens.loss.Loss")
paused_games = route("lib.paused.screen.PausedGames")
trouble = route("lib.screens.trouble.Trouble")
results = route("lib.screens.results.Results")
result_page = route("lib.screens.result_page.ResultPage")
settings = route("lib.screens.settings.Settings")
erasing = route("lib.screens.saving.erasing.Erasing")
