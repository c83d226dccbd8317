"""The host's half of the board: runs one program after another, and answers the stand-ins."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pocket_garden.paths import NVM_FILE
from pocket_garden.virtual import KEYS, FirmwareError
from pocket_garden.virtual.hardware import Hardware
from pocket_garden.virtual.modules.standard import VERSION
from pocket_garden.virtual.modules.system import SafeModeReason
from pocket_garden.vm.interpreter import Interpreter
from pocket_garden.vm.process import Message, Process, bare_heap
from pocket_garden.vm.standins import protocol

_RESTART_MS = 200
_AMPLE_HEAP = 1 << 20
_standin_bytes: dict[tuple[Interpreter, str], int] = {}


class Machine:
    def __init__(self, interpreter: Interpreter, hardware: Hardware, drive: Path, heap_kib: float) -> None:
        self.interpreter, self.hardware, self.drive = interpreter, hardware, drive
        self.process: Process | None = None
        self.now = self.refreshed_at = 0
        self.brightness = 1.0
        self.translate: Callable[[str], str] = str
        """Leads a traceback back to the source."""
        self._safe_mode: str | None = None
        self._writable = False
        self.standin_bytes = self._measure_standins()
        self._heap_bytes = round(heap_kib * 1024 * interpreter.heap_scale) + self.standin_bytes

    def _measure_standins(self) -> int:
        """What the stand-ins hold once loaded, before the firmware has made any object of theirs."""
        key = self.interpreter, self.hardware.profile.board_id
        if key not in _standin_bytes:
            self._heap_bytes = _AMPLE_HEAP
            self._start("code.py")
            if not self.process:
                raise FirmwareError(f"the stand-ins do not load:\n{''.join(self.hardware.faults)}")
            _standin_bytes[key] = self.order(protocol.READ_HEAP, 1)[0].first - bare_heap(self.interpreter)
            self.power_off()
        return _standin_bytes[key]

    def power_off(self) -> None:
        if self.process:
            self.hardware.console.append(self.process.read_console())
            self.process.kill()
        self.process, self.screen = None, ""

    def power_on(self, safe_mode: str | None, delay: int = 0) -> None:
        self.power_off()
        self.hardware.reset()
        self._safe_mode, self._writable = safe_mode, False
        self._start("safemode.py" if safe_mode else "boot.py", delay)

    def _start(self, script: str, delay: int = 0) -> None:
        self.power_off()
        self._script = script
        self._granted = self.refreshed_at = self.now + delay
        self._events: deque[tuple[int, int]] = deque()
        self._scanned: tuple[str, ...] = ()
        self._queue_size, self._overflowed = 0, False
        if not (self.drive / script).is_file() and script != "code.py":
            if script == "boot.py":
                self._start("code.py", delay)
            return
        hardware = self.hardware
        settings: dict[str, Any] = {
            "script": script,
            "drive": str(self.drive),
            "readonly": hardware.knobs.read_only or not self._writable,
            "ticks": hardware.ticks_ms() + delay & protocol.TICKS_MASK,
            "board_id": hardware.knobs.board_id or hardware.profile.board_id,
            "pins": hardware.profile.pins,
            "release": ".".join(map(str, VERSION)),
            "safe_mode": self._safe_mode or "NONE",
            "safe_modes": list(SafeModeReason.__members__),
        }
        self.process = Process(self.interpreter, self._heap_bytes, settings)
        self._serve()

    def set_key(self, key: str, pressed: bool) -> None:
        if pressed != (key in self.hardware.held):
            self.hardware.held ^= {key}
            self._queue(key, pressed)

    def _queue(self, key: str, pressed: bool) -> None:
        if key in self._scanned:
            if len(self._events) < self._queue_size:
                self._events.append((KEYS.index(key) << 1 | pressed, self.hardware.ticks_ms()))
            else:
                self._overflowed = True

    def run_until(self, deadline: int) -> None:
        while process := self.process:
            if self._granted > deadline:
                break
            grant, self._granted = deadline - self._granted, deadline
            self.order(protocol.RUN, grant)
            if self.process is process:
                break
        self._set_clock(deadline)

    def order(self, order: int, value: int = 0, data: bytes = b"") -> list[Message]:
        """Returns the numbers and the text that the order brought."""
        if not self.process:
            raise FirmwareError("no program is running")
        self._send(order, value, data)
        return self._serve(running=order == protocol.RUN)

    def _send(self, order: int, value: int, data: bytes = b"") -> None:
        assert self.process
        joystick = self.hardware.analog("JOYSTICK_X"), self.hardware.analog("JOYSTICK_Y")
        self.process.send((order, value, len(self._events), self._overflowed, *joystick), data)

    def _set_clock(self, now: int) -> None:
        self.now, self.hardware.clock.now = now, now * 1000

    def _serve(self, running: bool = False) -> list[Message]:
        assert self.process
        results: list[Message] = []
        while message := self.process.receive():
            if message.kind == protocol.PAUSED:
                self.screen = message.text
                self.hardware.polls += message.first
                return results
            if message.kind in (protocol.NUMBERS, protocol.TEXT):
                results.append(message)
                continue
            if running:
                self._set_clock(self._granted - message.left)
            if message.kind == protocol.RESTART:
                if message.first:
                    self.power_on(None, _RESTART_MS)
                else:
                    self._start("code.py", _RESTART_MS)
                return results
            self._handle(message)
        if self.process.exit_status():
            self.hardware.faults.append(self.process.read_console() or "the interpreter crashed\n")
        self.power_off()
        if running and self._script == "boot.py":
            self._start("code.py")
        return results

    def _handle(self, message: Message) -> None:
        assert self.process
        hardware, (kind, _, first, second, third, _) = self.hardware, message
        match kind:
            case protocol.REFRESH:
                self.refreshed_at = self.now
            case protocol.EVENT:
                hardware.polls += 1  # the program may restart before it can say so itself
                self._send(*self._events.popleft())
            case protocol.SCANNER:
                self._scanned, self._queue_size = KEYS[: min(first, hardware.profile.buttons)], second
            case protocol.KEYS_CLEAR:
                self._events.clear()
                self._overflowed = False
                self._send(0, 0)
            case protocol.KEYS_RESET:
                for key in KEYS:
                    if key in hardware.held:
                        self._queue(key, True)
                self._send(0, 0)
            case protocol.RANDOM:
                try:
                    self._send(0, 1, hardware.urandom(first))
                except NotImplementedError:
                    self._send(0, 0)
            case protocol.ANALOG:
                self._send(0, hardware.analog(f"A{first}"))
            case protocol.NVM_READ:
                self._send(0, self._nvm(first)[first])
            case protocol.NVM_WRITE:
                nvm = self._nvm(first)
                nvm[first] = second
                (self.drive / NVM_FILE).write_bytes(nvm)
            case protocol.REMOUNT:
                self._writable = not first
            case protocol.BACKLIGHT:
                self.brightness = first / 1000
            case protocol.LED if first < len(hardware.leds):
                red, green, blue = (channel * third // 1000 for channel in second.to_bytes(3))
                hardware.leds[first] = red, green, blue
            case protocol.TONE:
                hardware.tones.append(round(first / second))
            case protocol.FAULT:
                hardware.faults.append(self.translate(self.process.read_console()))
                hardware.console.append(hardware.faults[-1])

    def _nvm(self, last_index: int) -> bytearray:
        file = self.drive / NVM_FILE
        return bytearray(file.read_bytes() if file.exists() else b"").ljust(last_index + 1, b"\xff")
