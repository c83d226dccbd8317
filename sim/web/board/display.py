"""A display that lists its layers for the page to paint."""

import sys

from pocket_garden.vm.standins import pins, provide
from pocket_garden.vm.standins.pictures import Palette
from web.board.bitmap import Bitmap
from web.board.layers import Group, Rectangle, TileGrid
from web.board.link import news

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Display(pins.Display):
    def refresh(self, *, target_frames_per_second: "Any" = None, minimum_frames_per_second: int = 0) -> bool:
        layers: list[Any] = []
        inks: list[Palette] = []
        if self.root_group is not None:
            self.root_group.describe(0, 0, 1, layers, inks)
        news["picture"] = layers, [palette._colours[: len(palette)] for palette in inks]
        return True


sys.modules["board"].DISPLAY = Display()  # type: ignore[attr-defined]
provide("displayio", Bitmap=Bitmap, Group=Group, Palette=Palette, TileGrid=TileGrid)
provide("vectorio", Rectangle=Rectangle)
