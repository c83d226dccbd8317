"""Which languages there are, and choosing one."""

from __future__ import annotations

import os

from lib.languages import ENGLISH, FOLDER
from lib.saves.store import LANGUAGE_AT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store


def codes() -> list[str]:
    """Of the languages on this drive, English first."""
    found = [name[:2] for name in os.listdir(FOLDER) if name[2:] == ".bin"]
    return [ENGLISH] + sorted([code for code in found if code != ENGLISH])


def choose_language(store: Store, code: str) -> None:
    """It is spoken from the next time that every screen closes."""
    before = bytes(map(store.setting, range(LANGUAGE_AT)))
    store.put("settings", before + code.encode() + store.get("settings")[LANGUAGE_AT + 2 :])
