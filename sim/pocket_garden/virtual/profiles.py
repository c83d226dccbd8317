"""What differs between the boards, and the names of their keys."""

from dataclasses import dataclass

from pocket_garden.errors import UserError

WIDTH, HEIGHT = 160, 128

KEYS = ("B", "A", "START", "SELECT", "RIGHT", "DOWN", "UP", "LEFT")
"""In the order in which the shift register gives them."""

_PLAIN_PINS = (
    *(f"A{number}" for number in range(10)),
    *(f"D{number}" for number in (0, 1, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13)),
    *("SDA", "SCL", "SCK", "MISO", "MOSI", "SPEAKER_ENABLE", "BUTTON_LATCH", "BUTTON_OUT", "BUTTON_CLOCK"),
    *("TFT_LITE", "TFT_MOSI", "TFT_SCK", "TFT_RST", "TFT_CS", "TFT_DC"),
)
_PINS = {name: name for name in _PLAIN_PINS} | {
    "D2": "A8",
    "D3": "A9",
    "RX": "D0",
    "TX": "D1",
    "LED": "D13",
    "NEOPIXEL": "D8",
    "LIGHT": "A7",
    "SPEAKER": "A0",
    "ACCELEROMETER_INTERRUPT": "D7",
}
_PYGAMER_PINS = _PINS | {"SD_CS": "D4", "JOYSTICK_X": "JOYSTICK_X", "JOYSTICK_Y": "JOYSTICK_Y"}

CHIP_PINS = {
    **{"A0": "PA02", "A1": "PA05", "A2": "PB08", "A3": "PB09", "A4": "PA04", "A5": "PA06", "A6": "PB01"},
    **{"A7": "PB04", "A8": "PB03", "A9": "PB02", "D0": "PB17", "D1": "PB16", "D4": "PA14", "D5": "PA16"},
    **{"D6": "PA18", "D7": "PB14", "D8": "PA15", "D9": "PA19", "D10": "PA20", "D11": "PA21", "D12": "PA22"},
    **{"D13": "PA23", "SDA": "PA12", "SCL": "PA13", "SCK": "PA17", "MISO": "PB22", "MOSI": "PB23"},
    **{"SPEAKER_ENABLE": "PA27", "BUTTON_LATCH": "PB00", "BUTTON_OUT": "PB30", "BUTTON_CLOCK": "PB31"},
    **{"TFT_LITE": "PA01", "TFT_MOSI": "PB15", "TFT_SCK": "PB13", "TFT_RST": "PA00", "TFT_DC": "PB05"},
}
"""Each pin's name in `microcontroller.pin`, where both boards agree."""
OWN_CHIP_PINS = {
    "pybadge": {"TFT_CS": "PB07"},
    "pygamer": {"TFT_CS": "PB12", "JOYSTICK_X": "PB07", "JOYSTICK_Y": "PB06"},
}


@dataclass(frozen=True)
class Profile:
    title: str
    board_id: str
    machine: str
    """As `os.uname()` gives it, which is how Adafruit's libraries tell the boards apart."""
    leds: int
    buttons: int
    """How many of KEYS are buttons. The rest are the joystick."""
    drive_bytes: int
    pins: dict[str, str]
    """Every name in `board`, with the first name of the same pin."""


BOARDS = {
    "pybadge": Profile("PyBadge", "pybadge", "Adafruit Pybadge with samd51j19", 5, 8, 2 << 20, _PINS),
    "pybadge-lc": Profile("PyBadge LC", "pybadge", "Adafruit Pybadge with samd51j19", 1, 8, 2 << 20, _PINS),
    "pygamer": Profile("PyGamer", "pygamer", "Adafruit PyGamer with samd51j19", 5, 4, 8 << 20, _PYGAMER_PINS),
}


def parse_keys(words: str) -> list[str]:
    """Key names in either case, apart by spaces or commas."""
    keys = words.replace(",", " ").split()
    for key in keys:
        if key.upper() not in KEYS:
            raise UserError(f"unknown key {key[:20]!r}: the keys are {', '.join(sorted(KEYS))}")
    return [key.upper() for key in keys]
