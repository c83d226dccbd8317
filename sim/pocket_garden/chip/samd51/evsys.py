"""EVSYS, as far as it turns a finished block of DMA into an interrupt."""

from pocket_garden.chip.samd51.bus import Peripheral

FIRST_IRQ = 36  # channels 0 to 3 have one each, and the rest share the next
CHANNELS, CHANNEL_BYTES, SYNCHRONOUS_CHANNELS = 0x20, 8, 12
CHANNEL, CHINTFLAG = 0, 6  # within a channel
EVGEN, DMAC_CH0 = 0x7F, 0x22  # in CHANNEL
EVD = 1 << 1  # in CHINTFLAG

_END = CHANNELS + SYNCHRONOUS_CHANNELS * CHANNEL_BYTES


class Evsys(Peripheral):
    def write(self, register: int, size: int, value: int) -> None:
        if CHANNELS <= register < _END and register % CHANNEL_BYTES == CHINTFLAG:
            value = self.get(register, size) & ~value
        super().write(register, size, value)

    def signal(self, generator: int) -> int | None:
        """Returns the interrupt that the event raises, if a channel listens to its generator."""
        for number, base in enumerate(range(CHANNELS, _END, CHANNEL_BYTES)):
            if self.get(base + CHANNEL) & EVGEN == generator:
                self.set(base + CHINTFLAG, 1, EVD)
                return FIRST_IRQ + min(number, 4)
        return None
