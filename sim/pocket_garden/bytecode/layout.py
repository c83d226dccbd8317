"""Where a drive's source keeps its code."""

ENTRY_POINTS = ("boot.py", "safemode.py", "code.py")
PACKAGES = ("games", "hardware", "lib")
LIBRARIES = {
    "adafruit_display_text": "adafruit-circuitpython-display-text",
    "neopixel": "adafruit-circuitpython-neopixel",
}
"""Each library's name on the board, and the installed package that it is taken from."""


def module_name(path: str) -> str:
    """The dotted name of a .py file, given its path from a folder on `sys.path`."""
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
