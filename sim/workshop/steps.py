"""Steps that a person takes, for tours and tests."""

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
    at = next(at for at, card in enumerate(cards) if card.startswith(title))
    device.press("RIGHT " * (at + ("Continue" in device.text)) + "A")


def selected_row(device: Any) -> tuple[str, str]:
    """The label and value of a menu's highlighted row."""
    label, value = device.evaluate("app.screen.shown[app.screen.index][1:3]")
    return label, value


def move_to(device: Any, label: str) -> None:
    if device.screen == "flower-tray":  # it shows one label, and leaves too little heap to evaluate anything
        press_until(device, "DOWN", lambda: label in device.text)
    else:
        press_until(device, "DOWN", lambda: selected_row(device)[0] == label)


def choose(device: Any, label: str) -> None:
    move_to(device, label)
    device.press("A")


def new_game(device: Any) -> None:
    """From a set-up, without the lesson that a first game is offered."""
    choose(device, "New game")
    if device.screen == "lesson-offer":
        device.press("B")


def set_to(device: Any, label: str, value: str) -> None:
    move_to(device, label)
    press_until(device, "RIGHT", lambda: selected_row(device)[1] == value)


def go_home(device: Any) -> None:
    """Back out of menus, and quit a game if there is one."""
    for _ in range(20):
        if device.screen == "home":
            return
        if device.screen != "pause":
            device.press("START")
        if device.screen == "pause":
            choose(device, "Quit")
            device.press("A")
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
