"""Leads what a screen shows back to English, so that a walk finds its way in every language."""

import functools
import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Formatter

from pocket_garden import FIRMWARE
from pocket_garden.translations.catalogue import catalogues, forms, is_translated, po_files

_WORD = re.compile(r"[^\W\d_]{2,}")
_MARKUP = re.compile(r"\[[^\]]*\]|\{[^}]*\}")


class Glossary:
    """All of a firmware's translations."""

    def __init__(self, firmware: Path) -> None:
        self._plain: dict[str, list[str]] = defaultdict(list)
        self._patterns: list[tuple[re.Pattern[str], str]] = []
        self._words: dict[str, set[str]] = {}
        self.readings = functools.cache(self._readings)
        self._catalogues = catalogues(po_files(firmware))
        for code, catalogue in self._catalogues.items():
            pairs = [
                pair
                for message in catalogue
                if message.id and is_translated(message)
                for pair in _pairs(forms(message.string), forms(message.id))
            ]
            self._words[code] = {word for shown, _ in pairs for word in _words_of(shown)}
            for shown, english in pairs:
                if "{" not in shown:
                    self._plain[shown].append(english)
                elif shown != english:
                    self._patterns.append((_pattern(shown), english))

    def _readings(self, shown: str) -> list[str]:
        """The text itself, and all the English that it may stand for."""
        found = [shown, *self._plain.get(shown, ())]
        for pattern, english in self._patterns:
            if (match := pattern.fullmatch(shown)) and shown not in match.groups():
                names = match.groupdict()
                for parts in itertools.product(*map(self.readings, names.values())):
                    found.append(_filled(english, dict(zip(names, parts, strict=True))))
        return list(dict.fromkeys(found))

    def translations(self, code: str, texts: Iterable[str]) -> list[str]:
        return [str(message.string) for text in texts if (message := self._catalogues[code].get(text))]

    def foreign_words(self, code: str, text: str) -> list[str]:
        """Those that no translation into this language has: names, or English that nobody has marked."""
        return [word for word in _words_of(text) if word not in self._words[code]]


@functools.cache
def glossary(firmware: Path = FIRMWARE) -> Glossary:
    return Glossary(firmware)


def _words_of(text: str) -> list[str]:
    return _WORD.findall(_MARKUP.sub(" ", text))


def _pairs(translated: list[str], english: list[str]) -> Iterator[tuple[str, str]]:
    """Bars part a line of a .txt file into texts that are shown apart."""
    for at, words in enumerate(translated):
        source = english[min(at, len(english) - 1)]
        yield from zip(map(str.strip, words.split("|")), map(str.strip, source.split("|")), strict=True)


def _pattern(words: str) -> re.Pattern[str]:
    pattern = ""
    for literal, name, _, _ in Formatter().parse(words):
        field = "" if name is None else ".+" if not name or f"<{name}>" in pattern else f"(?P<{name}>.+)"
        pattern += re.escape(literal) + field
    return re.compile(pattern)


def _filled(english: str, values: dict[str, str]) -> str:
    parts = Formatter().parse(english)
    return "".join(literal + values.get(name or "", "") for literal, name, _, _ in parts)
