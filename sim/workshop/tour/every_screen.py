"""The shortest walk that opens the screens one after another, by keys, on a well-used drive."""

from typing import Any

from workshop.steps import choose, go_home, move_to, open_card, press_until
from workshop.tour.companion import finish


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
    _pass_through(device, ("B B", "settings"), ("Connect to computer", "loss"), ("B B", "home"))


def _games(device: Any) -> None:
    open_card(device, "Flower")
    _pass_through(device, ("How to play", "help"), ("B", "flower-setup"))
    _pass_through(device, ("Own gardens", "flower-own-gardens"), ("A", "flower-editor"))
    _pass_through(
        device, ("B", "flower-setup"), ("First lesson", "flower-lesson"), ("A A A", "flower-lesson")
    )
    _pass_through(device, ("B", "flower-setup"), ("Continue", "flower-handover"), ("SELECT", "flower-tray"))
    _pass_through(device, ("All sheets", "flower-sheets"), ("B START", "pause"))
    device.press("B")
    press_until(device, "A", lambda: device.screen == "flower-scores")
    _pass_through(device, ("SELECT", "flower-review"), ("A", "flower-review-slip"), ("B B", "flower-scores"))
    _pass_through(device, ("RIGHT", "flower-finished-sheets"), ("B B", "home"))
    open_card(device, "Ouch!")
    _pass_through(device, ("First lesson", "ouch-lesson"), ("A A B", "ouch-setup"))
    move_to(device, "Continue")
    press_until(device, "A", lambda: device.screen == "ouch-scores")
    go_home(device)


def _finish_and_correct(device: Any, figures: str, keys: str) -> None:
    finish(device)
    _pass_through(device, ("SELECT", figures), (keys + " SELECT", "result"), ("B", "home"))


def visit_the_companion(device: Any) -> None:
    open_card(device, "Boxed")
    _pass_through(device, ("UP A", "fair-dice"), ("B DOWN A", "paper-setup"), ("Last game", "paper-dice"))
    _pass_through(
        device, ("A B A SELECT", "paper-more"), ("A", "paper-sheet"), ("SELECT SELECT", "paper-result")
    )
    _finish_and_correct(device, "paper-sheet", "A UP A")
    open_card(device, "Boxed")
    _pass_through(device, ("DOWN A", "cards-setup"), ("Last game", "cards-tally"), ("SELECT", "cards-more"))
    _pass_through(device, ("Who starts?", "cards-draw"), ("A SELECT A RIGHT", "cards-result"))
    _finish_and_correct(device, "cards-tally", "DOWN")
    open_card(device, "Dice")
    _pass_through(
        device, ("A DOWN SELECT", "pad-mixer"), ("B B SELECT", "pad-more"), ("Sums so far", "pad-sums")
    )
    _pass_through(
        device, ("B SELECT UP A", "pad-setup"), ("B SELECT A", "pad-scores"), ("UP A B", "pad-scores")
    )
    _pass_through(device, ("SELECT", "pad-more"), ("Large totals", "large-totals"), ("B SELECT", "pad-more"))
    _pass_through(
        device, ("Whole sheet", "pad-history"), ("A", "ask-number"), ("UP A SELECT SELECT", "pad-more")
    )
    _pass_through(device, ("End the game", "pad-result"))
    _finish_and_correct(device, "pad-history", "A UP A")


def visit_every_screen(device: Any) -> None:
    """All but those that need dice to fall a certain way, real dice, or a mishap. Both matches end."""
    _settings(device)
    _games(device)
    visit_the_companion(device)
