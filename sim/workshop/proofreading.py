"""Reads the screen after every press of a walk, for text that does not fit and English that is not marked."""

import io
import shutil
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.pofile import write_po

from lib.languages import ENGLISH
from lib.people.roster import ANIMAL_NAMES, MOST_PEOPLE, person, read_people
from lib.people.seating import RIVALS
from lib.saves.store import NAME_LETTERS
from pocket_garden import FIRMWARE
from pocket_garden.drive.contents import ENTRY_POINTS, PACKAGES
from pocket_garden.saves import is_damaged
from pocket_garden.translations.catalogue import PLACE, po_files, read
from pocket_garden.translations.english import glossary
from pocket_garden.virtual import Simulator

_LONG_ENGLISH = "eo"  # English takes no catalogue, so its long names are those of a language with no others
_GLANCE_MS = 250
_FILLER = "ñégöjü"
_IN_EVERY_LANGUAGE = ("Pocket", "Garden", "pybadge", "pygamer", "Xa")  # the last is typed in a tour


def with_longest_names(folder: Path) -> Path:
    """Makes this a copy of the firmware in which each animal, and so each new person, has eight letters."""
    for name in PACKAGES:
        shutil.copytree(FIRMWARE / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ENTRY_POINTS:
        shutil.copy(FIRMWARE / name, folder)
    catalogues = {Path(path).stem: read(path, content) for path, content in po_files().items()}
    for code, catalogue in ({_LONG_ENGLISH: Catalog(_LONG_ENGLISH)} | catalogues).items():
        for animal in ANIMAL_NAMES:
            message = catalogue.get(animal) or catalogue.add(animal, animal)
            message.string = f"{message.string}{_FILLER}"[:NAME_LETTERS]
        written = io.BytesIO()
        write_po(written, catalogue)
        (folder / PLACE / f"{code}.po").write_bytes(written.getvalue())
    return folder


def code_in_the_copy(language: str) -> str:
    """For the firmware from `with_longest_names`."""
    return _LONG_ENGLISH if language == ENGLISH else language


class Proofreader(Simulator):
    """Adds to `found` each complaint, with the screen on which it first came up.

    `firmware` is as from `with_longest_names`.
    """

    def __init__(self, found: dict[str, str], firmware: Path, language: str, **options: Any) -> None:
        self._found, self._language = found, language
        self._glanced_at = -1
        code = code_in_the_copy(language)
        is_spoilt = "drive" in options and is_damaged(Path(options["drive"]))
        has_no_save = is_spoilt or options.get("unpacked") or options.get("full")
        super().__init__(firmware=firmware, language=None if has_no_save else code, **options)

    def settle(self) -> None:
        super().settle()
        self.proofread()

    def _run_until(self, end: int) -> None:
        """Some words are on show only while something moves."""
        while self.now < end:
            super()._run_until(min(end, self.now + _GLANCE_MS))
            if self._glanced_at != self._refreshed_at():
                self._glanced_at = self._refreshed_at()
                self.proofread(is_still=False)

    def proofread(self, is_still: bool = True) -> None:
        """A piece that moves may cross a text."""
        complaints = [f"{text} (is cut off)" for text in self.clipped_text]
        complaints += self.misfits if is_still else []
        # Without its save, or before it can start, the firmware does not know the language.
        if self._language != ENGLISH and self.app and self.app.store.language() == self._language:
            complaints += [f"{text} (is not translated)" for text in self.text if self._is_foreign_text(text)]
        for complaint in complaints:
            self._found.setdefault(complaint, self.screen or "no screen")

    def _is_foreign_text(self, text: str) -> bool:
        words = glossary(self.firmware).foreign_words(self._language, text)
        if words := [word for word in words if not word.isupper() and word not in _IN_EVERY_LANGUAGE]:
            people = read_people(self.app.store)
            names = [person(people, number + 1)[0] for number in range(MOST_PEOPLE)]
            names += glossary(self.firmware).translations(self._language, [*ANIMAL_NAMES, *RIVALS])
            return not all(any(name.startswith(word) for name in names) for word in words)
        return False
