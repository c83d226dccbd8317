"""The ways to the screens of a challenge."""

from lib.route import route

lobby = route("games.flower_shower.challenge.lobby.Lobby")
code_entry = route("games.flower_shower.challenge.code_entry.CodeEntry")
standings = route("games.flower_shower.challenge.standings.Standings")
