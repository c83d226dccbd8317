"""A drive on the real FAT driver, whose power is cut at every change to the flash."""

import os
import random

import vfs
from flash import BLOCK, ERASED, SECTOR, SIZE, Flash

from lib.saves import ERASING, NO_FILES, OK
from lib.saves.journal import Journal
from lib.saves.listing import every_entry
from lib.saves.making import make_files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

SAVE = "/saves/journal.bin"


def noise(count: int) -> bytes:
    return bytes(random.getrandbits(8) for _ in range(count))


def entries_of(save: "Any") -> "dict[str, bytes]":
    entries = every_entry(save) if isinstance(save, Journal) else dict(save.entries)
    return {} if list(entries) == [ERASING] else entries


def agree(save: "Any") -> "Any":
    """Say yes, if the board would ask to make the files."""
    if save.problem == NO_FILES:
        list(make_files(save))
    return save


class Trial:
    """The live drive is at /live. Its twin lags behind, one change at a time, and takes the cuts."""

    def __init__(self, way: "Any", offset: int) -> None:
        self.way = way
        self.files: dict[str, bytes] = {}
        self.garbage = noise(2 * SECTOR)
        self.report: dict[str, Any] = {"failures": {}}
        for count in ("cuts", "erase_cuts", "saves", "erases", "fell_back", "games"):
            self.report[count] = 0
        self.flash = Flash(bytearray(b"\xff" * SIZE), offset)
        vfs.VfsFat.mkfs(self.flash)
        vfs.mount(vfs.VfsFat(self.flash), "/live")
        os.mkdir("/live/lib")
        for name, size in (("boot.py", 300), ("code.py", 700), ("lib/a.py", 5000), ("lib/b.py", 2000)):
            self.add_file(name, size)

    def add_file(self, name: str, size: int) -> None:
        self.files[name] = noise(size)
        with open("/live/" + name, "wb") as file:
            file.write(self.files[name])

    def open(self) -> "Any":
        return agree(self.way("/live" + SAVE, self.flash.sync, True))

    def begin_cutting(self) -> None:
        self.twin = bytearray(self.flash.chip)
        self.flash.changes.clear()

    def cut_changes(self, before: "dict[str, bytes]", after: "dict[str, bytes]") -> None:
        """Cut each change since the last call in three ways, and once more when all are through."""
        self.report["saves"] += 1
        for address, _, data in self.flash.changes:
            size = len(data)
            half = random.randrange(1, size if random.getrandbits(1) else BLOCK)
            junk = random.randrange(SECTOR)
            for left in (ERASED[:size], data[:half] + ERASED[half:size], self.garbage[junk : junk + size]):
                self.twin[address : address + size] = left
                self.report["cuts"] += 1
                self.report["erase_cuts"] += size == SECTOR
                self.power_on(after, before)
            self.twin[address : address + size] = data
            self.report["erases"] += size == SECTOR
        self.flash.changes.clear()
        self.power_on(after)

    def power_on(self, *allowed: "dict[str, bytes]") -> None:
        flash = Flash(self.twin, self.flash.offset)
        failure = "the drive is lost"
        self.opened: Any = None
        try:
            vfs.mount(vfs.VfsFat(flash), "/twin")
            try:
                for failure in self.checks(flash, allowed):  # noqa: B007 - names the check under way
                    pass
            finally:
                vfs.umount("/twin")
                if self.opened:  # or a later collection would close it, and write to the twin
                    self.opened.close()
        except (OSError, ValueError, AssertionError):
            self.report["failures"][failure] = self.report["failures"].get(failure, 0) + 1
        flash.roll_back()

    def checks(self, flash: Flash, allowed: "tuple[dict[str, bytes], ...]") -> "Iterator[str]":
        yield "another file is damaged"
        for name, content in self.files.items():
            with open("/twin/" + name, "rb") as file:
                assert file.read(len(content) + 1) == content
        yield "the save is lost"
        save = self.opened = self.way("/twin" + SAVE, flash.sync, True)
        entries = entries_of(save)
        assert entries in allowed and not save.damaged
        self.report["fell_back"] += entries != allowed[0]
        yield "saving does not go on"
        agree(save).put("next", b"move")
        assert save.problem == OK and save.save()
        save.reload()
        assert save.get("next") == b"move" and all(
            save.get(key) == entries[key] for key in sorted(entries)[-2:]
        )
