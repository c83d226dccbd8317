"""DMAC. A transfer to a SERCOM is over at once; one that a timer paces, which is sound, takes its time."""

import struct
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pocket_garden.chip.samd51 import rtc
from pocket_garden.chip.samd51.bus import ENABLE, Peripheral
from pocket_garden.chip.samd51.core import Core
from pocket_garden.chip.samd51.sercom import Sercom
from pocket_garden.chip.samd51.tc import Tc

BASEADDR, WRBADDR, CHANNELS, CHANNEL_BYTES, CHANNEL_COUNT = 0x34, 0x38, 0x40, 0x10, 32
CHCTRLA, CHINTFLAG = 0x00, 0x0E  # within a channel
TRIGSRC_SHIFT, SERCOM0_RX, TC0_OVF = 8, 0x04, 0x2C  # a SERCOM has two triggers, and a TC three
TCMPL = 1 << 1  # in CHINTFLAG
BEATSIZE_SHIFT, SRCINC, STEPSIZE_SHIFT = 8, 1 << 10, 13  # in BTCTRL

_DESCRIPTOR = struct.Struct("<HHIII")
_END = CHANNELS + CHANNEL_COUNT * CHANNEL_BYTES


class Descriptor(NamedTuple):
    btctrl: int
    btcnt: int
    srcaddr: int
    dstaddr: int
    descaddr: int

    @property
    def beat_bytes(self) -> int:
        return 1 << (self.btctrl >> BEATSIZE_SHIFT & 3)

    @property
    def step_bytes(self) -> int:
        return self.beat_bytes << (self.btctrl >> STEPSIZE_SHIFT)


@dataclass
class Stream:
    """A block that a timer paces."""

    timer: Tc
    address: int  # of its descriptor
    descriptor: Descriptor
    started_at: int

    @property
    def loops(self) -> bool:
        return self.descriptor.descaddr == self.address

    def ends_at(self) -> int:
        if self.loops:
            return rtc.NEVER
        return self.started_at + 1 + int(self.descriptor.btcnt * rtc.HERTZ / self.timer.overflow_hertz())


class Dmac(Peripheral):
    def __init__(
        self, core: Core, now: Callable[[], int], sercoms: Sequence[Sercom], timers: Sequence[Tc]
    ) -> None:
        self._core, self._now, self._sercoms, self._timers = core, now, sercoms, timers
        super().__init__()

    def reset(self) -> None:
        super().reset()
        self.streams: dict[int, Stream] = {}
        self._completing: set[int] = set()

    def source(self, block: Descriptor) -> bytes:
        """A block's data. An address that counts up is given as the end of its range."""
        if not block.btctrl & SRCINC:
            return self._core.read(block.srcaddr, block.beat_bytes) * block.btcnt
        size = block.btcnt * block.step_bytes
        return self._core.read(block.srcaddr - size, size)

    def read(self, register: int, size: int) -> int:
        if register in self._completing:  # only now, as the driver clears the flags after it has started
            self._completing.remove(register)
            self.set(register, 1, TCMPL)
        return self.get(register, size)

    def write(self, register: int, size: int, value: int) -> None:
        channel, offset = divmod(register - CHANNELS, CHANNEL_BYTES)
        if not CHANNELS <= register < _END or offset not in (CHCTRLA, CHINTFLAG):
            super().write(register, size, value)
        elif offset == CHINTFLAG:
            self.set(register, 1, self.get(register, 1) & ~value)
        else:
            was_on = self.get(register) & ENABLE
            self.set(register, size, value & ~1)  # SWRST is over at once
            if not value & ENABLE:
                self.streams.pop(channel, None)
            elif not was_on:
                self._start(channel, self.get(register) >> TRIGSRC_SHIFT & 0x7F)

    def next_block_end(self) -> int:
        return min([stream.ends_at() for stream in self.streams.values()]) if self.streams else rtc.NEVER

    def end_block(self) -> int:
        """Call when `next_block_end` has come. Returns the channel, whose event is due."""
        channel = min(self.streams, key=lambda channel: self.streams[channel].ends_at())
        stream = self.streams[channel]
        self._core.write(self.get(WRBADDR) + channel * _DESCRIPTOR.size, _DESCRIPTOR.pack(*stream.descriptor))
        if following := stream.descriptor.descaddr:
            self.streams[channel] = Stream(stream.timer, following, self._fetch(following), self._now())
        else:
            del self.streams[channel]
            self._complete(channel)
        return channel

    def _fetch(self, address: int) -> Descriptor:
        return Descriptor(*_DESCRIPTOR.unpack(self._core.read(address, _DESCRIPTOR.size)))

    def _start(self, channel: int, trigger: int) -> None:
        address = self.get(BASEADDR) + channel * _DESCRIPTOR.size
        block = self._fetch(address)
        if trigger >= TC0_OVF:
            self.streams[channel] = Stream(
                self._timers[(trigger - TC0_OVF) // 3], address, block, self._now()
            )
            return
        sercom, transmits = divmod(trigger - SERCOM0_RX, 2)
        if transmits:
            self._sercoms[sercom].transmit(self.source(block))
        else:
            self._core.write(block.dstaddr - block.btcnt, b"\xff" * block.btcnt)  # no client answers
        self._complete(channel)

    def _complete(self, channel: int) -> None:
        base = CHANNELS + channel * CHANNEL_BYTES
        self.set(base + CHCTRLA, 4, self.get(base + CHCTRLA) & ~ENABLE)
        self._completing.add(base + CHINTFLAG)
