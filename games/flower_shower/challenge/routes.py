"""The ways to the screens of a challenge."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flower_shower.challenge.code_entry import CodeEntry
    from games.flower_shower.challenge.lobby import Lobby
    from games.flower_shower.challenge.standings import Standings


def lobby() -> type[Lobby]:
    from games.flower_shower.challenge.lobby import Lobby

    return Lobby


def code_entry() -> type[CodeEntry]:
    from games.flower_shower.challenge.code_entry import CodeEntry

    return CodeEntry


def standings() -> type[Standings]:
    from games.flower_shower.challenge.standings import Standings

    return Standings
