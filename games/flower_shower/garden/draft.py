"""A garden being edited: a list of settings, of which every combination is a legal garden."""

from __future__ import annotations

from games.flower_shower.garden import MAX_DROPLETS, MAX_SECTIONS, MAX_WATER, SECTION_BYTES
from games.flower_shower.houses import HOUSE_A, HOUSE_B

# A field is an index into Draft.values, which starts with the bytes of all three sections.
ORANGE_LIMIT, BLUE_LIMIT, SECTIONS, STALKS = range(
    MAX_SECTIONS * SECTION_BYTES, MAX_SECTIONS * SECTION_BYTES + 4
)


class Draft:
    """Sections and stalks that are switched off keep their numbers, so that a slip loses nothing."""

    def __init__(self, garden: bytes, whole: bytes = b"") -> None:
        """`whole` has the numbers of what is switched off."""
        sections, stalks = len(garden) // SECTION_BYTES, garden[-1] > 0
        if len(whole) != len(HOUSE_A) or not whole[-1] or whole[: len(garden) - 2] != garden[:-2]:
            whole = HOUSE_A[:-2] + HOUSE_B[-2:]
        self.values = values = list(
            garden[:-2] + whole[len(garden) - 2 : -2] + (garden if stalks else whole)[-2:]
        )
        values += (sections, int(stalks))
        for at in range(sections * SECTION_BYTES, ORANGE_LIMIT, SECTION_BYTES):
            used = [values[earlier] for earlier in range(0, at, SECTION_BYTES)]
            if values[at] in used:
                values[at] = min(bonus for bonus in range(MAX_SECTIONS) if bonus not in used)

    def whole(self) -> bytes:
        return bytes(self.values[:SECTIONS])

    def garden(self) -> bytes:
        values = self.values
        limits = values[ORANGE_LIMIT:SECTIONS] if values[STALKS] else [0, 0]
        return bytes(values[: values[SECTIONS] * SECTION_BYTES] + limits)

    def fields(self) -> list[int]:
        """The fields in use, in the order that they are visited."""
        limits = [ORANGE_LIMIT, BLUE_LIMIT] * self.values[STALKS]
        return [SECTIONS, STALKS] + list(range(self.values[SECTIONS] * SECTION_BYTES)) + limits

    def change(self, field: int, step: int) -> None:
        """Step a field through its range, round and round, but for the number of sections."""
        values, part = self.values, field % SECTION_BYTES
        if field == STALKS:
            values[field] ^= 1
        elif field == SECTIONS:
            values[field] = min(max(1, values[field] + step), MAX_SECTIONS)
        elif field < ORANGE_LIMIT and part == 0:
            # No two sections share a bonus, so this one swaps with whichever has the next.
            bonus = (values[field] + step) % MAX_SECTIONS
            for other in range(0, ORANGE_LIMIT, SECTION_BYTES):
                if values[other] == bonus:
                    values[other] = values[field]
            values[field] = bonus
        else:
            most = MAX_DROPLETS if field < ORANGE_LIMIT and part % 2 else MAX_WATER
            values[field] = (values[field] - 1 + step) % most + 1
