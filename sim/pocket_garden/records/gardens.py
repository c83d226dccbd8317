"""Garden files, whose lines also stand in the header of a record with `garden own`."""

import os
from collections.abc import Iterable

from games.flower_shower.garden import (
    BLUE,
    CROSS,
    MAX_DROPLETS,
    MAX_SECTIONS,
    MAX_WATER,
    ORANGE,
    SECTION_BYTES,
    Garden,
)
from games.flower_shower.houses import IGNORE, NUDGE, REROLL
from pocket_garden.errors import quoted
from pocket_garden.records.text import Line, MissingLine, RecordError, lines_of, read_bytes

BONUS_NAMES = {NUDGE: "nudge", IGNORE: "ignore", REROLL: "reroll"}
_BONUSES = [BONUS_NAMES[bonus] for bonus in sorted(BONUS_NAMES)]


def read_garden(path: str | os.PathLike[str]) -> bytes:
    """The bytes of the garden in a file. Raises RecordError, which names the file and the line."""
    try:
        return parse_garden(lines_of(read_bytes(path)))
    except RecordError as error:
        error.file = os.fspath(path)
        raise


def parse_garden(lines: Iterable[Line], blame: int = 0) -> bytes:
    """If there is no section, the error is reported at line `blame`."""
    sections = stalks = b""
    for line in lines:
        if line.keyword == "section":
            sections += _section(line, taken=sections[::SECTION_BYTES])
        elif line.keyword != "stalks":
            line.fail(f"a garden's lines start with section or stalks, not {quoted(line.keyword)}")
        elif stalks:
            line.fail("there is a 'stalks' line already")
        else:
            limits = line.take(2, "orange's maximum and blue's minimum, as in 'stalks 20 36'")
            stalks = bytes(line.integer(limit, 1, MAX_WATER, "a stalk's limit") for limit in limits)
    if not sections:
        raise MissingLine("the garden needs a section, such as 'section nudge 1x6 1x8 2x12'", blame)
    return Garden(sections + (stalks or bytes(2))).data


def _section(line: Line, taken: bytes) -> bytes:
    if len(taken) == MAX_SECTIONS:
        line.fail(f"a garden has at most {MAX_SECTIONS} sections")
    name, *rows = line.take(4, "a bonus and three rows, as in 'section nudge 1x6 1x8 2x12'")
    section = [line.choice(name, _BONUSES, "the bonus")]
    if section[0] in taken:
        line.fail(f"section {taken.index(section[0]) + 1} has the {name} bonus already")
    for row in rows:
        droplets, times, water = row.partition("x")
        if not times:
            line.fail(f"a row is droplets x water, such as 2x14, not {quoted(row)}")
        section.append(line.integer(droplets, 1, MAX_DROPLETS, "a row's droplets"))
        section.append(line.integer(water, 1, MAX_WATER, "a row's water"))
    return bytes(section)


def garden_text(data: bytes, remark: str) -> str:
    """A whole garden file, under a comment. Raises ValueError if the bytes are no garden."""
    return "\n".join([f"# {remark}", *garden_lines(Garden(data)), ""])


def garden_lines(garden: Garden) -> list[str]:
    rows = [f"{droplets}x{water}" for droplets, water in zip(garden.droplets, garden.water, strict=True)]
    lines = [
        " ".join(["section", BONUS_NAMES[bonus], *rows[section * 3 : section * 3 + 3]])
        for section, bonus in enumerate(garden.bonuses)
    ]
    if garden.droplets[CROSS]:
        lines.append(f"stalks {garden.water[ORANGE]} {garden.water[BLUE]}")
    return lines
