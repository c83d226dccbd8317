"""Reads everything on the drive, and finds what the board lacks and imports that run the wrong way."""

from workshop.check import layers, names, syntax, values
from workshop.check.inference import infer
from workshop.check.source import Fault, read_drive

__all__ = ["Fault", "check"]


def check(files: dict[str, bytes]) -> list[Fault]:
    """`files` is a drive's contents by path. The faults come sorted by file and line."""
    drive, faults = read_drive(files)
    inferred = infer(drive)
    for module in drive.values():
        found = [
            *syntax.check(module),
            *names.check(module, drive, inferred),
            *values.check(module, inferred),
            *layers.check(module, drive),
        ]
        faults += [Fault(module.path, node.lineno, message) for node, message in found]
    return sorted(set(faults))
