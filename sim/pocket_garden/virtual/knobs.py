"""The conditions that a test can put the board in."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Literal


@dataclass(slots=True)
class Knobs:
    """Each can be given to `Simulator(...)` by name, or changed on `simulator.knobs` while it runs."""

    battery: float = 4.0
    """Volts."""
    generator: Literal["sound", "stuck", "absent"] | Callable[[int], bytes] = "sound"
    """What `os.urandom` does. A function takes its place."""
    read_only: bool = False
    """The drive refuses every write, whatever boot.py asks for."""
    full: bool = False
    """No file can be made or grow."""
    unpacked: bool = False
    """The drive starts as from a zip, without the save's files that `deploy` makes."""
    board_id: str | None = None
    missing: Collection[str] = ()
    """Modules that cannot be imported, such as "neopixel"."""
    ticks_start: int = (1 << 29) - (1 << 16)
    """`supervisor.ticks_ms()` at power-on. The board's own value wraps after 65 seconds."""
    analog: dict[str, int] = field(default_factory=dict)
    """Raw readings by pin, such as {"JOYSTICK_X": 15000}."""
    eager: bool = False
    """Draw at every refresh, so that a picture lacks whatever the firmware forgot to refresh. Slow."""
