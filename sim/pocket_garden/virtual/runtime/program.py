"""One run of boot.py, code.py or safemode.py: a fresh interpreter, with every pin free."""

import io
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import IO, Any

from greenlet import GreenletExit

from pocket_garden.virtual.hardware import Hardware
from pocket_garden.virtual.runtime.cpu import Cpu
from pocket_garden.virtual.runtime.importer import LOOP_HOOK, Importer
from pocket_garden.virtual.screen.display import Display

_SIMULATOR = str(Path(__file__).parents[1])
# Built into CircuitPython 9 or 10 for these boards, or frozen into it.
_NOT_MODELLED = """_asyncio _bleio _pixelmap _stage adafruit_bus_device adafruit_pixelbuf alarm atexit
    audiobusio audiomp3 bitbangio busdisplay busio codeop countio epaperdisplay fourwire frequencyio
    getpass i2ctarget locale msgpack nvm onewireio ps2io pulseio pwmio rotaryio rtc samd sdcardio select
    stage synthio tilepalettemapper touchio ugame ulab usb_cdc usb_hid usb_midi warnings watchdog"""


def _explain_missing(error: ImportError) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    where = [frame for frame in frames if not frame.filename.startswith(_SIMULATOR)][-1]
    advice = "If it is a library, put its .py files (not .mpy) in lib/."
    if (error.name or "").partition(".")[0] in _NOT_MODELLED.split():
        advice = "It is built into CircuitPython: add --uf2 FILE to run the program on the emulated board."
    place = f"{Path(where.filename).name}, line {where.lineno}"
    return f"{place}: the virtual board has no module '{error.name}'. {advice}\n"


class Program:
    def __init__(
        self,
        hardware: Hardware,
        script: str,
        safe_mode: str | None,
        built_in: Callable[["Program", str], ModuleType | None],
    ) -> None:
        self.hardware = hardware
        self.script = script
        self.safe_mode = safe_mode
        self.main = ModuleType("__main__")
        self.cpu = Cpu(hardware.clock, self._run)
        self.display = Display(hardware.panel, self.cpu, hardware.knobs)
        self.pins_in_use: set[str] = set()
        self.key_watchers: list[Callable[[str, bool], None]] = []
        self.autoreload = True
        self.restart: str | None = None
        """What the program asked for as it stopped: "reset" or "reload"."""
        self.importer = Importer(hardware.drive, hardware.knobs, lambda name: built_in(self, name))
        self.importer.builtins |= {
            LOOP_HOOK: self.cpu.spend,
            "open": self.open,
            "print": self._print,
            "input": self._input,
            "const": lambda value: value,
        }

    def open(self, path: str, *args: Any, **options: Any) -> IO[Any]:
        self.cpu.check_power()
        return self.hardware.drive.open(path, *args, **options)

    def write(self, text: str) -> int:
        """To the console."""
        self.cpu.check_power()
        self.display.terminal.write(text)
        self.hardware.write_console(text)
        return len(text)

    def report(self, error: BaseException) -> None:
        """Print a traceback, less the simulator's own frames, and count it as a fault."""
        report = traceback.TracebackException.from_exception(error)
        report.stack[:] = [frame for frame in report.stack if not frame.filename.startswith(_SIMULATOR)]
        self._fault("".join(report.format()))

    def _fault(self, text: str) -> None:
        self.write(text)
        self.hardware.faults.append(text)

    def _print(self, *values: object, sep: str = " ", end: str = "\n", file: Any = None, **_: object) -> None:
        line = io.StringIO()
        print(*values, sep=sep, end=end, file=line)
        (file or self).write(line.getvalue())

    def _input(self, prompt: str = "") -> str:
        self.write(prompt)
        while True:  # nobody is typing at the serial port
            self.cpu.sleep(60)

    def _run(self) -> None:
        file = self.hardware.drive.locate_code(self.script)
        if file is None:
            return
        self.main.__file__ = self.script
        self.importer.modules["__main__"] = self.main
        try:
            self.importer.execute(self.main, file)
        except (SystemExit, GreenletExit):
            pass
        except Exception as error:
            if isinstance(error, ImportError) and str(error).startswith("no module named"):
                self._fault(_explain_missing(error))
            else:
                self.report(error)
            self.display.root_group = self.display.terminal.group
            self.display.auto_refresh = True
