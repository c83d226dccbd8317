"""Takes the place of the stand-ins' pipes. It gathers what they tell, for the page to fetch."""

from pocket_garden.vm.standins import protocol

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PINS = ("A6", "BUTTON_CLOCK", "BUTTON_LATCH", "BUTTON_OUT", "NEOPIXEL", "SPEAKER", "SPEAKER_ENABLE")
_EVENTS_APART_MS = 1000  # these keys never bounce, so no press may look like a bounce

settings = {"board_id": "web", "pins": {pin: pin for pin in _PINS}}
inputs = [0] * protocol.ORDER_WORDS
news: "dict[str, Any]" = {}
"""As in shell/firmware.ts."""

_events: "list[int]" = []
_stamp = 0


def queue_key(key: int, is_down: bool) -> None:
    _events.append(key << 1 | is_down)
    inputs[protocol.QUEUED] = len(_events)


def tell(kind: int, first: int = 0, second: int = 0, third: int = 0) -> None:
    if kind == protocol.LED:
        news.setdefault("lights", []).append((first, second))
    elif kind == protocol.BACKLIGHT:
        news["awake"] = first > 0


def ask(kind: int, value: int = 0) -> int:
    global _stamp
    if kind != protocol.EVENT:
        return 0
    inputs[protocol.ORDER] = _events.pop(0)
    inputs[protocol.QUEUED] = len(_events)
    _stamp = _stamp + _EVENTS_APART_MS & protocol.TICKS_MASK
    return _stamp
