"""The supervisor: which program runs after power-on, a reset or the end of another."""

from pocket_garden.virtual.hardware import Hardware
from pocket_garden.virtual.modules import built_in
from pocket_garden.virtual.runtime.program import Program

_RESTART_US = 200_000


class Machine:
    def __init__(self, hardware: Hardware, safe_mode: str | None) -> None:
        self.hardware = hardware
        self.boots = 0
        self.restarts = 0
        """How many restarts a program has asked for."""
        self._boot(safe_mode)

    @property
    def ended(self) -> bool:
        """Nothing runs any more, and nothing will until the power is cycled."""
        return self.program.cpu.stopped and not self.program.restart

    def power_off(self) -> None:
        self.hardware.drive.end_program()
        self.program.cpu.kill()

    def power_cycle(self, safe_mode: str | None = None) -> None:
        self.power_off()
        self._boot(safe_mode)

    def set_key(self, key: str, pressed: bool) -> None:
        held = self.hardware.held
        if pressed != (key in held):
            held ^= {key}
            for watcher in self.program.key_watchers:
                watcher(key, pressed)

    def run_until(self, deadline: int) -> None:
        clock = self.hardware.clock
        clock.deadline = deadline
        while self._starts_at <= deadline:
            program = self.program
            if program.cpu.stopped:
                break
            clock.now = max(clock.now, self._starts_at)
            program.cpu.resume()
            if not program.cpu.stopped:
                break
            self._follow(program)
        clock.now = deadline

    def _follow(self, program: Program) -> None:
        # A restart takes time, so that a program that does nothing else cannot stop the clock.
        if program.restart == "reset":
            self.restarts += 1
            self.power_cycle()
            self._starts_at += _RESTART_US
        elif program.restart or program.script == "boot.py":
            self.power_off()
            main = "code.py" if self.hardware.drive.locate_code("code.py") else "main.py"
            self._start(main, None)
            self.program.autoreload = program.autoreload
            self._starts_at += _RESTART_US if program.restart else 0

    def _boot(self, safe_mode: str | None) -> None:
        self.boots += 1
        self.hardware.reset()
        self._start("safemode.py" if safe_mode else "boot.py", safe_mode)

    def _start(self, script: str, safe_mode: str | None) -> None:
        self.hardware.sound = None
        self.hardware.speaker_on = False
        self.program = Program(self.hardware, script, safe_mode, built_in)
        self._starts_at = self.hardware.clock.now
