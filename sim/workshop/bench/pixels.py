"""How much of the screen a cursor move sends to the display."""

from pocket_garden.virtual import Simulator
from pocket_garden.virtual.profiles import HEIGHT, WIDTH
from workshop.bench.kinds import kind_of, look
from workshop.bench.runs import DIRECTIONS, evening


class _Watched(Simulator):
    """Notes the pixels sent for each direction that moves a cursor, on any screen."""

    shares: list[float]

    def press(self, keys: str) -> None:
        for key in keys.split():
            before = look(self, key)
            if key not in DIRECTIONS or self.knobs.eager:
                super().press(key)
            elif (sent := sum(self.pixels_sent(key))) and kind_of(self, key, before) == "cursor":
                self.shares.append(sent / (WIDTH * HEIGHT))


def dirty_shares(game: str) -> list[float]:
    """On the Simulator, whose renderer works out dirty areas as the board's does. Menus count too."""
    with evening(game).switched_on(_Watched) as device:
        device.shares = []
        evening(game).walk(device)
        return list(device.shares)
