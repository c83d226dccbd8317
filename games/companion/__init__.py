"""Dice, turn light and score keeper for games that lie on the table."""

from __future__ import annotations

from lib.manifest import Manifest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.shelf import Shelf


def _shelf() -> type[Shelf]:
    from games.companion.shelf import Shelf

    return Shelf


MANIFEST = Manifest("boxed", "Boxed games", __name__, _shelf)  # only leads to others, so it has no save
