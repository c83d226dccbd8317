"""The tours of what makes the device a family's own: people, results, the trail and challenges."""

from collections.abc import Callable
from typing import Any

from games.flower_shower.challenge.codes import SIGNS
from workshop.steps import (
    Shot,
    choose,
    go_home,
    move_to,
    move_to_seat,
    new_game,
    no_picture,
    open_card,
    press_until,
    set_players,
)

CODE = "2PET-A4M"


def type_code(device: Any, code: str) -> None:
    """On a freshly opened screen of signs."""
    row = column = 0
    for sign in code.replace("-", ""):
        to_row, to_column = divmod(SIGNS.index(sign), 8)
        device.press("DOWN " * ((to_row - row) % 4) + "RIGHT " * ((to_column - column) % 8) + "A")
        row, column = to_row, to_column


def finish(device: Any, shot: Shot = no_picture, news: str = "") -> None:
    """Play on by A alone, past any good news, to the final scores."""
    press_until(device, "A", lambda: device.screen.endswith(("-scores", "-news")), 2000)
    if news and device.screen == "people-news":
        shot(news)
    press_until(device, "A", lambda: device.screen.endswith("-scores"))


def _make_person(device: Any, animal_keys: str, name_keys: str, shot: Shot = no_picture) -> None:
    device.press("A")
    press_until(device, "RIGHT", lambda: "Someone new" in device.english)
    device.press(f"A {animal_keys}")
    shot("people-animals")
    device.press(f"A {name_keys}")
    shot("keyboard")
    device.press("B")


def people(device: Any, shot: Shot = no_picture) -> None:
    """Two people are made at the table, play a rival, and look at what they have won."""
    open_card(device, "Ouch!")
    set_players(device, 3)
    move_to_seat(device, 0)
    _make_person(device, "RIGHT RIGHT", "A RIGHT RIGHT RIGHT A LEFT LEFT LEFT A", shot)
    move_to_seat(device, 1)
    _make_person(device, "DOWN", "")
    move_to_seat(device, 2)
    device.press("A RIGHT")
    shot("people-picker")
    device.press("A")
    shot("people-seated")
    new_game(device)
    finish(device, shot, "people-news")
    shot("people-scores")
    go_home(device)
    open_card(device, "Results")
    device.press("A")
    shot("result")
    device.press("B SELECT")
    shot("names")
    device.press("A")
    shot("people-page")
    device.press("A")
    shot("people-album")
    device.press("B")
    choose(device, "Remove")
    shot("people-remove")
    device.hold("A")


def _find(device: Any, words: str) -> bool:
    """Go round the five lines of the first garden, until the preview has these words."""
    for _ in range(5):
        device.press("DOWN")
        if any(words in text for text in device.english):
            return True
    return False


def _water_with_care(device: Any) -> None:
    """A perfect row if there is one, or else high numbers to the clover and low ones to the cacti."""
    while device.screen != "flower-scores":
        if device.screen == "flower-play":
            number = int(next(text for text in device.english if text.startswith("="))[1:])
            if not _find(device, "perfect"):
                _find(device, "clover" if number > 6 else "cacti")
        device.press("A")


def trail(device: Any, shot: Shot = no_picture) -> None:
    """Plays the first garden until it gives a medal."""
    device.press("SELECT")
    shot("trail-first")
    for _ in range(40):
        device.press("A")
        _water_with_care(device)
        if any("medal!" in text for text in device.english):
            break
        device.press("A")
    else:
        raise AssertionError("no medal was won")
    shot("trail-medal")
    device.press("A")
    shot("trail-opened")
    for land in range(2, 5):
        device.press("DOWN")
        shot(f"trail-land-{land}")
    device.press("B")
    shot("home-one-medal")


def _has_lit_rows(device: Any) -> bool:
    return device.screen == "flower-play" and bool(device.evaluate("app.screen.desk.view._lit"))


def little_kid(device: Any, shot: Shot = no_picture) -> None:
    """Cat gets the short garden and its lit rows, and then looks at a trail of their own."""
    open_card(device, "Flower")
    choose(device, "Little kids")
    device.press("A B")
    shot("flower-short-garden")
    new_game(device)
    press_until(device, "A", lambda: _has_lit_rows(device), 400)
    shot("flower-little-kid")
    go_home(device)
    device.press("SELECT SELECT")
    shot("trail-who")
    device.press("RIGHT A")
    shot("trail-own")


def challenge(device: Any, shot: Shot = no_picture) -> None:
    """A guest mistypes a code and then plays it, and so does someone with a name, twice."""
    open_card(device, "Flower")
    choose(device, "The same dice")
    choose(device, "Type a code")
    type_code(device, CODE[::-1])
    shot("challenge-mistyped")
    device.press("B")
    choose(device, "Type a code")
    type_code(device, CODE)
    shot("challenge")
    device.press("A A A A A")
    shot("challenge-play")
    finish(device)
    device.press("A A")
    move_to(device, "Guest")
    _make_person(device, "", "")
    device.press("UP A A DOWN")
    finish(device)
    device.press("A")
    shot("challenge-standings")
    device.press("A A A SELECT")
    choose(device, "Hint")
    finish(device)
    device.press("A")
    shot("challenge-second-try")


TOURS: dict[str, Callable[[Any, Shot], None]] = {
    "people": people,
    "trail": trail,
    "flower-little-kid": little_kid,
    "challenge": challenge,
}
