"""Clocks, supply and reset: peripherals that start-up only waits for, and the core's reset request."""

from collections.abc import Callable

from pocket_garden.chip.samd51.bus import Peripheral

SCS, SCS_BYTES = 0xE000E000, 0x1000
RCAUSE = 0x00
POR, BODVDD, SYST = 1 << 0, 1 << 2, 1 << 6

_ISER, _ICER, _AIRCR = 0x100, 0x180, 0xD0C
_SYSRESETREQ = 1 << 2
_IRQ_BYTES = 20


def oscctrl() -> Peripheral:
    status, dpllstatus0, dpllstatus1 = 0x10, 0x40, 0x54
    return Peripheral({status: 0x01010103, dpllstatus0: 3, dpllstatus1: 3})  # all locked and ready


def osc32kctrl() -> Peripheral:
    status, xosc32krdy = 0x0C, 1
    return Peripheral({status: xosc32krdy})


def supc() -> Peripheral:
    status = 0x0C
    return Peripheral({status: 0x507})  # the brown-out detector and the regulator are ready


def dac() -> Peripheral:
    """Its samples arrive by DMA, which is where the speaker listens."""
    intflag, status = 0x06, 0x07
    return Peripheral({intflag: 0xFF, status: 0x0F})


class Rstc(Peripheral):
    cause = POR

    def read(self, register: int, size: int) -> int:
        return self.cause if register == RCAUSE else 0


class Usb(Peripheral):
    """With no host. The driver waits for SYNCBUSY.SWRST to rise, and then to fall."""

    _SYNCBUSY = 0x02
    _busy = 0

    def read(self, register: int, size: int) -> int:
        if register == self._SYNCBUSY:
            self._busy ^= 1
            return self._busy
        return self.get(register, size)


class SystemControl:
    """The core's own registers: which interrupts the NVIC lets through, and AIRCR's reset."""

    def __init__(self, request_reset: Callable[[], None]) -> None:
        self._request_reset = request_reset
        self.reset()

    def reset(self) -> None:
        self.enabled_irqs = 0
        self._words: dict[int, int] = {}

    def read(self, _core: object, register: int, _size: int, _data: object) -> int:
        return self._words.get(register, 0)

    def write(self, _core: object, register: int, _size: int, value: int, _data: object) -> None:
        if _ISER <= register < _ISER + _IRQ_BYTES:
            self.enabled_irqs |= value << 8 * (register - _ISER)
        elif _ICER <= register < _ICER + _IRQ_BYTES:
            self.enabled_irqs &= ~(value << 8 * (register - _ICER))
        elif register == _AIRCR and value & _SYSRESETREQ:
            self._request_reset()
        else:
            self._words[register] = value
