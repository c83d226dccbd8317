"""Scripts: a run of the simulator as editable text. docs/simulator.md has the format."""

import base64
import codecs
import re
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pocket_garden.errors import UserError
from pocket_garden.paths import LOCK_FILE
from pocket_garden.virtual.driven import HOLD_MS, QUIET_MS
from pocket_garden.virtual.profiles import BOARDS, parse_keys

_LARGEST_FILE = max(profile.drive_bytes for profile in BOARDS.values())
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
            (drive / path).parent.mkdir(parents=True, exist_ok=True)
            (drive / path).write_bytes(data)


def drive_contents(drive: Path) -> dict[str, bytes]:
    paths = {file.relative_to(drive).as_posix(): file for file in sorted(drive.rglob("*")) if file.is_file()}
    return {path: file.read_bytes() for path, file in paths.items() if _may_carry(path)}


def read_script(file: Path) -> Script:
    data = file.read_bytes()
    # Notepad and PowerShell write UTF-16; a stray byte in a comment is no reason to refuse a file.
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    script = Script()
    for number, line in enumerate(data.decode("utf-16" if wide else "utf-8-sig", "replace").splitlines(), 1):
        try:
            _read_line(script, line.partition("#")[0].strip())
        except UserError as error:
            raise UserError(f"{file}:{number}: {error}") from None
    script.steps.sort(key=lambda step: step.at)
    return script


def _may_carry(path: str) -> bool:
    """Scripts come from strangers: they carry data for the drive, never code or a way out of it."""
    plain = all(re.fullmatch(r"[\w .+-]*[\w+-]", part) for part in path.split("/"))
    return plain and path != LOCK_FILE and not path.lower().endswith(".py")


def _read_line(script: Script, line: str) -> None:
    if not line:
        return
    word, rest = [*line.split(maxsplit=1), ""][:2]
    match word.lower():
        case "board":
            if rest.lower() not in BOARDS:
                raise UserError(f"unknown board '{rest}': the boards are {', '.join(BOARDS)}")
            script.board = rest.lower()
        case "seed":
            if not re.fullmatch(r"-?[0-9]{1,100}", rest):
                raise UserError(f"the seed must be a whole number, not '{rest}'")
            script.seed = int(rest)
        case "file":
            path, packed = [*rest.rsplit(maxsplit=1), "", ""][:2]
            if not _may_carry(path):
                raise UserError(f"a script may not put '{path}' on the drive")
            script.files[path] = _unpack_file(path, packed)
        case _:
            script.steps += _read_steps(line.split(), script.steps[-1].at if script.steps else 0)


def _unpack_file(path: str, packed: str) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.b64decode(packed, validate=True), _LARGEST_FILE)
    except (ValueError, zlib.error):
        data = b""
    if not unpacker.eof:
        raise UserError(f"the contents of '{path}' are damaged")
    return data


def _read_steps(words: list[str], previous: int) -> list[Step]:
    at = previous + QUIET_MS
    if words[0][0] in "+-0123456789":
        time = words.pop(0)
        if not re.fullmatch(r"\+?[0-9]{1,10}", time):
            raise UserError(f"a time is whole milliseconds, such as 1500 or +200, not '{time}'")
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
