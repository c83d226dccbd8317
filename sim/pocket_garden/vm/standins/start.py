"""Mounts the drive as the root, and runs boot.py, code.py or safemode.py from it."""

import builtins
import gc
import sys
from os import chdir

import vfs  # type: ignore[import-not-found]

from . import devices, link, meter, probe, system  # noqa: F401 - importing them provides the modules


def run() -> None:
    sys.path[:] = ["", "/", "/lib"]
    for name in [name for name in sys.modules if name.startswith("standins")]:
        del sys.modules[name]
    chdir(link.settings["drive"])
    vfs.umount("/")
    vfs.mount(vfs.VfsPosix(link.settings["drive"]), "/", readonly=link.settings["readonly"])
    script = link.settings["script"]
    gc.collect()
    probe.pause()
    meter.start()
    try:
        builtins.execfile(script, probe.main)  # type: ignore[attr-defined]
    except Exception as error:
        system.print_exception(error)
    if meter.ON:
        meter.stop()
