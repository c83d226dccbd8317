"""The files on the emulated flash, which CircuitPython has formatted as FAT."""

import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from nobodd.fs import FatFileSystem

from pocket_garden.errors import UserError


class DamagedVolume(Exception):
    pass


@contextmanager
def _mounted(cells: bytearray) -> Iterator[Any]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of flags that only desktop systems keep
        with FatFileSystem(memoryview(cells)) as volume:
            yield volume


def _make_folder(volume: Any, folder: Any) -> None:
    """nobodd leaves a new folder's cluster as it finds it. Blank flash there would hide new files."""
    if not folder.exists():
        _make_folder(volume, folder.parent)
        volume.clusters[next(volume.fat.free())] = bytes(volume.clusters.size)
        folder.mkdir()


def write_files(cells: bytearray, files: Mapping[str, bytes], remove: str = "") -> None:
    with _mounted(cells) as volume:
        root = volume.root
        if remove:
            (root / remove).unlink()
        for path, content in files.items():
            try:
                _make_folder(volume, (root / path).parent)
                with (root / path).open("wb", buffering=0) as file:
                    file.write(content[:1])
                    file.truncate(len(content))  # all at once: nobodd searches the whole table each time
                    file.write(content[1:])
            except (OSError, ValueError) as error:
                raise UserError(
                    f"cannot put {path} on the board's {len(cells) >> 20} MiB drive: {error}"
                ) from None


def read_files(cells: bytearray) -> dict[str, bytes]:
    try:
        with _mounted(bytearray(cells)) as volume:
            files = (file for file in volume.root.rglob("*") if file.is_file())
            return {str(file).lstrip("/"): file.read_bytes() for file in files}
    except (OSError, ValueError, IndexError) as error:
        raise DamagedVolume(str(error)) from None
