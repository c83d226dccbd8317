"""Pig, an old dice game, as the smallest whole example. docs/adding-a-game.md walks through it."""

from lib.manifest import Manifest
from lib.route import route

MANIFEST = Manifest(
    "pig",
    "Pig",
    __name__,
    setup=route("games.pig.setup.PigSetup"),
    play=route("games.pig.play.Play"),
    scores=route("games.pig.scores.Scores"),
    rules=route("games.pig.rules.Pig"),
    bot=route("games.pig.bot.think"),
    players=(2, 4),
    options=(bytes((30,)), bytes((50,)), bytes((100,))),  # the score that wins
)
