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
            yield volume.root


def write_files(cells: bytearray, files: Mapping[str, bytes], remove: str = "") -> None:
    with _mounted(cells) as root:
        if remove:
            (root / remove).unlink()
        for path, content in files.items():
            try:
                (root / path).parent.mkdir(parents=True, exist_ok=True)
                (root / path).write_bytes(content)
            except (OSError, ValueError) as error:
                raise UserError(
                    f"cannot put {path} on the board's {len(cells) >> 20} MiB drive: {error}"
                ) from None


def read_files(cells: bytearray) -> dict[str, bytes]:
    try:
        with _mounted(bytearray(cells)) as root:
            return {str(file).lstrip("/"): file.read_bytes() for file in root.rglob("*") if file.is_file()}
    except (OSError, ValueError, IndexError) as error:
        raise DamagedVolume(str(error)) from None
