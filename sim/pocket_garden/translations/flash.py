"""Compiles the catalogues into the tables that lib.languages reads from the drive."""

import functools
import gettext
import struct
from collections.abc import Mapping
from dataclasses import dataclass

from babel.messages import Catalog

from pocket_garden.errors import UserError
from pocket_garden.translations import CONTEXT_END, ENGLISH, FORM_END, PLURAL_COUNTS, PRIME
from pocket_garden.translations.catalogue import (
    ON_PAPER,
    ON_THE_WEB,
    PLACE,
    catalogues,
    forms,
    is_translated,
    key_of,
)

_MOST_TEXT = 0xFFFF


@dataclass(frozen=True)
class Compiled:
    files: dict[str, bytes]
    """By path from the drive's root: one for each .po file, and one for English."""
    numbers: dict[str, int]
    """Each marked text's slot, which is the same in every language."""


def compile_languages(files: Mapping[str, bytes]) -> Compiled:
    """From the .po files among these."""
    return _compile(tuple((path, content) for path, content in files.items() if path.endswith(".po")))


@functools.lru_cache(maxsize=8)
def _compile(files: tuple[tuple[str, bytes], ...]) -> Compiled:
    languages = catalogues(dict(files))
    messages = (each for found in languages.values() for each in found if each.id)
    english = {
        key_of(each): forms(each.id) for each in messages if each.context not in (ON_PAPER, ON_THE_WEB)
    }
    slots = _slots(sorted(english))
    tables = {
        f"{PLACE}/{code}.bin": _table(code, catalogue, english, slots)
        for code, catalogue in ({ENGLISH: Catalog(ENGLISH)} | languages).items()
    }
    return Compiled(
        tables, {key: number for number, key in enumerate(slots) if key and not _is_in_a_file(key)}
    )


def _is_in_a_file(key: str) -> bool:
    """Such a line has the file's path for its context, and the board reads its English there."""
    return key.startswith("/") and CONTEXT_END in key


def _checksum(key: str) -> int:
    return int.from_bytes(key.encode(), "little") % PRIME


def _slots(keys: list[str]) -> list[str]:
    """A key is in the first free slot from that of its checksum on. A quarter stay free, to end searches."""
    slots = [""] * (len(keys) * 4 // 3 + 1)
    for key in keys:
        number = _checksum(key) % len(slots)
        while other := slots[number]:
            if _checksum(other) == _checksum(key):
                raise UserError(f"{other!r} and {key!r} happen to have one checksum: reword either")
            number = (number + 1) % len(slots)
        slots[number] = key
    return slots


def _table(code: str, catalogue: Catalog, english: dict[str, list[str]], slots: list[str]) -> bytes:
    try:
        plurals = bytes(map(gettext.c2py(catalogue.plural_expr), range(PLURAL_COUNTS)))
    except (ValueError, ZeroDivisionError) as error:
        raise UserError(f"{PLACE}/{code}.po: its Plural-Forms cannot be read: {error}") from None
    if max(plurals) >= catalogue.num_plurals:
        raise UserError(f"{PLACE}/{code}.po: its Plural-Forms has more forms than its nplurals")
    translated = {key_of(each): forms(each.string) for each in catalogue if is_translated(each)}
    table, texts = bytearray(struct.pack("<H", len(slots)) + plurals), bytearray()
    for key in slots:
        text = b""
        if key and not (code == ENGLISH and _is_in_a_file(key)):
            one, *many = english[key]
            text = FORM_END.join(translated.get(key) or [one, *many * max(1, max(plurals))]).encode()
        if len(texts) + len(text) > _MOST_TEXT:
            raise UserError(f"{PLACE}/{code}.po: a language may have at most 64 KiB of text")
        table += struct.pack("<H", len(texts))
        texts += text
    checksums = b"" if code == ENGLISH else struct.pack(f"<{len(slots)}I", *map(_checksum, slots))
    return bytes(table + struct.pack("<H", len(texts)) + texts + checksums)
