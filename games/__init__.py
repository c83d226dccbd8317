"""Everything that can be played, in the home menu's order. docs/adding-a-game.md says how to add one."""

from lib.manifest import listed

MENU = (
    listed("games.flower_shower"),
    listed("games.ouch"),
    listed("games.companion"),
    listed("games.companion.pad"),
    listed("games.companion.paper"),
    listed("games.companion.cards"),
)
