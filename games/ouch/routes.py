"""The ways to the code that is loaded only when it is needed, beyond those in the manifest."""

from lib.route import route

discard = route("games.ouch.screens.discard.Discard")
hint_reason = route("games.ouch.bot.hint.reason")
