"""Chooses the backup whose save goes back onto a board, and lists them for a person to choose."""

from pathlib import Path

from lib.paused.listing import shelved
from lib.saves.losses import EVERYTHING, PAGES_FILE
from pocket_garden import save_layout, saves
from pocket_garden.drive import backups, save_files, save_zip
from pocket_garden.errors import UserError
from pocket_garden.records.games import NOTATIONS

_SEE_LIST = "'pocket-garden deploy --backups' lists them, and --restore takes a name from there"


def newest(board: str) -> Path:
    """The newest whole backup or, if there is none, the newest that is worth restoring.

    Never a save that a restore replaced, or the same command twice would undo itself.
    """
    usable = [each for each in backups.newest_first() if each.has_save() and not each.replaced]
    # Release 1.0 did not note the board.
    folders = [each.folder for tag in dict.fromkeys((board, "")) for each in usable if each.board == tag]
    passed_over = []
    for folder in folders:
        if lost := saves.damage(folder):
            passed_over.append(f"Passing over {folder.name}, which is {describe_damage(lost)}.\n")
        elif saves.read_save(folder):
            print(*passed_over, sep="", end="")
            return folder
    if damaged := next(filter(_entries, folders), None):
        return damaged
    others = any(each.has_save() for each in backups.newest_first())
    hint = f". There are others: {_SEE_LIST}" if others else ""
    raise UserError(f"{backups.root()} has no save of this board to restore{hint}")


def describe_damage(lost: list[str]) -> str:
    return f"damaged, and may lack: {', '.join(lost)}"


def named(name: str) -> Path:
    """A backup's name, or the path of a save's zip or of any folder that is laid out like a drive."""
    folder = next((place for place in (backups.root() / name, Path(name)) if place.is_dir()), None)
    if folder is None and Path(name).is_file():
        folder = save_zip.unpacked(Path(name))
    if folder is None:
        raise UserError(f"there is no backup or folder called {name}: {_SEE_LIST}")
    folder = save_files.drive_of(folder)
    if not (folder / save_layout.SAVE).is_file():
        raise UserError(f"{folder} has no {save_layout.SAVE}, so there is no save in it to restore")
    if not _entries(folder):
        raise UserError(f"the save in {name} is empty or damaged, so nothing was changed")
    return folder


def to_simulator(source: Path, drive: Path) -> str:
    """Replace the save in a simulator's drive, after a backup. Returns what to tell."""
    save_files.check_places(drive)
    report = f"Restored the save: {summary(source)}."
    if not save_files.has_save_of(drive, source):
        if used := save_files.used(drive):
            backup = backups.back_up(drive, used, replaced=True)
            report += f" To undo that: pocket-garden play --restore {backup.name}"
        for path, content in save_files.at_full_size(source).items():
            (drive / path).parent.mkdir(exist_ok=True)
            (drive / path).write_bytes(content)
    return report


def listing() -> str:
    lines = [
        f"  {each.folder.name}: {summary(each.folder)}" for each in backups.newest_first() if each.has_save()
    ]
    if not lines:
        return f"No save has been backed up in {backups.root()}."
    return "\n".join([f"Saves in {backups.root()}, newest first:", *lines])


def _entries(folder: Path) -> dict[str, bytes]:
    """Empty for a save that has lost too much to be worth restoring."""
    return {} if {EVERYTHING, PAGES_FILE} & set(saves.damage(folder)) else saves.read_save(folder)


def summary(folder: Path) -> str:
    """Enough to tell a well-used save from a new one."""
    try:
        entries = _entries(folder)
    except UserError as error:
        return str(error)
    if not entries:
        return "empty or damaged"
    parts = [f"{sum(map(len, entries.values())):,} bytes used"]
    with saves.store_to_read(folder) as store:
        paused = dict(shelved(store))
    parts += [
        f"unfinished {game.title}" for key, game in NOTATIONS.items() if entries.get(key) or key in paused
    ]
    if gardens := sum(bool(entries.get(key)) for key in saves.GARDENS):
        parts.append(f"{gardens} own garden{'s' * (gardens > 1)}")
    if lost := saves.damage(folder):
        parts.append(describe_damage(lost))
    return ", ".join(parts)
