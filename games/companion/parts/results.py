"""Putting a game into the results."""

from __future__ import annotations

from games.companion.parts.storing import keep, put_in_play, read_game
from lib.people import recording
from lib.people.who import who_sits
from lib.results.result import LOWEST_WINS, Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.manifest import Manifest
    from lib.saves.store import Store

    Outcome = tuple[list[int], list[int], str, bool]  # totals, winners, a label, and whether the lowest wins


def finish(store: Store, manifest: Manifest, outcome: Outcome) -> tuple[int, list[recording.News]]:
    """For the game in play. Returns its result's number, and what there is to celebrate."""
    (totals, winners, label, lowest_wins), key = outcome, manifest.key
    who = who_sits(store, key, bytes(len(totals)))
    result = Result(key, totals, who, label, LOWEST_WINS * lowest_wins, winners)
    news = recording.record(store, result)
    keep(store, manifest, result.number, read_game(store, manifest.entry))
    put_in_play(store, manifest, [])
    return result.number, news
