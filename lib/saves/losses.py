"""What damage has cost, in a player's words, and going on without it."""

from __future__ import annotations

from lib.languages import _
from lib.saves.listing import as_pages, listed, lost_pages
from lib.saves.opening import unlock
from lib.saves.slots import SLOTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from lib.manifest import Manifest
    from lib.saves.journal import Journal

EVERYTHING, PAGES_FILE, UNKNOWN = _("everything"), _("all in journal.bin.pages"), _("something unknown")
# By a whole key, or else by the first of its words that is here.
_WORDS = {
    "people": _("some names or faces"),
    "name": _("some names or faces"),
    "people-since": _("who was in old results"),
    "person": _("some stickers and wins"),
    "history": _("some results"),
    "results": _("some results"),
    "garden": _("an own garden"),
    "medals": _("some medals"),
    "guests": _("some medals"),
    "paused": _("a paused game"),
    "hints": _("who had hints"),
    "hinted": _("who had hints"),
    "wins": _("the wins so far"),
    "bests": _("some best scores"),
    "challenge": _("some challenges"),
    "tries": _("some challenges"),
    "kept": _("a finished score sheet"),
    "last": _("the last finished game"),
    "last-table": _("who sat where"),
    "table": _("who sat where"),
    "setup": _("the last set-up"),
    "own": _("your own rules"),
    "favourites": _("your favourite dice"),
    "undo": _("some steps to undo"),
    "tips": _("which tips were shown"),
    "settings": _("some settings"),
    "recent": _("what Continue opens"),
    "dice": _("the count of dice rolls"),
}


def in_words(keys: Sequence[str], menu: Sequence[Manifest]) -> list[str]:
    """What these entries hold. Each phrase comes once, and fits a line."""
    games = {key: _(game.title) for game in menu for key in (game.key, game.entry)}
    phrases: list[str] = []
    for key in keys:
        parts = [part.rstrip("0123456789") for part in key.split("-")]
        found = [_WORDS[part] for part in [key] + parts if part in _WORDS]
        if parts[0] in games:
            found.append(_("{game} game").format(game=games[parts[0]]))
        phrase = found[0] if found else UNKNOWN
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
    keys.append("people-accents")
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
