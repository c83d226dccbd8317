"""The simulator's window: the handheld, its controls and its speaker."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from pocket_garden.window.loop import Window, open_window

__all__ = ["Window", "open_window"]
