"""What damage has cost, in a player's words, and going on without it."""

from __future__ import annotations

from lib.saves.listing import as_pages, listed, lost_pages
from lib.saves.opening import unlock
from lib.saves.slots import SLOTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from lib.manifest import Manifest
    from lib.saves.journal import Journal

EVERYTHING, PAGES_FILE, UNKNOWN = "everything", "all in journal.bin.pages", "something unknown"
# By a whole key, or else by the first of its words that is here.
_WORDS = {
    "people": "some names or faces",
    "name": "some names or faces",
    "people-since": "who was in old results",
    "person": "some stickers and wins",
    "history": "some results",
    "results": "some results",
    "garden": "an own garden",
    "medals": "some medals",
    "guests": "some medals",
    "paused": "a paused game",
    "hints": "who had hints",
    "hinted": "who had hints",
    "wins": "the wins so far",
    "bests": "some best scores",
    "challenge": "some challenges",
    "tries": "some challenges",
    "kept": "a finished score sheet",
    "last": "the last finished game",
    "last-table": "who sat where",
    "table": "who sat where",
    "setup": "the last set-up",
    "own": "your own rules",
    "favourites": "your favourite dice",
    "undo": "some steps to undo",
    "tips": "which tips were shown",
    "settings": "some settings",
    "recent": "what Continue opens",
    "dice": "the count of dice rolls",
}


def in_words(keys: Sequence[str], menu: Sequence[Manifest]) -> list[str]:
    """What these entries hold. Each phrase comes once, and fits a line."""
    games = {key: game.title for game in menu for key in (game.key, game.entry)}
    phrases: list[str] = []
    for key in keys:
        parts = [part.rstrip("0123456789") for part in key.split("-")]
        found = [_WORDS[part] for part in [key] + parts if part in _WORDS]
        phrase = found[0] if found else f"{games[parts[0]]} game" if parts[0] in games else UNKNOWN
        if phrase not in phrases:
            phrases.append(phrase)
    return phrases


def _likely_keys(menu: Sequence[Manifest]) -> list[str]:
    """Those that a save may have, or how they start; the dearest first."""
    games = [game for game in menu if game.play]
    keys = (
        ["people", "person", "history-", "garden"]
        + [game.key for game in games]
        + [game.entry for game in games]
        + ["paused"]
    )
    keys += [
        game.key + end
        for game in games
        if game.trail
        for end in ("-medals", "-guests", "-bests", "-challenge", "-last-challenge", "-tries")
    ]
    keys += ["kept-", "last", "settings", "recent", "dice", "table", "last-table", "people-since", "name"]
    for game in games:
        ends = (
            ("-tips", "-hints", "-hinted", "-wins")
            if game.rules
            else ("-leaf", "-undo", "-own", "-favourites")
        )
        keys += [key + end for key in (game.key, game.entry) for end in ("-setup", "-table") + ends]
    return keys


class Loss:
    """The part of a save that cannot be read: every record, or both copies of some pages."""

    def __init__(self, journal: Journal) -> None:
        self._journal, self._pages = journal, lost_pages(journal)

    def covers(self, key: str) -> bool:
        """Whether this entry is lost, if there was one."""
        journal = self._journal
        return bool(self._pages) and key not in journal.held and journal.pages.page_for(key) in self._pages

    def in_words(self, menu: Sequence[Manifest]) -> list[str]:
        """Of a lost page only the first key is known, so this names all that may have been on it."""
        if not self._pages:
            return [EVERYTHING] if self._journal.damaged else []
        keys = [key for key in _likely_keys(menu) if self.covers(key)]
        in_file = [page for page in listed(self._journal) if page[1][0] >= SLOTS]
        lacks_file = bool(in_file) and all(page in self._pages for page in in_file)
        return [PAGES_FILE] * lacks_file + in_words(keys + [first for first, _ in self._pages], menu)

    def accept(self) -> None:
        """Go on with whatever can still be read."""
        journal = self._journal
        journal.pages = as_pages(journal, [page for page in listed(journal) if page not in self._pages])
        journal.damaged, journal.must_write = False, True
        if journal.slots.mode == "rb":
            unlock(journal)
