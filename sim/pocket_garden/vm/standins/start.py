"""Mounts the drive as the root, and runs boot.py, code.py or safemode.py from it."""

import builtins
import gc
import sys
from os import chdir

import vfs

from . import devices, link, probe, system  # noqa: F401 - importing them provides the modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_import = builtins.__import__


def _import_and_collect(
    name: str, scope: "Any" = None, _locals: "Any" = None, names: "Any" = None, level: int = 0
) -> "Any":
    """CircuitPython collects after loading each module, and MicroPython does not."""
    loaded = len(sys.modules)
    module = _import(name, scope, None, names, level)
    if len(sys.modules) != loaded:
        gc.collect()
    return module


def run() -> None:
    sys.path[:] = ["", "/", "/lib"]
    for name in [name for name in sys.modules if name.startswith("standins")]:
        del sys.modules[name]
    chdir(link.settings["drive"])
    vfs.umount("/")
    vfs.mount(vfs.VfsPosix(link.settings["root"]), "/", readonly=link.settings["readonly"])
    builtins.__import__ = _import_and_collect  # type: ignore[assignment]
    script = link.settings["script"]
    gc.collect()
    probe.pause()
    try:
        builtins.execfile(script, probe.main)  # type: ignore[attr-defined]
    except Exception as error:
        system.print_exception(error)
