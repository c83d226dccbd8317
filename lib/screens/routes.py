"""The ways to the screens that belong to no game. lib/ui/screen.py says what a route is."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.screens.dialogs import Notice, Question
    from lib.screens.erasing import Erasing
    from lib.screens.help import Help
    from lib.screens.home import Home
    from lib.screens.keyboard import Keyboard
    from lib.screens.names import Names
    from lib.screens.pause import Pause
    from lib.screens.results import Results
    from lib.screens.self_test import SelfTest
    from lib.screens.settings import Settings
    from lib.screens.trouble import Trouble


def home() -> type[Home]:
    from lib.screens.home import Home

    return Home


def pause() -> type[Pause]:
    from lib.screens.pause import Pause

    return Pause


def help_pages() -> type[Help]:
    from lib.screens.help import Help

    return Help


def notice() -> type[Notice]:
    from lib.screens.dialogs import Notice

    return Notice


def question() -> type[Question]:
    from lib.screens.dialogs import Question

    return Question


def trouble() -> type[Trouble]:
    from lib.screens.trouble import Trouble

    return Trouble


def results() -> type[Results]:
    from lib.screens.results import Results

    return Results


def settings() -> type[Settings]:
    from lib.screens.settings import Settings

    return Settings


def names() -> type[Names]:
    from lib.screens.names import Names

    return Names


def keyboard() -> type[Keyboard]:
    from lib.screens.keyboard import Keyboard

    return Keyboard


def erasing() -> type[Erasing]:
    from lib.screens.erasing import Erasing

    return Erasing


def self_test() -> type[SelfTest]:
    from lib.screens.self_test import SelfTest

    return SelfTest
