"""Entries as earlier releases stored them. docs/saves.md has the formats; a game reads its own."""

from __future__ import annotations

import struct

from lib.people.faces import NO_FACE
from lib.people.roster import MOST_PEOPLE
from lib.saves.store import NAME_LETTERS, plain_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

_SEATS, _RESULTS = 5, 10  # the most that format 1 had


def _name(saved: bytes) -> str:
    if len(saved) > NAME_LETTERS:
        raise ValueError
    return plain_text(saved)


def people_from_names(store: Store) -> bytes:
    """Format 1 had no people, but a name for each seat, which may be empty."""
    people = b""
    for number in range(1, MOST_PEOPLE + 1):
        name = store.read(f"name{number}", _name).strip() if number <= _SEATS else ""
        people += bytes((number if name else NO_FACE,)) + (name + " " * 8)[:8].encode()
    return people


def _unpack_results(data: bytes) -> list[tuple[str, list[int]]]:
    at, results = 0, []
    while at < len(data):
        key = plain_text(data[at + 1 : at + 1 + data[at]])
        at += 1 + data[at]
        if not (at < len(data) and 1 <= data[at] <= _SEATS and at + 2 * data[at] < len(data)):
            raise ValueError
        results.append((key, list(struct.unpack_from(f"<{data[at]}h", data, at + 1))))
        at += 1 + 2 * data[at]
    return results[:_RESULTS]


def short_results(store: Store) -> list[tuple[str, list[int]]]:
    """Format 1 kept only each game's key and scores, the latest first."""
    return store.read("results", _unpack_results)
