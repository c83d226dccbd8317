"""A drive's save, read and changed from the desktop through the firmware's own journal."""

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from games import MENU
from games.flower_shower.garden.store import OWN_GARDENS
from lib.languages import ENGLISH
from lib.languages.choice import choose_language
from lib.people.mending.owners import mend_after_loss
from lib.saves import DAMAGED, FAILED, FULL, NEWER, READ_ONLY, journal
from lib.saves.listing import every_entry, lost_pages
from lib.saves.losses import EVERYTHING, Loss, in_words
from lib.saves.store import Store
from pocket_garden import FIRMWARE
from pocket_garden.errors import UserError
from pocket_garden.files import inside
from pocket_garden.records.built_in import find_garden
from pocket_garden.save_layout import SAVE, SAVE_FILES, make_save_files
from pocket_garden.senseless import senseless_entries
from pocket_garden.translations.catalogue import check_language

GARDENS = {f"garden{number}": f"Own {number}" for number in range(1, OWN_GARDENS + 1)}

_PROBLEMS = {
    READ_ONLY: "is read-only",
    FULL: "is on a full drive",
    FAILED: "cannot be read or written",
    DAMAGED: "is damaged: restore a backup, or switch on and answer the question there",
    NEWER: "comes from a newer Pocket Garden: update this program to open it",
}


def _open(drive: Path, writable: bool) -> closing[journal.Journal]:
    return closing(journal.Journal(str(drive / SAVE), lambda: None, writable))


def read_save(drive: Path) -> dict[str, bytes]:
    """The save's entries; none if the drive has no save. Writes nothing."""
    with _open(drive, writable=False) as save:
        if save.problem != READ_ONLY:
            raise UserError(f"the save {drive / SAVE} {_PROBLEMS[save.problem]}")
        return every_entry(save)


@contextmanager
def store_to_read(drive: Path) -> Iterator[Store]:
    """For the firmware's own readers. Whatever they put into it is forgotten."""
    with _open(drive, writable=False) as save:
        store = Store(save)
        if save.problem == READ_ONLY:
            mend_after_loss(store, Loss(save), [game.key for game in MENU])
        yield store


def damage(drive: Path) -> list[str]:
    """What the save has lost, in a player's words; nothing if it is whole, blank or newer. Writes nothing."""
    with store_to_read(drive) as store:
        if store.journal.problem == FAILED:
            return [EVERYTHING]
        lost = Loss(store.journal).in_words(MENU) + in_words(senseless_entries(store), MENU)
        return list(dict.fromkeys(lost))


def write_save(drive: Path, entries: dict[str, bytes]) -> None:
    """Add these entries to the drive's save, which is made if need be."""
    for name in SAVE_FILES:
        inside(drive, name)
    drive.mkdir(parents=True, exist_ok=True)
    if is_damaged(drive):
        raise UserError(f"the save {drive / SAVE} {_PROBLEMS[DAMAGED]}")
    make_save_files(drive)
    with _open(drive, writable=True) as save:
        for key, value in entries.items():
            save.put(key, value)
        if not save.save():
            problem = _PROBLEMS.get(save.problem, "has no room for another garden")
            raise UserError(f"the save {drive / SAVE} {problem}")
    for name in SAVE_FILES:
        if (drive / name).is_file():
            with (drive / name).open("r+b") as file:
                os.fsync(file.fileno())


def choice_of_language(drive: Path, code: str | None) -> dict[str, bytes]:
    """The entry that gives a drive this language and keeps its other settings; none if nothing changes."""
    if code is None:
        return {}
    with store_to_read(drive) as store:
        if (store.language() or ENGLISH) == code:
            return {}
        choose_language(store, code)
        return {"settings": bytes(store.get("settings"))}


def set_language(drive: Path, code: str | None, firmware: Path = FIRMWARE) -> None:
    """As if it had been chosen in Settings. None changes nothing."""
    if entries := choice_of_language(drive, code and check_language(code, firmware)):
        write_save(drive, entries)


def is_damaged(drive: Path) -> bool:
    """Whether every record or a page is lost. `damage` also finds entries that make no sense."""
    with _open(drive, writable=False) as save:
        return save.damaged or bool(lost_pages(save))


@dataclass(frozen=True)
class NewGardens:
    """Garden files that have been read and given a place, but not yet written."""

    entries: dict[str, bytes]
    report: list[str]

    def write(self, drive: Path) -> None:
        if self.entries:
            write_save(drive, self.entries)


def place_gardens(drive: Path, files: list[Path]) -> NewGardens:
    """Changes nothing. `files` may name built-in gardens. A bad one, or a lack of room, raises UserError."""
    gardens = [(file, find_garden(file).data) for file in files]
    kept = read_save(drive) if gardens else {}
    entries: dict[str, bytes] = {}
    report = []
    for file, garden in gardens:
        places = {key: entries.get(key) or kept.get(key) for key in GARDENS}
        same = [key for key in places if places[key] == garden]
        free = [key for key in places if not places[key]]
        if same:
            report.append(f"{file} is already there, as {GARDENS[same[0]]}")
        elif free:
            entries[free[0]] = garden
            report.append(f"{file} is now the garden {GARDENS[free[0]]}")
        else:
            raise UserError(
                f"no room for {file}: the device keeps {len(GARDENS)} own gardens, so delete one there first"
            )
    return NewGardens(entries, report)
