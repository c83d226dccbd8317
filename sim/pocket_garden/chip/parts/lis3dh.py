"""The LIS3DH accelerometer, on a board that lies still and face up."""

ADDRESS = 0x19
WHO_AM_I, CTRL_REG4, OUT_Z_L = 0x0F, 0x23, 0x2C
FS_SHIFT = 4  # in CTRL_REG4: the full scale, from 2 g to 16 g

_IDENTITY, _AUTO_INCREMENT = 0x33, 0x80
_ONE_G = (16380, 8190, 4096, 1365)


class Lis3dh:
    def __init__(self) -> None:
        self._registers = bytearray(0x80)
        self._pointer = 0
        self._wants_pointer = True

    def start(self) -> None:
        self._wants_pointer = True

    def receive(self, byte: int) -> None:
        if self._wants_pointer:
            self._pointer, self._wants_pointer = byte, False
        else:
            self._registers[self._next()] = byte

    def send(self) -> int:
        registers = self._registers
        registers[WHO_AM_I] = _IDENTITY
        registers[OUT_Z_L : OUT_Z_L + 2] = _ONE_G[registers[CTRL_REG4] >> FS_SHIFT & 3].to_bytes(2, "little")
        return registers[self._next()]

    def _next(self) -> int:
        register = self._pointer % _AUTO_INCREMENT
        if self._pointer & _AUTO_INCREMENT:
            self._pointer = _AUTO_INCREMENT | (register + 1) % _AUTO_INCREMENT
        return register
