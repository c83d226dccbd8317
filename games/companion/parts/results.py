"""Putting a game into the results, correcting it there, and taking it out again."""

from __future__ import annotations

from games.companion.parts.kept import keep
from games.companion.parts.leaves import put_in_play, read_game
from lib.people import recording
from lib.people.changes import read_since, still_known
from lib.people.roster import MOST_SEATS, table_key
from lib.people.who import who_sits
from lib.results.result import LOWEST_WINS, Result
from lib.results.result_book import ResultBook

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


def _winners(old: Result, new: Result) -> list[int]:
    """From totals alone. A seat that did as well as the winners, and was none of them, had left the game."""
    before, now = old.merits(), new.merits()
    best = before[(old.winners or [0])[0]]
    seats = [seat for seat in range(len(now)) if seat in old.winners or before[seat] < best]
    return [seat for seat in seats if now[seat] == max([now[other] for other in seats])]


def correct(
    store: Store, manifest: Manifest, number: int, totals: list[int], winners: list[int], saved: list[bytes]
) -> None:
    """`winners` and `saved` are those of the corrected game, or empty if only its totals are kept."""
    if old := ResultBook(store).get(manifest.key, number):
        result = Result(manifest.key, totals, old.who, old.label, old.flags)
        result.number, result.winners = number, winners or _winners(old, result)
        recording.correct(store, result)
        if saved:
            keep(store, manifest, number, saved)


def delete(store: Store, manifest: Manifest, number: int) -> None:
    recording.forget(store, manifest.key, number)
    keep(store, manifest, number, [])


def reopen(store: Store, manifest: Manifest, number: int, saved: list[bytes]) -> None:
    """Make it the game in play again, with its people."""
    if result := ResultBook(store).get(manifest.key, number):
        people = bytes(still_known(result, read_since(store))) + bytes(MOST_SEATS)
        store.put(table_key(manifest.key), people[:MOST_SEATS])
    delete(store, manifest, number)
    put_in_play(store, manifest, saved)
