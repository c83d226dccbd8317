"""Everything that goes on the drive: our firmware, the Adafruit modules that it imports, and licences."""

import ast
import functools
import itertools
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path, PurePosixPath

from pocket_garden import FIRMWARE
from pocket_garden.bytecode import build, strip, trees
from pocket_garden.bytecode.layout import ENTRY_POINTS as ENTRY_POINTS
from pocket_garden.bytecode.layout import LIBRARIES as LIBRARIES
from pocket_garden.bytecode.layout import PACKAGES as PACKAGES
from pocket_garden.bytecode.layout import module_name as module_name
from pocket_garden.errors import UserError

_PATTERNS = ("*.py", "*.pix", "*.bin", "*.txt", "*.po")


def drive_files(root: Path = FIRMWARE) -> dict[str, bytes]:
    """The whole drive as plain source, by path from its root, in sorted order."""
    firmware = firmware_files(root)
    files = firmware | _library_files(firmware) | _licence("pocket-garden")
    return dict(sorted(files.items()))


def shipped_files(root: Path = FIRMWARE) -> dict[str, bytes]:
    """The drive as `build` writes it by default."""
    return build(drive_files(root)).files


def firmware_files(root: Path = FIRMWARE) -> dict[str, bytes]:
    """Our own part of the drive."""
    paths = [root / name for name in ENTRY_POINTS]
    paths += [path for name in PACKAGES for pattern in _PATTERNS for path in (root / name).rglob(pattern)]
    return {
        path.relative_to(root).as_posix(): path.read_bytes()
        for path in sorted(paths)
        if path.is_file() and not path.name.startswith(".") and not path.match("art/*.txt")
    }


def is_checkout(folder: Path) -> bool:
    """Whether this is our firmware's source, which lacks the libraries that a build adds."""
    return all((folder / package).is_dir() for package in PACKAGES) and not (folder / "licenses").is_dir()


def _library_files(firmware: dict[str, bytes]) -> dict[str, bytes]:
    # Read, never imported: off a board, importing neopixel raises.
    available = {
        module_name(file.as_posix()): (file, package)
        for name, package in LIBRARIES.items()
        for file in _installed(package).files or ()
        if file.suffix == ".py" and PurePosixPath(file.parts[0]).stem == name
    }
    wanted = [
        name for path in firmware if path.endswith(".py") for name in imported_names(path, firmware[path])
    ]
    files: dict[str, bytes] = {}
    while wanted:
        name = wanted.pop()
        if name in available:
            file, package = available.pop(name)
            source = _bare(file.as_posix(), file.read_binary())
            files |= {f"lib/{file.as_posix()}": source} | _licence(package)
            wanted += imported_names(str(file), source)
    return files


@functools.cache
def _bare(path: str, source: bytes) -> bytes:
    """A library's code, under its copyright notice. The board can hardly compile it with its docstrings."""
    notice = itertools.takewhile(lambda line: line.startswith(b"#"), source.splitlines(keepends=True))
    return b"".join(notice) + ast.unparse(strip.parse(path, source)).encode() + b"\n"


def imported_names(path: str, source: bytes) -> Iterator[str]:
    """Every dotted name that a file's imports could load, parent packages included."""
    return iter(_imported_names(path, source))


@functools.cache
def _imported_names(path: str, source: bytes) -> list[str]:
    names: list[str] = []
    try:
        tree = ast.parse(source, path)
    except SyntaxError as error:
        raise UserError(f"{path}:{error.lineno}: {error.msg}") from None
    for node in trees.statements(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = [node.module] if isinstance(node, ast.ImportFrom) and node.module else []
            for alias in node.names:
                parts = ".".join([*package, alias.name]).split(".")
                names += [".".join(parts[: end + 1]) for end in range(len(parts))]
    return names


def _licence(package: str) -> dict[str, bytes]:
    installed = _installed(package)
    text = installed.read_text("licenses/LICENSE") or installed.read_text("LICENSE")
    if text is None:
        raise UserError(f"the package {package} has lost its licence file: install it again")
    return {f"licenses/{package}.txt": text.encode()}


def _installed(package: str) -> metadata.Distribution:
    try:
        return metadata.distribution(package)
    except metadata.PackageNotFoundError:
        raise UserError(f"the package {package} is missing: install pocket-garden again") from None
