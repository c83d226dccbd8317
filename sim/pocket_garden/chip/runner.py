"""Runs the circuit against the desktop's clock, and watches for restarts, hangs and what is printed."""

from collections.abc import Callable

from pocket_garden.chip.circuit import Circuit
from pocket_garden.chip.console import Console
from pocket_garden.chip.parts.nor_flash import PowerCut
from pocket_garden.chip.samd51 import core, rtc, system
from pocket_garden.chip.terminal import Terminal
from pocket_garden.virtual.hardware import Hardware
from pocket_garden.virtual.runtime.cpu import FREE_WORK_US

HANG_INSTRUCTIONS = 400_000_000
_START_UP_LIMIT = 10 * rtc.HERTZ
_AFTER_DISPON = rtc.HERTZ * 95 // 1000  # nearly all of the pause that the board makes there
_MOST_RESTARTS = 20  # in one wait; start-up is off the clock, so nothing else would end it
_SUSPICIOUS = HANG_INSTRUCTIONS // 8
_OVERRUN = rtc.HERTZ // 50  # a pass of a main loop may finish after the deadline


class Runner:
    """`must_sleep` is for our firmware, whose loop always does. Others may poll for ever instead."""

    def __init__(self, circuit: Circuit, hardware: Hardware, must_sleep: bool) -> None:
        self._circuit, self._chip, self._hardware = circuit, circuit.chip, hardware
        self._must_sleep = must_sleep
        self._chip.free_work = HANG_INSTRUCTIONS if must_sleep else FREE_WORK_US * core.HERTZ // 1_000_000
        self.console = Console(hardware)
        self.restarts = self.power_cuts = 0
        """Those that the program asked for, and those that struck the flash."""
        self.active_at = 0
        """When pixels were last sent, in milliseconds."""
        self.on_rest: Callable[[int, int], object] | None = None
        """Told of each stretch of work when it ends: its instructions, and the pixels that it sent."""
        self.real_start = False
        """Whether the waits at power-on take time."""
        self._lag = 0  # of the desktop's clock behind the RTC's
        self.reset(system.POR)

    def reset(self, cause: int) -> None:
        self.console.finish_fault()
        self._chip.reset(cause)
        self._circuit.display.reset()
        self._hardware.reset()
        self.console.program_ended = self.crashed = self._hung = False
        self._terminal: Terminal | None = None
        self._started_at = self._chip.rtc.now
        self._pixels = self._pixels_at_rest = self._circuit.display.pixels_received
        self._signs: object = None
        self._lively_at = 0

    def run_until(self, milliseconds: int) -> None:
        restarts_before = self.restarts
        while not self.crashed:
            try:
                if self._terminal is None and not self._start_up(milliseconds):
                    break
                self._run(milliseconds * rtc.HERTZ // 1000 + self._lag)
                if not self._chip.wants_reset:
                    break
                self.restarts += 1
                if self.restarts - restarts_before > _MOST_RESTARTS:
                    raise core.CoreFault("the image keeps restarting")
                self.reset(system.SYST)
            except PowerCut:
                self.power_cuts += 1
                self.reset(system.POR)
            except core.CoreFault as fault:
                self.crashed = True
                self.console.report(f"the processor has faulted: {fault}")
        self._circuit.listen()

    def _start_up(self, milliseconds: int) -> bool:
        """Waits for safe mode and for the display. Returns False if `milliseconds` comes first.

        Without `real_start` these waits stay off the clock, as on the virtual board.
        """
        chip, display = self._chip, self._circuit.display
        started_at = chip.rtc.now
        free_work, chip.free_work = chip.free_work, 0
        end = self._started_at + _START_UP_LIMIT
        while chip.rtc.now < end and not chip.wants_reset:
            if self.real_start and not display.is_on and self._now() >= milliseconds:
                chip.free_work, self.active_at = free_work, milliseconds
                return False
            if display.is_on:
                end = min(end, chip.rtc.now + _AFTER_DISPON)
            if chip.asleep:
                self._rest()
                chip.sleep_until(end)
            else:
                chip.work_a_slice()
        chip.free_work = free_work
        if not (display.is_on or chip.wants_reset):
            raise core.CoreFault("the image never switches the display on")
        if not self.real_start:
            self._lag += chip.rtc.now - started_at
        self._terminal = Terminal(chip.core.ram)
        self.active_at = self._now()
        return True

    def _now(self) -> int:
        return (self._chip.rtc.now - self._lag) * 1000 // rtc.HERTZ

    def _run(self, deadline: int) -> None:
        chip, display, terminal = self._chip, self._circuit.display, self._terminal
        assert terminal
        while not chip.wants_reset:
            if chip.asleep:
                chip.sleep_until(deadline)
                if chip.asleep:
                    return
            elif chip.rtc.now >= deadline + (_OVERRUN if chip.work <= chip.free_work else 0):
                return
            chip.work_a_slice()
            if terminal.has_news():
                for line in terminal.new_lines():
                    self.console.add(line)
            if display.pixels_received != self._pixels:
                self._pixels, self.active_at = display.pixels_received, self._now()
            if chip.asleep:
                self._rest()
            elif chip.work > chip.free_work:
                self._watch_for_hang()

    def _rest(self) -> None:
        self._lively_at, self._hung = 0, False
        self._circuit.listen()
        self._finish_printing()
        if self.on_rest:
            self.on_rest(self._chip.work, self._pixels - self._pixels_at_rest)
        self._pixels_at_rest = self._pixels

    def _finish_printing(self) -> None:
        for line in self._terminal.unfinished_line() if self._terminal else ():
            self.console.add(line)
        self.console.finish_fault()

    def may_be_hanging(self) -> bool:
        """It has worked for a while with no sign of life, and the verdict is not in yet."""
        chip = self._chip
        return not (chip.asleep or self._hung or self.crashed) and chip.work - self._lively_at > _SUSPICIOUS

    def _watch_for_hang(self) -> None:
        hardware, work = self._hardware, self._chip.work
        if work % (50 * core.SLICE):
            return
        self._circuit.listen()
        signs = hardware.polls, self._pixels, list(hardware.leds), hardware.sound, len(hardware.console)
        if signs == self._signs or self._must_sleep:
            self._finish_printing()
        else:
            self._signs, self._lively_at = signs, work
        if work - self._lively_at > HANG_INSTRUCTIONS and not self._hung:
            self._hung = True
            idle = "sleeping" if self._must_sleep else "sleeping, drawing or reading the keys"
            self.console.report(
                f"hang: a busy loop has run {HANG_INSTRUCTIONS:,} instructions without {idle}"
            )
