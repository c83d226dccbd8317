"""The firmware on MicroPython, driven like `pocket_garden.virtual.Simulator` and on the same clock."""

import ast
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from pocket_garden.bytecode.source_map import read_map
from pocket_garden.drive.contents import shipped_files
from pocket_garden.paths import lock_drive
from pocket_garden.save_layout import as_deployed
from pocket_garden.saves import read_save
from pocket_garden.virtual import BOARDS, FirmwareError, Knobs
from pocket_garden.virtual.drive import Drive
from pocket_garden.virtual.driven import Driven
from pocket_garden.virtual.hardware import Hardware
from pocket_garden.virtual.profiles import parse_keys
from pocket_garden.vm.interpreter import find_interpreter
from pocket_garden.vm.machine import Machine
from pocket_garden.vm.standins import protocol

HEAP_KIB = 128
"""The heap in which everything must run. The board has about 138 KiB."""


class MicroPythonDevice(Driven):
    """A board that has been switched on and has settled. Use it in a `with` block.

    The arguments are the Simulator's, but `drive` receives the built firmware as well as the saves.
    `files` replaces the built drive.
    Raises NoInterpreter if there is no MicroPython to be had.
    """

    def __init__(
        self,
        board: str = "pybadge",
        seed: int = 0,
        drive: Path | str | None = None,
        *,
        files: Mapping[str, bytes] | None = None,
        heap_kib: float = HEAP_KIB,
        held: str = "",
        safe_mode: str | None = None,
        expect_faults: bool = False,
        settle: bool = True,
        **knobs: Any,
    ) -> None:
        self.knobs = Knobs(**knobs)
        if self.knobs.full or self.knobs.missing:
            raise ValueError("only the Simulator has the knobs `full` and `missing`")
        self.expect_faults = expect_faults
        interpreter = find_interpreter()
        with ExitStack() as stack:
            if drive is None:
                drive = stack.enter_context(tempfile.TemporaryDirectory(prefix="pocket-garden-"))
            self.drive = Path(drive).resolve()
            stack.enter_context(lock_drive(self.drive))
            files = shipped_files() if files is None else files
            self._map = read_map(files)
            for name, content in files.items():
                content = b"M" + content[1:] if name.endswith(".mpy") else content  # MicroPython's own mark
                (self.drive / name).parent.mkdir(parents=True, exist_ok=True)
                (self.drive / name).write_bytes(content)
            profile = BOARDS[board]
            volume = Drive(self.drive, self.drive, profile.drive_bytes, self.knobs)
            if volume.ours and not self.knobs.unpacked:
                as_deployed(self.drive)
            self.hardware = Hardware(profile, seed, volume, self.knobs)
            self.hardware.held.update(parse_keys(held))
            self.machine = Machine(interpreter, self.hardware, self.drive, heap_kib)
            self.machine.translate = self._map.translate
            stack.callback(self.machine.power_off)
            self.power_cycle(safe_mode=safe_mode, settle=settle)
            self._cleanup = stack.pop_all()

    def power_cycle(self, *, held: str = "", safe_mode: str | None = None, settle: bool = True) -> None:
        self.machine.power_on(safe_mode)
        self.down(held)
        if settle:
            self.settle()

    def heap_used(self, collect: bool = True) -> int:
        """The bytes in use, less the stand-ins' own. Without a collection, garbage counts."""
        return self.machine.order(protocol.READ_HEAP, collect)[0].first - self.machine.standin_bytes

    def evaluate(self, expression: str) -> Any:
        """An expression in code.py's globals, whose value must be a literal. This alone uses the heap.

        Attributes are written as in the source.
        """
        tree = ast.parse(expression.strip(), mode="eval")
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute):
                node.attr = self._map.attributes.get(node.attr, node.attr)
        source = ast.unparse(tree).encode()
        result = self.machine.order(protocol.EVALUATE, len(source), source)[-1]
        if result.first:
            raise FirmwareError(f"{expression} raised {result.text}")
        return ast.literal_eval(result.text)

    @property
    def now(self) -> int:
        return self.machine.now

    @property
    def screen(self) -> str | None:
        return self.machine.screen or None

    @property
    def text(self) -> list[str]:
        return [line.text.strip() for line in self._read(protocol.READ_TEXT) if line.text.strip()]

    @property
    def clipped_text(self) -> list[str]:
        """The strings that are longer than their row of tiles."""
        return [line.text for line in self._read(protocol.READ_TEXT) if line.first and line.text.strip()]

    @property
    def modules(self) -> set[str]:
        """The modules that are loaded, by their names in the source."""
        loaded = [line.text for line in self._read(protocol.READ_MODULES)]
        return {name for chunk in loaded for name in self._map.modules.get(chunk, [chunk])}

    def _read(self, order: int) -> list[Any]:
        return self.machine.order(order) if self.machine.process else []

    @property
    def entries(self) -> dict[str, bytes | bytearray]:
        """What the drive's journal holds now."""
        return dict(read_save(self.drive))

    @property
    def brightness(self) -> float:
        return self.machine.brightness

    @property
    def console(self) -> str:
        if self.machine.process:
            self.hardware.console.append(self.machine.process.read_console())
        return "".join(self.hardware.console)

    def _set_key(self, key: str, down: bool) -> None:
        self.machine.set_key(key, down)

    def _run_until(self, end: int) -> None:
        self.machine.run_until(end)

    def _is_running(self) -> bool:
        return self.machine.process is not None

    def _refreshed_at(self) -> int:
        return self.machine.refreshed_at
