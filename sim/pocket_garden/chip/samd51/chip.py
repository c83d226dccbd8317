"""The core and its peripherals, at their addresses, and the passing of time.

Time passes while the core sleeps. Work is free, as on the virtual board, until the core has gone without
sleep for `free_work` instructions: from then on each takes one cycle.
"""

from collections.abc import Callable, Mapping

from pocket_garden.chip.parts.nor_flash import NorFlash
from pocket_garden.chip.samd51 import core, evsys, rtc, system
from pocket_garden.chip.samd51.adc import Adc
from pocket_garden.chip.samd51.bus import BRIDGES, BRIDGES_BYTES, Bus
from pocket_garden.chip.samd51.dmac import Dmac
from pocket_garden.chip.samd51.nvmctrl import Nvmctrl
from pocket_garden.chip.samd51.port import Port
from pocket_garden.chip.samd51.qspi import QSPI_AHB, Qspi
from pocket_garden.chip.samd51.sercom import Sercom
from pocket_garden.chip.samd51.tc import Tc
from pocket_garden.chip.samd51.trng import Trng

SERCOMS = (0x40003000, 0x40003400, 0x41012000, 0x41014000, 0x43000000, 0x43000400)
TCS = (0x40003800, 0x40003C00, 0x4101A000, 0x4101C000, 0x42001400, 0x42001800)
RSTC, OSCCTRL, OSC32KCTRL, SUPC, RTC = 0x40000C00, 0x40001000, 0x40001400, 0x40001800, 0x40002400
USB, NVMCTRL, PORT, DMAC, EVSYS = 0x41000000, 0x41004000, 0x41008000, 0x4100A000, 0x4100E000
TRNG, QSPI, ADC0, ADC1, DAC = 0x42002800, 0x42003400, 0x43001C00, 0x43002000, 0x43002400

_INSTRUCTIONS_A_COUNT = core.HERTZ // rtc.HERTZ


class Samd51:
    def __init__(
        self,
        rom: bytes,
        flash: NorFlash,
        sercoms: Mapping[int, Sercom],
        analog: Callable[[int, int], int],
        random_bytes: Callable[[int], bytes],
    ) -> None:
        """`sercoms` has those with clients, by number. `analog` takes an ADC and one of its inputs."""
        self.core = core.Core(rom)
        self.rtc, self.port, self.timers = rtc.Rtc(), Port(), [Tc() for _ in TCS]
        serial = [sercoms.get(number) or Sercom() for number in range(len(SERCOMS))]
        self.dmac = Dmac(self.core, lambda: self.rtc.now, serial, self.timers)
        self._rstc, self._evsys, qspi = system.Rstc(), evsys.Evsys(), Qspi(flash)
        self._bus = Bus(
            {
                RSTC: self._rstc,
                OSCCTRL: system.oscctrl(),
                OSC32KCTRL: system.osc32kctrl(),
                SUPC: system.supc(),
                RTC: self.rtc,
                USB: system.Usb(),
                NVMCTRL: Nvmctrl(self.core.rom),
                PORT: self.port,
                DMAC: self.dmac,
                EVSYS: self._evsys,
                TRNG: Trng(random_bytes),
                QSPI: qspi,
                ADC0: Adc(lambda pin: analog(0, pin)),
                ADC1: Adc(lambda pin: analog(1, pin)),
                DAC: system.dac(),
                **dict(zip(SERCOMS, serial, strict=True)),
                **dict(zip(TCS, self.timers, strict=True)),
            }
        )
        self._control = system.SystemControl(self._request_reset)
        self.core.map_registers(BRIDGES, BRIDGES_BYTES, self._bus.read, self._bus.write)
        self.core.map_registers(system.SCS, system.SCS_BYTES, self._control.read, self._control.write)
        self.core.map_memory(QSPI_AHB, qspi.window)
        self.free_work = 0
        self.reset(system.POR)

    def reset(self, cause: int) -> None:
        """`cause` is a bit of RSTC's RCAUSE. RAM survives all but a loss of power."""
        if cause == system.POR:
            self.core.ram[:] = bytes(core.RAM_BYTES)
        self._rstc.cause = cause
        self._bus.reset()
        self._control.reset()
        self.core.reset()
        self.asleep = self.wants_reset = False
        self.work = 0
        """Instructions since the core last woke, in whole slices."""
        self._unpaid = 0
        self._pending_irqs = 0

    def work_a_slice(self) -> None:
        if self._next_event() <= self.rtc.now and self.core.interruptible():
            self._interrupt()
        self.asleep = self.core.run()
        self.work += core.SLICE
        if self.work > self.free_work:
            counts, self._unpaid = divmod(self._unpaid + core.SLICE, _INSTRUCTIONS_A_COUNT)
            self.rtc.now += counts

    def sleep_until(self, deadline: int) -> None:
        """Until an interrupt wakes the core, if that is sooner."""
        wake = self._next_event()
        self.rtc.now = max(self.rtc.now, min(wake, deadline))
        if wake <= deadline:
            self.asleep, self.work = False, 0
            self._interrupt()

    def _next_event(self) -> int:
        if self._pending_irqs & self._control.enabled_irqs:
            return 0
        return min(self.rtc.next_interrupt(), self.dmac.next_block_end())

    def _interrupt(self) -> None:
        if self.rtc.next_interrupt() <= self.rtc.now:
            self.rtc.raise_flags()
            self._pending_irqs |= 1 << rtc.IRQ
        while self.dmac.next_block_end() <= self.rtc.now:
            irq = self._evsys.signal(evsys.DMAC_CH0 + self.dmac.end_block())
            self._pending_irqs |= 0 if irq is None else 1 << irq
        while due := self._pending_irqs & self._control.enabled_irqs:
            irq = due.bit_length() - 1
            self._pending_irqs ^= 1 << irq
            self.core.interrupt(irq)

    def _request_reset(self) -> None:
        self.wants_reset = True
        self.core.stop()
