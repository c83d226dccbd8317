"""Play whole games on the real FAT driver, and cut the power at every change to the flash.

Arguments: the firmware's folder, a key of WAYS or "creation", the offset (0 to 7), the number of games.
Prints one line of JSON.
"""

import json
import os
import random
import sys

import vfs
from flash import BLOCK, ERASED, SECTOR, SIZE, Flash


class Future:
    annotations = None


sys.modules["__future__"] = Future
sys.path.append(sys.argv[1])

from games.flower_shower.garden import HOUSE_A, HOUSE_B  # noqa: E402
from games.flower_shower.rules import FlowerShower  # noqa: E402
from games.ouch.rules import Ouch  # noqa: E402
from lib.game import NOBODY  # noqa: E402
from lib.match import Match, new_log  # noqa: E402
from lib.saves.journal import OK, RECORD, Journal  # noqa: E402

SAVE = "/saves/journal.bin"
RULES = {"flower": FlowerShower, "ouch": Ouch}
GAMES = (("flower", 4, HOUSE_A), ("ouch", 5, b"\0"), ("flower", 2, HOUSE_B))


def noise(count):
    return bytes(random.getrandbits(8) for _ in range(count))


class WriteThenRename:
    """The usual advice for safe saving, with the journal's interface."""

    problem = OK

    def __init__(self, path, _sync, _writable):
        self.path, self.entries = path, {}
        if "saves" not in os.listdir(path[: -len(SAVE)]):
            os.mkdir(path.rpartition("/")[0])
        # FAT renames onto a file by removing it first, so for a moment there is only the new one.
        for name in (path, path + ".new"):
            try:
                with open(name) as file:
                    self.entries = {key: bytes.fromhex(text) for key, text in json.load(file).items()}
                break
            except OSError:
                pass

    def save(self):
        with open(self.path + ".new", "w") as file:
            file.write(json.dumps({key: value.hex() for key, value in self.entries.items()}))
        os.rename(self.path + ".new", self.path)
        return True

    def close(self):
        pass


WAYS = {"journal": Journal, "rename": WriteThenRename}


class Trial:
    """The live drive is at /live. Its twin lags behind, one change at a time, and takes the cuts."""

    def __init__(self, way, offset):
        self.way, self.files, self.replayed = way, {}, set()
        self.garbage = noise(2 * SECTOR)
        self.report = {"cuts": 0, "erase_cuts": 0, "saves": 0, "erases": 0, "two_sector_saves": 0}
        self.report.update({"fell_back": 0, "games": 0, "failures": {}})
        self.flash = Flash(bytearray(b"\xff" * SIZE), offset)
        vfs.VfsFat.mkfs(self.flash)
        vfs.mount(vfs.VfsFat(self.flash), "/live")
        os.mkdir("/live/lib")
        for name, size in (("boot.py", 300), ("code.py", 700), ("lib/a.py", 5000), ("lib/b.py", 2000)):
            self.add_file(name, size)

    def add_file(self, name, size):
        self.files[name] = noise(size)
        with open("/live/" + name, "wb") as file:
            file.write(self.files[name])

    def begin_cutting(self):
        self.twin = bytearray(self.flash.chip)
        self.flash.changes.clear()

    def cut_changes(self, before, after):
        """Cut each change since the last call in three ways, and once more when all are through."""
        for address, _, data in self.flash.changes:
            size = len(data)
            half = random.randrange(1, size if random.getrandbits(1) else BLOCK)
            junk = random.randrange(SECTOR)
            for left in (ERASED[:size], data[:half] + ERASED[half:size], self.garbage[junk : junk + size]):
                self.twin[address : address + size] = left
                self.report["cuts"] += 1
                self.report["erase_cuts"] += size == SECTOR
                self.power_on((after, before))
            self.twin[address : address + size] = data
            self.report["erases"] += size == SECTOR
        self.flash.changes.clear()
        self.power_on((after,))

    def power_on(self, allowed):
        flash = Flash(self.twin, self.flash.offset)
        failure, self.opened = "the drive is lost", None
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

    def checks(self, flash, allowed):
        yield "another file is damaged"
        for name, content in self.files.items():
            with open("/twin/" + name, "rb") as file:
                assert file.read(len(content) + 1) == content
        yield "the save is lost"
        saved = self.opened = self.way("/twin" + SAVE, flash.sync, True)
        assert saved.entries in allowed
        self.report["fell_back"] += saved.entries != allowed[0]
        yield "the match does not resume"
        for key, rules in RULES.items():
            log = saved.entries.get(key)
            if log and log not in self.replayed:
                Match(rules, log)
                self.replayed.add(log)
        yield "saving does not go on"
        assert saved.problem == OK and saved.save()


def play(trial, games):
    saved = trial.way("/live" + SAVE, trial.flash.sync, True)
    trial.add_file("lib/after.py", 3 * SECTOR)
    entries = saved.entries
    entries.update({"settings": noise(4), "names": noise(45), "dice": noise(24), "results": noise(400)})
    entries.update({"garden" + str(number): HOUSE_A for number in range(1, 7)})
    saved.save()
    trial.report["alignment"] = bytes(trial.flash.chip).find(b"PGSV") % SECTOR // BLOCK
    trial.begin_cutting()
    before = dict(entries)
    for game in range(games):
        key, seats, options = GAMES[game % len(GAMES)]
        match = Match(RULES[key], new_log(bytes(seats), options))
        # From a short record to nearly the longest, so that records straddle sectors at every alignment.
        entries["other"] = noise((0, RECORD - 1200, 1000)[game % 3])
        while match.state.actor != NOBODY:
            match.play(random.choice(match.state.actions()))
            entries[key] = bytes(match.log)
            if match.state.actor == NOBODY:
                entries["last"] = bytes((len(key),)) + key.encode() + entries.pop(key)
            assert saved.save()
            trial.report["saves"] += 1
            trial.report["two_sector_saves"] += len({at // SECTOR for at, _, _ in trial.flash.changes}) == 2
            trial.cut_changes(before, dict(entries))
            before = dict(entries)
        trial.report["games"] += 1
    saved.close()
    trial.report["erases_on_close"] = len(trial.flash.changes)


def create(trial):
    trial.begin_cutting()
    saved = Journal("/live" + SAVE, trial.flash.sync, True)
    assert saved.problem == OK
    # A cut between two changes leaves the file missing or short. One during an erase can ruin the drive.
    for address, _, data in trial.flash.changes:
        trial.twin[address : address + len(data)] = data
        trial.report["cuts"] += 1
        trial.report["erases"] += len(data) == SECTOR
        trial.power_on(({},))
    saved.close()


def main(way, offset, games):
    random.seed(offset + 1)
    trial = Trial(WAYS.get(way, Journal), offset)
    if way == "creation":
        create(trial)
    else:
        play(trial, games)
    print(json.dumps(trial.report))


main(sys.argv[2], int(sys.argv[3]), int(sys.argv[4]))
