"""The trail's gardens. Each is a line of gardens.txt."""

from __future__ import annotations

from games.flower_shower.houses import IGNORE, NUDGE, REROLL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import BinaryIO

TRAIL_LENGTH = 24

_FILE = __file__[: __file__.rfind("gardens.")] + "gardens.txt"
_DAMAGED = "gardens.txt is damaged"
_BONUSES = {"nudge": NUDGE, "ignore": IGNORE, "reroll": REROLL}


class TrailGarden:
    """`number` counts from 0, and `medals` are the scores for bronze, silver and gold."""

    def __init__(self, number: int, line: bytes) -> None:
        try:
            name, idea, self._layout, medals = line.split(b"|")
            bronze, silver, gold = medals.split()
            self.medals = (int(bronze), int(silver), int(gold))
            self.number, self.name, self.idea = number, name.strip().decode(), idea.strip().decode()
        except ValueError:  # a caller would take that for a damaged save
            raise OSError(_DAMAGED)

    @property
    def data(self) -> bytes:
        """The bytes of its Garden."""
        try:
            return _garden_bytes(self._layout.decode())
        except ValueError:
            raise OSError(_DAMAGED)


def trail() -> Iterator[TrailGarden]:
    """All of them, in order. The file is closed between gardens, so a caller may stop at any one."""
    offset = 0
    for number in range(TRAIL_LENGTH):
        with open(_FILE, "rb") as file:
            file.seek(offset)
            line, offset = _next_line(file), file.tell()
        yield TrailGarden(number, line)


def trail_garden(number: int) -> TrailGarden:
    """Raises ValueError for a number that is not on the trail."""
    if not 0 <= number < TRAIL_LENGTH:
        raise ValueError("the trail has no such garden")
    with open(_FILE, "rb") as file:
        for _ in range(number):
            _next_line(file)
        return TrailGarden(number, _next_line(file))


def trail_number(data: bytes) -> int:
    """The number of the garden with these bytes, or -1. Only lines with its first rows are parsed."""
    rows = [" %dx%d" % (data[at], data[at + 1]) for at in (1, 3, 5)]
    wanted = "".join(rows).encode()
    with open(_FILE, "rb") as file:
        for number in range(TRAIL_LENGTH):
            line = _next_line(file)
            if wanted in line and TrailGarden(number, line).data == data:
                return number
    return -1


def _next_line(file: BinaryIO) -> bytes:
    """The next that is neither blank nor a comment. At the file's end it is empty."""
    for line in file:
        if line.strip() and not line.startswith(b"#"):
            return line
    return b""


def _garden_bytes(layout: str) -> bytes:
    data = bytearray()
    for word in layout.replace(",", " ").replace("x", " ").split():
        if word != "stalks":
            data.append(_BONUSES[word] if word in _BONUSES else int(word))
    return bytes(data if "stalks" in layout else data + bytes(2))
