"""Where a drive's source keeps its code."""

ENTRY_POINTS = ("boot.py", "safemode.py", "code.py")
PACKAGES = ("games", "hardware", "lib")
LIBRARIES = {
    "adafruit_display_text": "adafruit-circuitpython-display-text",
    "neopixel": "adafruit-circuitpython-neopixel",
}
"""Each library's name on the board, and the installed package that it is taken from."""
LOADERS = ("lib.core.loader", "lib.manifest", "lib.route")
"""The only modules that may handle modules and attributes by name. The build trusts them."""
SCREEN, PLAY = "lib.ui.screen", "lib.play.turns"
"""The bases of all screens, and of those on which a game is played."""
START_UP = (
    "hardware.profiles",
    "hardware.handheld",
    "lib.core.resident",
)
"""What is loaded after code.py's own imports, in this order, and stays."""


def module_name(path: str) -> str:
    """The dotted name of a .py file, given its path from a folder on `sys.path`."""
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def is_ours(module: str) -> bool:
    return module.partition(".")[0] in PACKAGES
