"""Makes `lib`, `games` and `hardware` mean the firmware's, whatever else on Python's path has those names."""

import sys
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path

from pocket_garden import FIRMWARE
from pocket_garden.errors import UserError

_NAMES = ("games", "hardware", "lib")


class _Finder:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [str(FIRMWARE)]) if name in _NAMES else None


_FINDER = _Finder()


def prefer_firmware() -> None:
    """For commands only: a program that merely imports the simulator keeps its own `lib`."""
    for name in sys.modules.keys() & _NAMES:
        file = getattr(sys.modules[name], "__file__", None)
        if not (file and Path(file).resolve().is_relative_to((FIRMWARE / name).resolve())):
            raise UserError(
                f"this program has imported another '{name}' than the firmware's: "
                "run pocket-garden as a process of its own"
            )
    if _FINDER not in sys.meta_path:
        sys.meta_path.insert(0, _FINDER)
