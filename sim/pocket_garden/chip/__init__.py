"""Unmodified CircuitPython on an emulated PyBadge or PyGamer. docs/emulated-board.md says what is modelled.

`samd51/` is the microcontroller, `parts/` is what is soldered around it, and `circuit` wires them up.
"""

from importlib.util import find_spec

from pocket_garden.errors import UserError

if not (find_spec("unicorn") and find_spec("nobodd")):
    raise UserError(
        "the emulated board is an optional extra: in this project's folder, pip install '.[chip]'"
    )

from pocket_garden.chip.board import EmulatedBoard
from pocket_garden.chip.image import Image, read_image

__all__ = ["EmulatedBoard", "Image", "read_image"]
