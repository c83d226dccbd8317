"""Carries out the host's orders while the program sleeps."""

import gc
import sys

from . import link, meter, protocol
from .layers import Group, TileGrid, members
from .pins import display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

main: "dict[str, Any]" = {"__name__": "__main__"}
"""The running program's globals."""


def pause() -> None:
    """Tell the host where the program stands, and serve it until it grants more time."""
    while True:
        name = getattr(getattr(main.get("app"), "screen", None), "name", None)
        link.tell_text(protocol.PAUSED, name if isinstance(name, str) else "", link.polled)
        link.polled = 0
        value = link.listen()
        order = link.inputs[protocol.ORDER]
        if order == protocol.RUN:
            link.left += value
            return
        if order == protocol.READ_TEXT:
            _send_text(display.root_group)
        elif order == protocol.READ_MODULES:
            for name in sys.modules:
                link.tell_text(protocol.TEXT, name)
        elif order == protocol.READ_HEAP:
            if value:
                gc.collect()
            link.tell(protocol.NUMBERS, gc.mem_alloc())  # type: ignore[attr-defined]
        else:
            _evaluate(link.read(value))


def _send_text(layer: "Any") -> None:
    if layer is None or layer.hidden:
        return
    text = getattr(layer, "text", None)
    if isinstance(text, str):
        link.tell_text(protocol.TEXT, text, isinstance(layer, TileGrid) and len(text) > layer.width)
    elif isinstance(layer, Group):
        for member in members(layer):
            _send_text(member)


def _evaluate(source: bytes) -> None:
    try:
        link.tell_text(protocol.TEXT, repr(eval(source, main, {"meter": meter})))
    except Exception as error:
        link.tell_text(protocol.TEXT, repr(error), 1)
