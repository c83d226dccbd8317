"""One seat's card in five dice: six upper boxes, one for each face, and seven lower ones."""

from __future__ import annotations

from lib.languages import _

UPPER, BOXES = 6, 13
THREE_ALIKE, FOUR_ALIKE, FULL_HOUSE, SMALL_STRAIGHT, LARGE_STRAIGHT, FIVE_ALIKE, CHANCE = range(UPPER, BOXES)
BONUS_AT, BONUS, EXTRA_FIVE_ALIKE = 63, 35, 100
ROLLS = 6**5
NAMES = (
    _("Ones"), _("Twos"), _("Threes"), _("Fours"), _("Fives"), _("Sixes"), _("3 alike"), _("4 alike"),
    _("Full house"), _("Sm straight"), _("Lg straight"), _("5 alike"), _("Chance"),
)  # fmt: skip
_FIXED = {FULL_HOUSE: 25, SMALL_STRAIGHT: 30, LARGE_STRAIGHT: 40, FIVE_ALIKE: 50}


def number_of(faces: list[int]) -> int:
    """Five dice as a number below ROLLS."""
    return sum([(face - 1) * 6**at for at, face in enumerate(faces)])


def faces_of(number: int) -> list[int]:
    return [number // unit % 6 + 1 for unit in (1, 6, 36, 216, 1296)]


def fits(box: int, faces: list[int]) -> bool:
    """For a lower box."""
    if box in (SMALL_STRAIGHT, LARGE_STRAIGHT):
        shown, row = sum([1 << face for face in set(faces)]), 0b1111 if box == SMALL_STRAIGHT else 0b11111
        return any(shown >> low & row == row for low in (1, 2, 3))
    most = max([faces.count(face) for face in faces])
    if box == FULL_HOUSE:
        return most == 3 and len(set(faces)) == 2
    return box == CHANCE or most >= (3 if box == THREE_ALIKE else 4 if box == FOUR_ALIKE else 5)


class Card:
    names = NAMES

    def __init__(self) -> None:
        self.points: dict[int, int] = {}  # by box
        self.boxes: dict[int, int] = {}  # by row of the sheet
        self.upper = self.extra = 0

    def _is_joker(self, faces: list[int]) -> bool:
        return FIVE_ALIKE in self.points and min(faces) == max(faces)

    def open_to(self, faces: list[int]) -> list[int]:
        """The boxes that these dice may go into. To break a tie, a full card takes another chance."""
        free = [box for box in range(BOXES) if box not in self.points] or [CHANCE]
        if not self._is_joker(faces):
            return free
        return [faces[0] - 1] if faces[0] - 1 in free else [box for box in free if box >= UPPER] or free

    def worth(self, box: int, faces: list[int]) -> int:
        if box < UPPER:
            return (box + 1) * faces.count(box + 1)
        return _FIXED.get(box, sum(faces)) if fits(box, faces) or self._is_joker(faces) else 0

    def bonus(self) -> int:
        return BONUS * (self.upper >= BONUS_AT) + self.extra

    def why_not(self, box: int, dice: int) -> str:
        if box in self.open_to(faces_of(dice)):
            return ""
        return _("That box is filled.") if box in self.points else _("Five alike must go elsewhere.")

    def can_hold(self, row: int, points: int) -> bool:
        box = self.boxes[row]
        if box < UPPER:
            return points % (box + 1) == 0 and 0 <= points <= 5 * (box + 1)
        return points in (0, _FIXED[box]) if box in _FIXED else points == 0 or 5 <= points <= 30

    def fill(self, row: int, box: int, dice: int, corrected: int | None) -> int:
        """Returns the box's points."""
        if not (box < BOXES and 0 <= dice < ROLLS):
            raise ValueError("damaged")
        faces = faces_of(dice)
        points = self.worth(box, faces) if corrected is None else corrected
        if self._is_joker(faces) and self.points[FIVE_ALIKE]:
            self.extra += EXTRA_FIVE_ALIKE
        self.points[box], self.boxes[row] = self.points.get(box, 0) + points, box
        self.upper += points * (box < UPPER)
        return points
