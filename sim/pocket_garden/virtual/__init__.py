"""A virtual PyBadge or PyGamer that runs CircuitPython programs on CPython, on a virtual clock."""

from pocket_garden.virtual.driven import FirmwareError
from pocket_garden.virtual.knobs import Knobs
from pocket_garden.virtual.profiles import BOARDS, KEYS
from pocket_garden.virtual.simulator import Simulator

__all__ = ["BOARDS", "KEYS", "FirmwareError", "Knobs", "Simulator"]
