"""The top of a final screen: the winners, crowned under falling confetti, with a tune and the lights."""

from __future__ import annotations

from lib.core.lights import HUES, PIXELS
from lib.core.sound import HAPPY
from lib.people.faces import ANIMALS, GLAD
from lib.play.seat_look import Portrait, face_art, ink_on
from lib.ui.colours import SEATS
from lib.ui.fonts import BIG
from lib.ui.icons import CROWN
from lib.ui.kit import ICONS, WIDTH, Text, layer, load_art, rect, sprite

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from displayio import Group

    from lib.core.app import App

HEIGHT = 38
QUIET, MERRY, GRAND = range(3)  # a small tune; confetti; confetti and a crown
_CONFETTI = ((1, 3), (31, 0), (52, 0), (74, 31), (97, 1), (118, 31), (137, 0), (152, 20))  # where they land
_STEPS = 24


class Party:
    """Made as it looks when the party is over. `faces` has every seat's."""

    def __init__(
        self, group: Group, winners: list[int], faces: list[int], title: str, line: str, cheer: int = GRAND
    ) -> None:
        self._winners, self._players, self._cheer = winners, len(faces), cheer
        rect(group, SEATS[winners[0]], 0, 0, WIDTH, HEIGHT)
        confetti, art = load_art("/lib/art/confetti"), face_art(faces)
        self._confetti = [
            sprite(group, confetti, at % 3, x, y) for at, (x, y) in enumerate(_CONFETTI) if cheer
        ]
        scale = 2 if len(winners) == 1 or (len(winners) == 2 and len(title) < 15) else 1
        pitch = min(12, (WIDTH - 26 - 6 * len(title)) // max(1, len(winners) - 1))
        self._winner = layer(group, 7, 15, scale)
        for at, seat in enumerate(winners):
            Portrait(self._winner, art, pitch * at, 0).show(
                seat, faces[seat] + GLAD * (faces[seat] > ANIMALS)
            )
        self._crowns = layer(self._winner, 0, -8)
        for at in range(len(winners) if cheer == GRAND else 0):
            sprite(self._crowns, ICONS, CROWN, pitch * at, 0)
        left = 14 + scale * (12 + pitch * (len(winners) - 1))
        Text(group, left, 7, title, colour=ink_on(winners[0]), font=BIG)
        Text(group, left, 21, line, colour=ink_on(winners[0]))

    def frames(self, app: App, tune: tuple[int, ...]) -> Iterator[int]:
        if self._cheer == QUIET:
            yield 300
            app.sound.play(HAPPY)
            app.lights.winners(self._winners, self._players)
            return
        self._crowns.y = -20
        yield 300
        app.sound.play(tune)
        for step in range(1, _STEPS + 1):
            self._crowns.y = min(-8, -20 + 2 * step)
            self._winner.y = 15 - 2 * (8 < step < _STEPS and step // 2 % 2)
            for at, piece in enumerate(self._confetti):
                piece.y = (_CONFETTI[at][1] + (step - _STEPS) * (2 + at % 2)) % (HEIGHT - 6)
            hue = HUES[self._winners[step // PIXELS % len(self._winners)]]
            app.lights.show([hue] * PIXELS, 1 << step % PIXELS)
            yield 80
        app.lights.winners(self._winners, self._players)
        app.lights.blink(HUES[self._winners[0]], 2)
