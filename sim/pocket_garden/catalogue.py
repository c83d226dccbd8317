"""The games that the device plays itself, as their manifests describe them."""

from games import MENU
from lib.manifest import Manifest

PLAYED = {game.key: game for game in MENU if isinstance(game, Manifest) and game.rules}
"""By key in the save."""


def command_name(game: Manifest) -> str:
    """As in commands and JSON, such as "flower-shower"."""
    return game.package.rpartition(".")[2].replace("_", "-")
