"""Lines of `games.MENU` that are tuples, and screens that are opened by the name of their module."""

from __future__ import annotations

import sys

from lib.legacy import answer_to_old_names
from lib.manifest import Manifest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from lib.ui.screen import AnyRoute


SPLASH_SECONDS = 0


def unload_text_library() -> None:
    """It now goes with the last screen that uses it."""


def load(module: str) -> Any:
    answer_to_old_names(True)
    __import__(module)
    return sys.modules[module]


def route_to(module: str) -> AnyRoute:
    return lambda: load(module).SCREEN


def manifest_of(key: str, title: str, package: str, on_home: bool, icon: str = "") -> Manifest:
    setup, play, scores = (route_to(f"{package}.{screen}") for screen in ("setup", "play", "scores"))
    return Manifest(key, title, package, setup, play, scores, on_home=on_home, icon=icon)


def describe(screen: Any) -> None:
    """Give a screen the manifest that its class's attributes stand for."""
    manifest = manifest_of(screen.save_key, getattr(screen, "title", ""), screen.package, True)
    rules = screen.rules
    manifest.rules, manifest.bot = lambda: rules, lambda: load(manifest.package + ".bot").think
    screen.manifest, screen.folder = manifest, manifest.file("")[:-1]
