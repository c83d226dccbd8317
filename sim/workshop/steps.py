"""Steps that a person takes, for tours and tests. They name rows in English, whatever the language."""

from collections.abc import Callable
from typing import Any

Shot = Callable[[str], None]


def no_picture(name: str) -> None:
    """The Shot of a walk that takes none."""


def page_through_help(device: Any, shot: Shot, name: str) -> None:
    page = 1
    while device.screen == "help":
        shot(f"{name}-help-{page}")
        device.press("A")
        page += 1


def press_until(device: Any, keys: str, done: Callable[[], bool], limit: int = 60) -> None:
    for _ in range(limit):
        if done():
            return
        device.press(keys)
    raise AssertionError(f"pressing {keys} never got there; on {device.screen}: {device.text}")


def open_card(device: Any, title: str) -> None:
    """On the home menu, open the card whose title starts with `title`."""
    assert device.screen == "home", device.screen
    cards = device.evaluate("[card[0] for card in app.screen._cards]")
    at = next(
        at for at, card in enumerate(cards) if any(each.startswith(title) for each in device.in_english(card))
    )
    device.press("RIGHT " * (at + ("Continue" in device.english)) + "A")


def carry_on(device: Any) -> None:
    """On the home menu, continue the latest game."""
    device.press("A")
    if device.screen == "paused-games":
        device.press("A")


def selected_row(device: Any) -> tuple[str, str]:
    """The label and value of a menu's highlighted row."""
    label, value = device.evaluate("app.screen.shown[app.screen.index][1:3]")
    return label, value


def _walk_setup(device: Any, index: int) -> None:
    lines = device.evaluate("app.screen.lines")
    line = next(line for line in lines if index in line)
    press_until(device, "DOWN", lambda: device.evaluate("app.screen.index") in line)
    press_until(device, "RIGHT", lambda: device.evaluate("app.screen.index") == index)


def _is_setup(device: Any) -> bool:
    return "Who is playing?" in device.english and device.screen.endswith("-setup")


def _row_of(device: Any, label: str) -> int | None:
    labels = device.evaluate("[row[1] for row in app.screen.shown]")
    return next((at for at, shown in enumerate(labels) if label in device.in_english(shown)), None)


def move_to(device: Any, label: str) -> None:
    """In a game's set-up, this goes into More and out of it as needed."""
    if device.screen == "setup-more" and _row_of(device, label) is None:
        device.press("B")
    if _is_setup(device):
        if (row := _row_of(device, label)) is not None:
            _walk_setup(device, row)
            return
        assert label != "More", f"there is no such row on {device.screen}: {device.text}"
        move_to(device, "More")
        device.press("A")
    if device.screen == "flower-tray":  # it shows one label, and leaves too little heap to evaluate anything
        press_until(device, "DOWN", lambda: label in device.english)
    else:
        press_until(device, "DOWN", lambda: label in device.in_english(selected_row(device)[0]))


def move_to_seat(device: Any, seat: int) -> None:
    """In a game's set-up. Seats count from 0."""
    if device.screen == "setup-more":
        device.press("B")
    _walk_setup(device, seat)


def seat(device: Any, at: int, who: str) -> None:
    """In a game's set-up, give a seat to a person, to "Pip", "Moss" or "Sage", or to "A guest"."""
    move_to_seat(device, at)
    device.press("A")
    pick(device, who)


def pick(device: Any, who: str) -> None:
    """On a page of faces."""
    cells = device.evaluate("[cell[1] for cell in app.screen.cells]")
    at = [who in [each.split(",")[0] for each in device.in_english(cell)] for cell in cells].index(True)
    device.press("RIGHT " * ((at - device.evaluate("app.screen.index")) % len(cells)) + "A")


def set_players(device: Any, count: int) -> None:
    """In any set-up."""
    if device.screen == "setup-more":
        device.press("B")
    if not _is_setup(device):
        set_to(device, "Players", str(count))
    while (now := device.evaluate("app.screen.players")) != count:
        choose(device, "+" if now < count else "-")


def choose(device: Any, label: str) -> None:
    move_to(device, label)
    device.press("A")


def new_game(device: Any) -> None:
    """From a set-up, without the lesson that a first game is offered."""
    choose(device, "New game")
    if device.screen == "loss":
        device.hold("A")
    if device.screen == "lesson-offer":
        device.press("B")


def set_to(device: Any, label: str, value: str) -> None:
    move_to(device, label)
    press_until(device, "RIGHT", lambda: value in device.in_english(selected_row(device)[1]))


def go_home(device: Any) -> None:
    """Back out of menus, and quit a game if there is one."""
    for _ in range(20):
        if device.screen == "home":
            return
        if device.screen != "pause":
            device.press("START")
        if device.screen == "pause":
            choose(device, "Quit")
        else:
            device.press("B")
    raise AssertionError(f"no way home from {device.screen}")


def type_dice(device: Any, *faces: int) -> None:
    """Enter real dice by the shortest way, on a freshly opened screen of faces."""
    at = 0
    for face in faces:
        sideways = ("", "RIGHT ", "LEFT ")[(face - 1 - at) % 3]
        device.press(sideways + "DOWN " * ((face - 1) // 3 != at // 3) + "A")
        at = face - 1
