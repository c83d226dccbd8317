"""The shortest walk that opens the screens one after another, by keys, on a well-used drive."""

from typing import Any

from workshop.steps import choose, go_home, move_to, open_card, press_until


def _pass_through(device: Any, *steps: tuple[str, str]) -> None:
    """Each step is keys, or the label of a row to choose, and the screen that this leads to."""
    for step, screen in steps:
        if step.isupper():
            device.press(step)
        else:
            choose(device, step)
        assert device.screen == screen, f"{step} led to {device.screen}, not {screen}: {device.text}"


def _settings(device: Any) -> None:
    open_card(device, "Results")
    _pass_through(device, ("DOWN A", "result"), ("B B", "home"))
    open_card(device, "Settings")
    _pass_through(
        device,
        ("People", "names"),
        ("A", "people-page"),
        ("A", "people-album"),
        ("B", "people-page"),
        ("Rename", "keyboard"),
        ("B B B", "settings"),
        ("Self-test", "self-test"),
    )
    _pass_through(device, ("B B", "settings"), ("Connect to computer", "notice"), ("B B", "home"))


def _games(device: Any) -> None:
    open_card(device, "Flower")
    _pass_through(device, ("UP A", "help"), ("B UP A", "flower-own-gardens"), ("A", "flower-editor"))
    _pass_through(
        device, ("B", "flower-setup"), ("First lesson", "flower-lesson"), ("A A A", "flower-lesson")
    )
    _pass_through(device, ("B", "flower-setup"), ("Continue", "flower-handover"), ("SELECT", "flower-tray"))
    _pass_through(device, ("All sheets", "flower-sheets"), ("B START", "pause"), ("Quit", "quit"))
    device.press("B")
    press_until(device, "A", lambda: device.screen == "flower-scores")
    _pass_through(device, ("SELECT", "flower-review"), ("A", "flower-review-slip"), ("B B", "flower-scores"))
    _pass_through(device, ("RIGHT", "flower-finished-sheets"), ("B B", "home"))
    open_card(device, "Ouch!")
    _pass_through(device, ("First lesson", "ouch-lesson"), ("A A B", "ouch-setup"))
    move_to(device, "Continue")
    press_until(device, "A", lambda: device.screen == "ouch-scores")
    go_home(device)


def _companion(device: Any) -> None:
    open_card(device, "Boxed")
    _pass_through(device, ("UP A", "fair-dice"), ("B DOWN A", "paper-setup"), ("Last game", "paper-dice"))
    _pass_through(device, ("SELECT", "paper-more"), ("A", "paper-sheet"), ("B SELECT", "paper-result"))
    device.press("A")
    open_card(device, "Boxed")
    _pass_through(device, ("DOWN A", "cards-setup"), ("Last game", "cards-tally"), ("SELECT", "cards-more"))
    _pass_through(device, ("Who starts?", "cards-draw"), ("A SELECT A", "cards-result"), ("A", "home"))
    open_card(device, "Dice")
    _pass_through(device, ("SELECT", "pad-scores"), ("SELECT", "pad-more"), ("History", "pad-history"))
    _pass_through(device, ("B SELECT A", "pad-result"), ("A", "home"))


def visit_every_screen(device: Any) -> None:
    """All but those that need dice to fall a certain way, real dice, or a mishap. Both matches end."""
    _settings(device)
    _games(device)
    _companion(device)
