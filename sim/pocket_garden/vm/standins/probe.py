"""Carries out the host's orders while the program sleeps."""

import gc
import sys

from . import link, protocol
from .layers import Group, TileGrid, members
from .pins import display

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

main: "dict[str, Any]" = {"__name__": "__main__"}
"""The running program's globals."""

# The parser needs 512 bytes or more in one piece, and a firmware that runs well may have no such gap left.
_PARSER_BYTES = 1280
_parser_room = [[0] * (_PARSER_BYTES // 4)]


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
            _take_room_back()


def _send_text(layer: "Any") -> None:
    if layer is None or layer.hidden:
        return
    text = getattr(layer, "text", None)
    if isinstance(text, str):
        link.tell_text(protocol.TEXT, text, isinstance(layer, TileGrid) and len(text) > layer.width)
    elif isinstance(layer, Group):
        for member in members(layer):
            _send_text(member)


def _compile(source: bytes) -> "Any":
    try:
        return compile(source, "", "eval")
    except MemoryError:
        _parser_room.pop().clear()
        return compile(source, "", "eval")


def _take_room_back() -> None:
    """As much of it as is still in one piece, or the firmware would gain it."""
    words = _PARSER_BYTES // 4
    while not _parser_room:
        try:
            _parser_room.append([0] * words)
        except MemoryError:
            words = words * 7 // 8


def _evaluate(source: bytes) -> None:
    try:
        link.tell_text(protocol.TEXT, repr(eval(_compile(source), main)))
    except Exception as error:
        link.tell_text(protocol.TEXT, repr(error), 1)
