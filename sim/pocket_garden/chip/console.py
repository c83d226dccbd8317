"""Sorts the console's lines into the program's output, faults, and CircuitPython's own announcements."""

import re
from collections.abc import Callable

from pocket_garden.virtual.hardware import Hardware

_ANNOUNCEMENT = re.compile(r"Auto-reload is|Adafruit CircuitPython|Board ID|UID:|Press any key|soft reboot")
_START, _END = re.compile(r"\w+\.(py|txt) output:"), "Code done running."
_FAULT = re.compile(r"Traceback \(most recent|You are in safe mode")


class Console:
    def __init__(self, hardware: Hardware) -> None:
        self._hardware = hardware
        self.program_ended = False
        self.translate: Callable[[str], str] = str
        """Leads a line of a traceback back to the source."""
        self._fault = ""

    def add(self, line: str) -> None:
        if _START.match(line) or line == _END:
            self.finish_fault()
            self.program_ended = line == _END
        elif not _ANNOUNCEMENT.match(line):
            line = self.translate(line)
            self._hardware.write_console(line + "\n")
            if _FAULT.search(line):
                self.finish_fault()
            if self._fault or _FAULT.search(line):
                self._fault += line + "\n"

    def finish_fault(self) -> None:
        """Call when the printing has paused."""
        if self._fault:
            self._hardware.faults.append(self._fault)
            self._fault = ""

    def report(self, fault: str) -> None:
        """A fault that the emulator has seen itself."""
        self._hardware.write_console(fault + "\n")
        self._hardware.faults.append(fault + "\n")
