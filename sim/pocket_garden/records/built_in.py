"""The gardens that every device has, and what the word after `--garden` stands for."""

import difflib
import functools
import os
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from games.flower_shower.houses import HOUSE_A, HOUSE_B
from games.flower_shower.trail.gardens import trail
from pocket_garden.records.gardens import read_garden
from pocket_garden.records.text import RecordError
from pocket_garden.translations.catalogue import for_the_desktop, language_codes


@dataclass(frozen=True)
class NamedGarden:
    """Only the trail's gardens have an idea and medals."""

    name: str
    data: bytes
    idea: str = ""
    medals: tuple[int, int, int] | None = None


_BY_LETTER = {"a": NamedGarden("House A", HOUSE_A), "b": NamedGarden("House B", HOUSE_B)}


@functools.cache
def built_in_gardens() -> tuple[NamedGarden, ...]:
    """The house gardens, and then the trail."""
    on_trail = (NamedGarden(each.name, each.data, each.idea, each.medals) for each in trail())
    return (*_BY_LETTER.values(), *on_trail)


def find_garden(word: str | os.PathLike[str]) -> NamedGarden:
    """The garden in the file of that name or, failing one, the built-in garden. Raises RecordError."""
    word = os.fspath(word)
    is_missing = _is_missing(word)
    if is_missing or os.path.isdir(word):
        named = _BY_LETTER | {_plain(garden.name): garden for garden in built_in_gardens()}
        if _plain(word) not in named:
            named = _by_translated_name() | named
        if _plain(word) in named:
            return named[_plain(word)]
        if is_missing:
            close = difflib.get_close_matches(_plain(word), named, n=1, cutoff=0.75)
            guess = f" (did you mean {named[close[0]].name}?)" if close else ""
            error = RecordError(f"no such file or built-in garden{guess}: see 'pocket-garden gardens'")
            error.file = word
            raise error
    return NamedGarden(Path(word).stem, read_garden(word))


def _by_translated_name() -> dict[str, NamedGarden]:
    """A family knows its gardens by the names that its device shows."""
    languages = map(for_the_desktop, language_codes()[1:])
    return {_plain(each.gettext(garden.name)): garden for each in languages for garden in built_in_gardens()}


def _plain(name: str) -> str:
    return re.sub(r"[\s_\-\u2010-\u2014]", "", unicodedata.normalize("NFC", name)).casefold()


def _is_missing(path: str) -> bool:
    try:
        os.lstat(path)
    except OSError as error:
        return isinstance(error, FileNotFoundError)  # any other trouble is for the reader to report
    return False
