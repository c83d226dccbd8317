"""What is saved while the power is cut. Prints one line of JSON.

Arguments: the firmware's folder, a key of STORIES, the alignment (0 to 7), the number of games.
"""

import json
import os
import random
import struct
import sys
from binascii import crc32


class Future:
    annotations = None


sys.modules["__future__"] = Future  # type: ignore[assignment]
sys.path.append(sys.argv[1])

from flash import BLOCK, SECTOR  # noqa: E402
from trial import SAVE, Trial, entries_of, noise  # noqa: E402

from games.flower_shower.houses import HOUSE_A, HOUSE_B  # noqa: E402
from games.flower_shower.rules import FlowerShower  # noqa: E402
from games.ouch.rules import Ouch  # noqa: E402
from lib.game import CHANCE, NOBODY  # noqa: E402
from lib.match import Match, new_log  # noqa: E402
from lib.saves import OK, slots  # noqa: E402
from lib.saves.entry import head  # noqa: E402
from lib.saves.journal import Journal  # noqa: E402
from lib.saves.wiping import erase  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

GAMES = (("ouch", Ouch, 5, b"\0"), ("flower", FlowerShower, 4, HOUSE_A), ("flower", FlowerShower, 2, HOUSE_B))


class WriteThenRename:
    """The usual advice for safe saving, with the journal's interface."""

    problem, damaged = OK, False

    def __init__(self, path: str, _sync: object, _writable: bool) -> None:
        self.path = path
        if "saves" not in os.listdir(path[: -len(SAVE)]):
            os.mkdir(path.rpartition("/")[0])
        self.reload()

    def reload(self) -> None:
        self.entries: dict[str, Any] = {}
        # FAT renames onto a file by removing it first, so for a moment there is only the new one.
        for name in (self.path, self.path + ".new"):
            try:
                with open(name) as file:
                    self.entries = {key: bytes.fromhex(text) for key, text in json.load(file).items()}
                break
            except OSError:
                pass
        self.get, self.put = self.entries.get, self.entries.__setitem__

    def save(self) -> bool:
        with open(self.path + ".new", "w") as file:
            file.write(json.dumps({key: value.hex() for key, value in self.entries.items() if value}))
        os.rename(self.path + ".new", self.path)
        return True

    def close(self) -> None:
        pass


class Saver:
    """Saves, cuts that save at every point, and keeps track of what should be there."""

    def __init__(self, trial: Trial) -> None:
        self.trial, self.save = trial, trial.open()
        self.entries = entries_of(self.save)

    def change(self, changes: "dict[str, Any]") -> None:
        before = dict(self.entries)
        for key, value in changes.items():
            self.save.put(key, value)
            self.entries[key] = value
            if value is None:
                del self.entries[key]
        assert self.save.save()
        self.trial.cut_changes(before, self.entries)

    def play(self, games: int) -> None:
        """Each ends with a save that touches the match, the results and two people."""
        for game in range(games):
            key, rules, seats, options = GAMES[game % len(GAMES)]
            match = Match(rules, new_log(bytes(seats), options))
            self.change({key: bytes(match.log), key + "-setup": bytes(match.log), "recent": key.encode()})
            while match.state.actor != NOBODY:
                changes = {"dice": noise(24)} if match.state.actor == CHANCE else {}
                match.play(random.choice(match.state.actions()))
                changes[key] = bytes(match.log)
                self.change(changes)
            ending = {key: None, "recent": None, "last": bytes(match.log), f"result{game}": noise(300)}
            ending.update({f"person{random.randrange(4)}": noise(80) for _ in range(2)})
            self.change(ending)
            self.save.tidy("")
            self.trial.cut_changes(self.entries, self.entries)
            self.trial.report["games"] += 1


def _household(sheets: int) -> "dict[str, bytes]":
    entries = {"settings": noise(4), "results": noise(400), "dice": noise(24)}
    entries.update({f"garden{number}": HOUSE_A for number in range(1, 4)})
    entries.update({f"sheet{number}": noise(1700) for number in range(sheets)})
    return entries


def _write_format_1(trial: Trial, sequence: int, gaps: bytes = b"\xff") -> None:
    """A full ring, whose records are nearly as long as can be."""
    body = b"".join(head(key, len(value)) + value for key, value in sorted(_household(2).items()))
    os.mkdir("/live/saves")
    with open("/live" + SAVE, "wb") as file:
        file.write(
            b"\xff" * SECTOR + gaps * ((slots.JOURNAL_BYTES - 2 * SECTOR) // len(gaps)) + b"\xff" * SECTOR
        )
        for age in range(slots.SLOTS):
            older = body[:-1] + bytes((age,))
            record = struct.pack("<HHI", 1, 16 + len(older), sequence - age) + older
            file.seek(SECTOR + 2 * SECTOR * ((2 * trial.flash.offset - age) % slots.SLOTS))
            file.write(b"PGSV" + struct.pack("<I", crc32(record)) + record)
    trial.add_file("lib/after.py", 3 * SECTOR)


def _close(saver: Saver) -> None:
    report = saver.trial.report
    chip = saver.trial.flash.chip
    record = next(at for at in range(0, len(chip), BLOCK) if bytes(chip[at : at + 4]) == b"PGSV")
    report["alignment"] = record % SECTOR // BLOCK
    saver.save.close()
    report["erases_on_close"] = len(saver.trial.flash.changes)


def family(trial: Trial, games: int) -> None:
    """A save of several pages."""
    save = trial.open()
    for key, value in _household(5).items():
        save.put(key, value)
    assert save.save()
    save.close()
    trial.add_file("lib/after.py", 3 * SECTOR)
    saver = Saver(trial)
    trial.begin_cutting()
    saver.play(games)
    _close(saver)


def unpacked(trial: Trial, games: int) -> None:
    """Format 1, after an update by hand: there is no file for the pages. Even the opening is cut."""
    if "saves" not in os.listdir("/live"):
        _write_format_1(trial, 100)
    trial.begin_cutting()
    saver = Saver(trial)
    saver.change({})
    saver.play(games)
    trial.report["files"] = sorted(os.listdir("/live/saves"))
    _close(saver)


def deployed(trial: Trial, games: int) -> None:
    """Format 1, after `deploy` has added that file."""
    _write_format_1(trial, 100)
    with open("/live" + SAVE + slots.PAGES_SUFFIX, "wb") as file:
        file.write(b"\xff" * slots.PAGES_BYTES)
    trial.add_file("lib/last.py", 3 * SECTOR)
    unpacked(trial, games)


def rare(trial: Trial, _games: int) -> None:
    """The sequence numbers run out, and then everything is erased, the gaps between the slots included."""
    _write_format_1(trial, 2**32 - 1, gaps=b"old!")
    trial.begin_cutting()
    saver = Saver(trial)
    for _ in range(3):
        saver.change({"dice": noise(24)})
    list(erase(saver.save))
    trial.cut_changes(saver.entries, {})
    _close(saver)


def creation(trial: Trial, _games: int) -> None:
    """A cut between two changes leaves a file missing or short. One inside an erase can ruin the drive."""
    trial.begin_cutting()
    save = trial.open()
    assert save.problem == OK
    for address, _, data in trial.flash.changes:
        trial.twin[address : address + len(data)] = data
        trial.report["cuts"] += 1
        trial.report["erases"] += len(data) == SECTOR
        trial.power_on({})
    save.close()


def rename(trial: Trial, _games: int) -> None:
    """For comparison."""
    trial.way = WriteThenRename
    saver = Saver(trial)
    trial.begin_cutting()
    for _ in range(20):
        saver.change(_household(0))


STORIES = {story.__name__: story for story in (family, unpacked, deployed, rare, creation, rename)}


def main(story: str, alignment: int, games: int) -> None:
    random.seed(alignment + 1)
    trial = Trial(Journal, alignment)
    STORIES[story](trial, games)
    print(json.dumps(trial.report))


main(sys.argv[2], int(sys.argv[3]), int(sys.argv[4]))
