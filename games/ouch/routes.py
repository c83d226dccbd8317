"""The ways to the code that is loaded only when it is needed, beyond those in the manifest."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from games.ouch.rules import Ouch
    from games.ouch.screens.discard import Discard


def discard() -> type[Discard]:
    from games.ouch.screens.discard import Discard

    return Discard


def hint_reason() -> Callable[[Ouch, int], str]:
    from games.ouch.bot.hint import reason

    return reason
