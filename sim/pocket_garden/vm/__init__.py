"""The built drive on a real MicroPython with a capped heap. docs/memory-and-speed.md has the method."""

from pocket_garden.vm.device import HEAP_KIB, MicroPythonDevice
from pocket_garden.vm.interpreter import NoInterpreter, find_interpreter

__all__ = ["HEAP_KIB", "MicroPythonDevice", "NoInterpreter", "find_interpreter"]
