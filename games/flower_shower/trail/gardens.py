"""The trail's gardens. Each is a line of gardens.txt."""

from __future__ import annotations

from games.flower_shower.houses import IGNORE, NUDGE, REROLL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

TRAIL_LENGTH = 24

_FILE = __file__[: __file__.rfind("gardens.")] + "gardens.txt"
_DAMAGED = "gardens.txt is damaged"
_BONUSES = {"nudge": NUDGE, "ignore": IGNORE, "reroll": REROLL}


class TrailGarden:
    """`number` counts from 0, and `medals` are the scores for bronze, silver and gold."""

    def __init__(self, number: int, line: str) -> None:
        name, idea, layout, medals = line.split("|")
        bronze, silver, gold = medals.split()
        self.number = number
        self.name = name.strip()
        self.idea = idea.strip()
        self._layout = layout
        self.medals = (int(bronze), int(silver), int(gold))

    @property
    def data(self) -> bytes:
        """The bytes of its Garden."""
        try:
            return _garden_bytes(self._layout)
        except ValueError:
            raise OSError(_DAMAGED)


def trail() -> Iterator[TrailGarden]:
    """All of them, in order. The file is closed between gardens, so a caller may stop at any one."""
    offset = 0
    for number in range(TRAIL_LENGTH):
        garden, offset = _read(number, offset, 0)
        yield garden


def trail_garden(number: int) -> TrailGarden:
    """Raises ValueError for a number that is not on the trail."""
    if not 0 <= number < TRAIL_LENGTH:
        raise ValueError("the trail has no such garden")
    return _read(number, 0, number)[0]


def trail_number(data: bytes) -> int:
    """The number of the garden with these bytes, or -1. Only lines with its first rows are parsed."""
    rows = [" %dx%d" % (data[at], data[at + 1]) for at in (1, 3, 5)]
    wanted, number = "".join(rows).encode(), 0
    with open(_FILE, "rb") as file:
        for line in file:
            if line.strip() and not line.startswith(b"#"):
                if wanted in line and TrailGarden(number, line.decode()).data == data:
                    return number
                number += 1
    return -1


def _read(number: int, offset: int, skip: int) -> tuple[TrailGarden, int]:
    """The garden that comes `skip` gardens after `offset`, and the offset of its end."""
    with open(_FILE, "rb") as file:
        file.seek(offset)
        while skip >= 0 and (line := file.readline()):
            offset += len(line)
            if line.strip() and not line.startswith(b"#"):
                skip -= 1
    try:
        return TrailGarden(number, line.decode()), offset
    except ValueError:  # a caller would take that for a damaged save
        raise OSError(_DAMAGED)


def _garden_bytes(layout: str) -> bytes:
    data = bytearray()
    for word in layout.replace(",", " ").replace("x", " ").split():
        if word != "stalks":
            data.append(_BONUSES[word] if word in _BONUSES else int(word))
    return bytes(data if "stalks" in layout else data + bytes(2))
