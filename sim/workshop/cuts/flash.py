"""A model of the board's NOR flash behind CircuitPython's one-sector cache, as a block device."""

BLOCK, SECTOR = 512, 4096
SIZE = 2 * 1024 * 1024
BLOCKS = (SIZE - SECTOR) // BLOCK  # CircuitPython keeps one sector for itself
ERASED = b"\xff" * SECTOR


class Flash:
    """`chip` is what a power cut leaves. `changes` lists (address, bytes before, bytes after) for it.

    A change of a whole sector is an erase; a change of one block programs flash that was blank.
    The volume starts `offset` blocks into the chip, which gives a file any alignment whatever its clusters.
    """

    def __init__(self, chip: bytearray, offset: int) -> None:
        self.chip, self.offset = memoryview(chip), offset
        self.changes: list[tuple[int, bytes, bytes | bytearray]] = []
        self._sector = -1
        self._cached: dict[int, bytes] = {}

    def readblocks(self, block: int, buffer: bytearray) -> None:
        start = (block + self.offset) * BLOCK
        buffer[:] = self.chip[start : start + len(buffer)]
        for address, data in self._cached.items():
            if start <= address < start + len(buffer):
                buffer[address - start : address - start + BLOCK] = data

    def writeblocks(self, block: int, buffer: bytearray) -> None:
        for at in range(0, len(buffer), BLOCK):
            address, data = (block + self.offset) * BLOCK + at, bytes(buffer[at : at + BLOCK])
            sector = address - address % SECTOR
            if sector != self._sector or address in self._cached:
                if address not in self._cached and self.chip[address : address + BLOCK] == ERASED[:BLOCK]:
                    if data != ERASED[:BLOCK]:
                        self._change(address, data)
                    continue
                self.sync()
                self._sector = sector
            self._cached[address] = data

    def sync(self) -> None:
        if self._cached:
            content = bytearray(SECTOR)
            self.readblocks(self._sector // BLOCK - self.offset, content)
            self._change(self._sector, content)
        self._sector, self._cached = -1, {}

    def ioctl(self, request: int, _argument: int) -> int:
        if request == 3:
            self.sync()
        return {4: BLOCKS, 5: BLOCK}.get(request, 0)

    def _change(self, address: int, data: bytes | bytearray) -> None:
        self.changes.append((address, bytes(self.chip[address : address + len(data)]), data))
        self.chip[address : address + len(data)] = data

    def roll_back(self) -> None:
        while self.changes:
            address, before, _ = self.changes.pop()
            self.chip[address : address + len(before)] = before
