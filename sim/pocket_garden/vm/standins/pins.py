"""`board` with its display, `digitalio` and `analogio`."""

from . import Module, link, protocol, provide

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_in_use: "set[str]" = set()


class Device:
    """Holds its pins until `deinit`. A pin is its name."""

    def __init__(self, *pins: str) -> None:
        for pin in pins:
            if pin in _in_use:
                raise ValueError(pin + " in use")
        _in_use.update(pins)
        self._pins = pins

    def deinit(self) -> None:
        _in_use.difference_update(self._pins)
        self._pins = ()

    def __enter__(self) -> "Any":
        return self

    def __exit__(self, *exception: object) -> None:
        self.deinit()


class DigitalInOut(Device):
    value = False

    def switch_to_output(self, value: bool = False) -> None:
        self.value = value


class AnalogIn(Device):
    reference_voltage = 3.3

    @property
    def value(self) -> int:
        pin = self._pins[0]
        if pin == "JOYSTICK_X" or pin == "JOYSTICK_Y":
            link.polled = 1
            return link.inputs[protocol.JOYSTICK_X if pin == "JOYSTICK_X" else protocol.JOYSTICK_Y]
        return link.ask(protocol.ANALOG, ord(pin[1]) - ord("0"))


class Display:
    width, height = 160, 128

    def __init__(self) -> None:
        self.root_group: Any = None
        self.auto_refresh = True
        self._brightness = 1.0

    @property
    def brightness(self) -> float:
        return self._brightness

    @brightness.setter
    def brightness(self, level: float) -> None:
        if not 0 <= level <= 1:
            raise ValueError("brightness must be 0-1")
        self._brightness = level
        link.tell(protocol.BACKLIGHT, round(level * 1000))

    def refresh(self, *, target_frames_per_second: "Any" = None, minimum_frames_per_second: int = 0) -> bool:
        link.tell(protocol.REFRESH)
        return True


display = Display()

provide("board", DISPLAY=display, board_id=link.settings["board_id"], **link.settings.pop("pins"))
provide("digitalio", DigitalInOut=DigitalInOut, Direction=Module(INPUT=0, OUTPUT=1))
provide("analogio", AnalogIn=AnalogIn)
