"""The ways to the people's screens."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.people.screens.album import Album
    from lib.people.screens.animals import Animals
    from lib.people.screens.good_news import GoodNews
    from lib.people.screens.person_page import PersonPage
    from lib.people.screens.picker import Picker


def picker() -> type[Picker]:
    from lib.people.screens.picker import Picker

    return Picker


def animals() -> type[Animals]:
    from lib.people.screens.animals import Animals

    return Animals


def person_page() -> type[PersonPage]:
    from lib.people.screens.person_page import PersonPage

    return PersonPage


def album() -> type[Album]:
    from lib.people.screens.album import Album

    return Album


def good_news() -> type[GoodNews]:
    from lib.people.screens.good_news import GoodNews

    return GoodNews
