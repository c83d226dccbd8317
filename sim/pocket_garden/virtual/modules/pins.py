"""`board`, `digitalio`, `analogio` and `neopixel_write`."""

from enum import Enum
from typing import Any, NoReturn, Self

from pocket_garden.virtual.profiles import KEYS
from pocket_garden.virtual.runtime.cpu import POLL_US
from pocket_garden.virtual.runtime.program import Program

_NEOPIXEL = "D8"

Direction = Enum("Direction", "INPUT OUTPUT")
DriveMode = Enum("DriveMode", "PUSH_PULL OPEN_DRAIN")
Pull = Enum("Pull", "UP DOWN")


class Wiring:
    """What is connected to the digital pins."""

    def __init__(self, program: Program) -> None:
        self._hardware = program.hardware
        self._shifted = 0

    def write(self, pin: str, level: bool) -> None:
        if pin == "SPEAKER_ENABLE":
            self._hardware.speaker_on = level
        elif pin == "BUTTON_LATCH" and not level:
            self._shifted = 0
        elif pin == "BUTTON_CLOCK" and level:
            self._shifted += 1

    def read(self, pin: str, pull: Pull | None) -> bool:
        if pin != "BUTTON_OUT":
            return pull is Pull.UP
        hardware = self._hardware
        hardware.polls += 1
        return self._shifted < hardware.profile.buttons and KEYS[self._shifted] in hardware.held


class Pin:
    def __init__(self, name: str, program: Program, wiring: Wiring) -> None:
        self.name = name
        self.program = program
        self.wiring = wiring

    def __repr__(self) -> str:
        return f"board.{self.name}"


class Device:
    """Holds its pins until `deinit`, as each of CircuitPython's drivers does."""

    def __init__(self, *pins: Pin) -> None:
        for pin in pins:
            if not isinstance(pin, Pin):
                raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
            if pin.name in pin.program.pins_in_use or pin.name.startswith("TFT_"):
                raise ValueError(f"{pin.name} in use")
        self._pins = pins
        self._program = pins[0].program
        self._program.pins_in_use.update(pin.name for pin in pins)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.deinit()

    def deinit(self) -> None:
        self._program.pins_in_use.difference_update(pin.name for pin in self._pins)
        self._pins = ()

    def _pin(self) -> Pin:
        if not self._pins:
            raise ValueError("Object has been deinitialized and can no longer be used. Create a new object.")
        return self._pins[0]


class DigitalInOut(Device):
    def __init__(self, pin: Pin) -> None:
        super().__init__(pin)
        self.drive_mode = DriveMode.PUSH_PULL
        self._level = False
        self.switch_to_input()

    def switch_to_input(self, pull: Pull | None = None) -> None:
        self._direction = Direction.INPUT
        self.pull = pull

    def switch_to_output(self, value: bool = False, drive_mode: DriveMode = DriveMode.PUSH_PULL) -> None:
        self._direction = Direction.OUTPUT
        self.drive_mode = drive_mode
        self.value = value

    @property
    def direction(self) -> Direction:
        return self._direction

    @direction.setter
    def direction(self, direction: Direction) -> None:
        if direction is Direction.OUTPUT:
            self.switch_to_output()
        else:
            self.switch_to_input()

    @property
    def value(self) -> bool:
        pin = self._pin()
        self._program.cpu.spend(POLL_US)
        return self._level if self._direction is Direction.OUTPUT else pin.wiring.read(pin.name, self.pull)

    @value.setter
    def value(self, level: bool) -> None:
        pin = self._pin()
        if self._direction is Direction.INPUT:
            raise AttributeError("Cannot set value when direction is input.")
        self._level = bool(level)
        pin.wiring.write(pin.name, self._level)


class AnalogIn(Device):
    reference_voltage = 3.3

    def __init__(self, pin: Pin) -> None:
        if isinstance(pin, Pin) and not pin.name.startswith(("A", "JOYSTICK_")):
            raise ValueError("Invalid pin")
        super().__init__(pin)

    @property
    def value(self) -> int:
        name = self._pin().name
        self._program.cpu.spend(POLL_US)
        self._program.hardware.polls += name.startswith("JOYSTICK_")
        return self._program.hardware.analog(name)


def _no_i2c() -> NoReturn:
    raise RuntimeError("No pull up found on SDA or SCL; check your wiring")


def board(program: Program) -> dict[str, Any]:
    profile, wiring = program.hardware.profile, Wiring(program)
    pins = {name: Pin(name, program, wiring) for name in profile.pins.values()}
    return {alias: pins[name] for alias, name in profile.pins.items()} | {
        "board_id": program.hardware.knobs.board_id or profile.board_id,
        "DISPLAY": program.display,
        "I2C": _no_i2c,
        "STEMMA_I2C": _no_i2c,
    }


def digitalio(program: Program) -> dict[str, Any]:
    return {"DigitalInOut": DigitalInOut, "Direction": Direction, "DriveMode": DriveMode, "Pull": Pull}


def analogio(program: Program) -> dict[str, Any]:
    return {"AnalogIn": AnalogIn}


def neopixel_write(program: Program) -> dict[str, Any]:
    def write(output: DigitalInOut, data: bytes) -> None:
        if output._pin().name == _NEOPIXEL:
            leds = program.hardware.leds
            for index in range(min(len(leds), len(data) // 3)):
                green, red, blue = data[3 * index : 3 * index + 3]
                leds[index] = (red, green, blue)
        program.cpu.spend(POLL_US)

    return {"neopixel_write": write}
