"""SERCOM, as an SPI or I2C host. As a UART it sends into nothing, and never receives."""

from collections.abc import Callable, Mapping
from typing import Protocol

from pocket_garden.chip.samd51.bus import CTRLA, Peripheral

INTFLAG, STATUS, ADDR, DATA = 0x18, 0x1A, 0x24, 0x28
MODE_SHIFT, SPI_HOST, I2C_HOST = 2, 3, 5  # CTRLA.MODE
DRE, TXC, RXC = 1 << 0, 1 << 1, 1 << 2  # INTFLAG, for SPI
MB, SB = 1 << 0, 1 << 1  # INTFLAG, for I2C
RXNACK, BUSSTATE_IDLE = 1 << 2, 1 << 4  # STATUS, for I2C

_NOBODY_ANSWERS = 0xFF


class I2cClient(Protocol):
    def start(self) -> None: ...
    def receive(self, byte: int) -> None: ...
    def send(self) -> int: ...


class Sercom(Peripheral):
    def __init__(
        self,
        spi_client: Callable[[bytes], None] | None = None,
        i2c_clients: Mapping[int, I2cClient] | None = None,
    ) -> None:
        self._spi_client, self._i2c_clients = spi_client, i2c_clients or {}
        super().__init__()

    def reset(self) -> None:
        super().reset()
        self._mode = 0
        self._received = False
        self._addressed: I2cClient | None = None

    def transmit(self, data: bytes) -> None:
        """As SPI host, for the core or for DMA."""
        if self._spi_client:
            self._spi_client(data)

    def read(self, register: int, size: int) -> int:
        if self._mode == I2C_HOST:
            return self._read_i2c(register, size)
        if register == INTFLAG:
            return DRE | TXC | RXC * self._received
        if register == DATA:
            self._received = False
            return _NOBODY_ANSWERS
        return self.get(register, size)

    def write(self, register: int, size: int, value: int) -> None:
        if register == DATA and self._mode == SPI_HOST:
            self.transmit(bytes((value & 0xFF,)))
            self._received = True
        elif register == DATA and self._addressed:
            self._addressed.receive(value & 0xFF)
        else:
            super().write(register, size, value)
            self._mode = self.get(CTRLA) >> MODE_SHIFT & 7
            if register == ADDR and self._mode == I2C_HOST:
                self._addressed = self._i2c_clients.get(value >> 1 & 0x7F)
                if self._addressed:
                    self._addressed.start()

    def _read_i2c(self, register: int, size: int) -> int:
        client = self._addressed
        if register == INTFLAG:
            return SB if client and self.get(ADDR) & 1 else MB
        if register == STATUS:
            return BUSSTATE_IDLE | (0 if client else RXNACK)
        return client.send() if register == DATA and client else self.get(register, size)
