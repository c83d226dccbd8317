"""`supervisor`, `microcontroller` and `storage`."""

import errno
from enum import Enum
from types import SimpleNamespace
from typing import Any, NoReturn

from pocket_garden.paths import NVM_FILE
from pocket_garden.virtual.modules.pins import Pin
from pocket_garden.virtual.profiles import CHIP_PINS, OWN_CHIP_PINS
from pocket_garden.virtual.runtime.cpu import POLL_US
from pocket_garden.virtual.runtime.program import Program

_NVM_BYTES = 8192

SafeModeReason = Enum(
    "SafeModeReason",
    "NONE BROWNOUT FLASH_WRITE_FAIL GC_ALLOC_OUTSIDE_VM HARD_FAULT INTERRUPT_ERROR NLR_JUMP_FAIL "
    "NO_CIRCUITPY NO_HEAP PROGRAMMATIC SDK_FATAL_ERROR STACK_OVERFLOW USB_BOOT_DEVICE_NOT_INTERFACE_ZERO "
    "USB_TOO_MANY_ENDPOINTS USB_TOO_MANY_INTERFACE_NAMES USER WATCHDOG",
)


class Runtime:
    serial_bytes_available = 0
    serial_connected = True

    def __init__(self, program: Program) -> None:
        self._program = program
        self.display = program.display
        self.safe_mode_reason = SafeModeReason[program.safe_mode or "NONE"]
        self.usb_connected = _usb_is_up(program)

    @property
    def autoreload(self) -> bool:
        return self._program.autoreload

    @autoreload.setter
    def autoreload(self, enabled: bool) -> None:
        self._program.autoreload = bool(enabled)


class Nvm:
    """Kept in a file beside the drive's, which appears with the first write."""

    def __init__(self, program: Program) -> None:
        self._cpu = program.cpu
        self._file = program.hardware.drive.folder / NVM_FILE
        stored = self._file.read_bytes() if self._file.exists() else b""
        self._bytes = bytearray(stored[:_NVM_BYTES].ljust(_NVM_BYTES, b"\xff"))

    def __len__(self) -> int:
        return _NVM_BYTES

    def __getitem__(self, index: Any) -> Any:
        return self._bytes[index]

    def __setitem__(self, index: Any, value: Any) -> None:
        self._cpu.check_power()
        if isinstance(index, slice) and len(self._bytes[index]) != len(value):
            raise ValueError("Slice and value different lengths.")
        self._bytes[index] = value
        self._file.write_bytes(self._bytes.rstrip(b"\xff"))


def _usb_is_up(program: Program) -> bool:
    return program.script not in ("boot.py", "safemode.py")


def _restart(program: Program, how: str) -> NoReturn:
    program.cpu.check_power()
    program.restart = how
    program.cpu.halt()


def supervisor(program: Program) -> dict[str, Any]:
    def ticks_ms() -> int:
        program.cpu.spend(POLL_US)
        return program.hardware.ticks_ms()

    return {
        "SafeModeReason": SafeModeReason,
        "reload": lambda: _restart(program, "reload"),
        "runtime": Runtime(program),
        "ticks_ms": ticks_ms,
    }


def microcontroller(program: Program) -> dict[str, Any]:
    board = program.importer.built_in("board")
    names = CHIP_PINS | OWN_CHIP_PINS[program.hardware.profile.board_id]
    return {
        "Pin": Pin,
        "pin": SimpleNamespace(**{on_chip: getattr(board, name) for name, on_chip in names.items()}),
        "cpu": SimpleNamespace(frequency=120_000_000, temperature=25.0, voltage=3.3, uid=bytearray(16)),
        "delay_us": program.cpu.spend,
        "nvm": Nvm(program),
        "reset": lambda: _restart(program, "reset"),
    }


def storage(program: Program) -> dict[str, Any]:
    drive = program.hardware.drive

    def getmount(path: str) -> SimpleNamespace:
        if path != "/":
            raise OSError(errno.EINVAL, "Invalid argument")
        return SimpleNamespace(label="CIRCUITPY", readonly=drive.readonly)

    def remount(
        path: str, readonly: bool = False, *, disable_concurrent_write_protection: bool = False
    ) -> None:
        getmount(path)
        if _usb_is_up(program):
            raise RuntimeError("Cannot remount path when visible via USB.")
        drive.writable = not readonly or disable_concurrent_write_protection

    return {"getmount": getmount, "remount": remount}
