"""Scripts: a run of the simulator as editable text. docs/simulator.md has the format."""

import base64
import re
import sys
import tempfile
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pocket_garden import save_layout, saves
from pocket_garden.cli.numbers import SEED_DIGITS
from pocket_garden.errors import UserError, quoted
from pocket_garden.files import LINE_END, MIB, decode_text, inside, read_file, unshare
from pocket_garden.paths import LOCK_FILE, NVM_FILE, WRITTEN_FILE
from pocket_garden.save_layout import SAVE_FILES
from pocket_garden.virtual.drive import is_code
from pocket_garden.virtual.driven import HOLD_MS, QUIET_MS
from pocket_garden.virtual.profiles import BOARDS, parse_keys
from pocket_garden.virtual.written import written_files

LARGEST_SCRIPT = 32 * MIB
LARGEST_UNPACKED = 16 * MIB
MOST_FILES = 1000
DEEPEST_PATH = 16
LONGEST_PATH = 255
MOST_LINES = MOST_STEPS = 500_000
LONGEST_DAYS = 7
LONGEST_MS = LONGEST_DAYS * 86_400_000

_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)
_ACTIONS = ("tap", "hold", "release", "power", "end")
_HEADING = "# A Pocket Garden script: pocket-garden play --script FILE\n# Times are in milliseconds.\n"


class Step(NamedTuple):
    at: int
    action: str
    """One of hold, release, power and end."""
    key: str = ""

    def line(self) -> str:
        return f"{self.at} {self.action} {self.key}".rstrip() + "\n"


@dataclass
class Script:
    board: str = "pybadge"
    seed: int = 0
    files: dict[str, bytes] = field(default_factory=dict)
    """What the drive held at the start, by path from its root."""
    steps: list[Step] = field(default_factory=list)

    def text(self) -> str:
        files = [
            f"file {path} {base64.b64encode(zlib.compress(data, 9)).decode()}\n"
            for path, data in self.files.items()
        ]
        lines = [_HEADING, f"board {self.board}\n", f"seed {self.seed}\n", *files]
        return "".join(lines + [step.line() for step in self.steps])

    def unpack(self, drive: Path) -> None:
        for path, data in self.files.items():
            file = unshare(inside(drive, path))
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(data)


def may_carry(path: str, ours: bool) -> bool:
    """Only saves travel in a script. Of another program's files, any but its code may be one."""
    if ours:
        return path in SAVE_FILES or path == NVM_FILE
    return not is_code(path)


def drive_contents(drive: Path, ours: bool = False) -> dict[str, bytes]:
    """Our save, or what another program has written. Never the owner's files."""
    paths = {NVM_FILE, *(SAVE_FILES if ours else written_files(drive))}
    paths = {path for path in paths if path.lower() != "settings.toml"}  # where people keep passwords
    carried = sorted(path for path in paths if may_carry(path, ours) and not _objection(path))
    files = {path: inside(drive, path) for path in carried if (drive / path).is_file()}
    if len(files) > MOST_FILES or sum(file.stat().st_size for file in files.values()) > LARGEST_UNPACKED:
        raise UserError(f"the saves in {drive} are more than a script can carry: record on another drive")
    contents = {path: file.read_bytes() for path, file in files.items()}
    return contents | _live_save(drive) if ours and contents.keys() & SAVE_FILES else contents


def _live_save(drive: Path) -> dict[str, bytes]:
    """A new save with the same entries. The drive's own files also hold what was erased or replaced."""
    if saves.is_damaged(drive):
        raise UserError(
            f"the save in {drive} is damaged, and a recording cannot carry that: use another drive"
        )
    with tempfile.TemporaryDirectory(prefix="pocket-garden-") as folder:
        save_layout.make_save_files(Path(folder))
        if entries := saves.read_save(drive):
            saves.write_save(Path(folder), entries)
        return {path: Path(folder, path).read_bytes() for path in SAVE_FILES}


def read_script(file: Path) -> Script:
    data = read_file(file, LARGEST_SCRIPT, "a script")
    lines = LINE_END.split(decode_text(data, file), MOST_LINES)
    if lines[MOST_LINES:] not in ([], [""]):
        raise UserError(f"{file} has more than {MOST_LINES:,} lines, the limit for a script")
    script, files = Script(), list[tuple[str, bytes]]()
    for number, line in enumerate(lines, 1):
        try:
            _read_line(script, files, line.partition("#")[0].strip())
        except UserError as error:
            raise UserError(f"{file}:{number}: {error}") from None
    script.files = dict(files)
    script.steps.sort(key=lambda step: step.at)
    return script


def _objection(path: str) -> str:
    """Scripts come from strangers: they carry data for the drive, never code or a way out of it."""
    if len(path.encode()) > LONGEST_PATH:
        return f"a path has at most {LONGEST_PATH} bytes"
    parts = path.lower().split("/")
    if len(parts) > DEEPEST_PATH:
        return f"a path has at most {DEEPEST_PATH} parts"
    plain = all(re.fullmatch(r"[\w .+-]*[\w+-]", part) for part in path.split("/"))
    if not plain or (sys.platform == "win32" and any(map(_WINDOWS_DEVICE.fullmatch, parts))):
        return "that is not a plain name within it"
    if parts[0] in (LOCK_FILE, WRITTEN_FILE) or (parts[0] == NVM_FILE and parts[1:]):
        return "the simulator needs that name"
    return "it is code" if parts[-1].endswith(".py") else ""


def _read_line(script: Script, files: list[tuple[str, bytes]], line: str) -> None:
    if not line:
        return
    word, rest = [*line.split(maxsplit=1), ""][:2]
    match word.lower():
        case "board":
            if rest.lower() not in BOARDS:
                raise UserError(f"unknown board {quoted(rest)}: the boards are {', '.join(BOARDS)}")
            script.board = rest.lower()
        case "seed":
            if not re.fullmatch(r"-?[0-9]+", rest) or len(rest.lstrip("-")) > SEED_DIGITS:
                raise UserError(
                    f"the seed must be a whole number of at most {SEED_DIGITS} digits, not {quoted(rest)}"
                )
            script.seed = int(rest)
        case "file":
            path, packed = [*rest.rsplit(maxsplit=1), "", ""][:2]
            _add_file(files, path, packed)
        case _:
            _add_steps(script.steps, line)


def _add_file(files: list[tuple[str, bytes]], path: str, packed: str) -> None:
    """A later line may replace an earlier one's file, but both count towards the limits."""
    name = quoted(path, 60)
    if objection := _objection(path):
        raise UserError(f"a script may not put {name} on the drive: {objection}")
    if len(files) == MOST_FILES:
        raise UserError(f"a script carries at most {MOST_FILES:,} files")
    lower = path.lower()
    for other, _ in files:
        if lower.startswith(f"{other.lower()}/") or other.lower().startswith(f"{lower}/"):
            raise UserError(f"{name} clashes with the file {quoted(other, 60)} above: take one of them out")
    room = LARGEST_UNPACKED - sum(len(data) for _, data in files)
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.b64decode(packed, validate=True), room + 1)
    except (ValueError, zlib.error):
        data = b""
    if len(data) > room:
        raise UserError(
            f"the files unpack to more than {LARGEST_UNPACKED // MIB} MiB, the limit for a script"
        )
    if not unpacker.eof:
        raise UserError(f"the contents of {name} are damaged")
    files.append((path, data))


def _add_steps(steps: list[Step], line: str) -> None:
    too_many = UserError(f"a script has at most {MOST_STEPS:,} steps, and a tap is two")
    words = line.split(maxsplit=MOST_STEPS)
    if len(words) + line.count(",") > MOST_STEPS:
        raise too_many
    steps += _read_steps(words, steps[-1].at if steps else 0)
    if len(steps) > MOST_STEPS:
        raise too_many
    if steps[-1].at > LONGEST_MS:
        raise UserError(f"a script lasts at most {LONGEST_DAYS} days, which is {LONGEST_MS} ms")


def _read_steps(words: list[str], previous: int) -> list[Step]:
    at = previous + QUIET_MS
    if words[0][0] in "+-0123456789":
        time = words.pop(0)
        if not re.fullmatch(r"\+?[0-9]{1,100}", time):
            raise UserError(f"a time is whole milliseconds, such as 1500 or +200, not {quoted(time)}")
        at = int(time) + (previous if time.startswith("+") else 0)
    action = words.pop(0).lower() if words and words[0].lower() in _ACTIONS else "tap"
    if action in ("power", "end"):
        if words:
            raise UserError(f"nothing may follow '{action}'")
        return [Step(at, action)]
    keys = parse_keys(" ".join(words))
    if not keys:
        raise UserError("a key is missing")
    if action != "tap":
        return [Step(at, action, key) for key in keys]
    starts = range(at, at + len(keys) * (HOLD_MS + QUIET_MS), HOLD_MS + QUIET_MS)
    return [
        step
        for start, key in zip(starts, keys, strict=True)
        for step in (Step(start, "hold", key), Step(start + HOLD_MS, "release", key))
    ]
