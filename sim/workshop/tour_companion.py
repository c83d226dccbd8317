"""The table companion's tours: each mode as a table would use it, and then at its fullest."""

from collections.abc import Callable
from typing import Any

from workshop.steps import Shot, choose, no_picture, open_card, page_through_help, set_to


def _go(device: Any, keys: str, screen: str) -> None:
    device.press(keys)
    assert device.screen == screen, f"{keys} led to {device.screen}, not {screen}: {device.text}"


def _hold(device: Any, key: str, ms: int) -> None:
    """Only until a figure is at its limit: on the emulated board a hold can be one repeat shorter."""
    device.down(key)
    device.wait(ms)
    device.up(key)
    device.wait(100)


def _read_help(device: Any, shot: Shot, keys: str, mode: str) -> None:
    _go(device, keys, "help")
    page_through_help(device, shot, mode)


def dial(value: int) -> str:
    """The fewest keys that change a dialled figure by `value`."""
    tens = round(value / 10)
    ones = value - 10 * tens
    return ("UP " if tens > 0 else "DOWN ") * abs(tens) + ("RIGHT " if ones > 0 else "LEFT ") * abs(ones)


def paper(device: Any, shot: Shot = no_picture) -> None:
    open_card(device, "Boxed")
    shot("boxed-games")
    _go(device, "A DOWN RIGHT RIGHT", "paper-setup")
    shot("paper-setup")
    _read_help(device, shot, "DOWN A", "paper")
    _go(device, "DOWN A", "paper-dice")
    shot("paper-ready")
    device.press("A " * 14)
    shot("paper-dice")
    device.press("RIGHT")
    shot("paper-reroll")
    _go(device, "A SELECT", "paper-more")
    shot("paper-more")
    _go(device, "A", "paper-sheet")
    for points in (21, 36, -9, 7, 12, 25, 0, -3, 30, 22):
        device.press(dial(points) + "A")
    device.press(dial(-12))
    shot("paper-sheet")
    device.power_cycle()
    _go(device, "A LEFT A A", "paper-sheet")
    for key in ("DOWN", "UP", "DOWN", "DOWN"):
        _hold(device, key, 3000)
        device.press("A")
    shot("paper-result")
    _go(device, "B LEFT", "paper-sheet")
    shot("paper-correct")
    _go(device, "SELECT A", "home")
    open_card(device, "Boxed")
    device.press("A")
    set_to(device, "Players", "1")
    choose(device, "New game")
    _go(device, "A A A A UP A A", "paper-dice")
    shot("paper-solo")
    _go(device, "SELECT A " + "A ".join(dial(points) for points in (31, 36, -7, 6)) + "A", "paper-result")
    shot("paper-solo-result")


def cards(device: Any, shot: Shot = no_picture) -> None:
    open_card(device, "Boxed")
    _go(device, "DOWN A DOWN RIGHT", "cards-setup")
    _read_help(device, shot, "DOWN A", "cards")
    _go(device, "DOWN A", "cards-draw")
    shot("cards-draw")
    device.press("A")
    for flowers in ((3, 2, 1, 4), (0, 5, 2, 3), (2, 1, 3, 0)):
        device.press("RIGHT ".join("UP " * count for count in flowers) + "A")
    shot("cards-tally")
    _go(device, "SELECT", "cards-more")
    shot("cards-more")
    _go(device, "UP A", "home")
    open_card(device, "Boxed")
    _go(device, "DOWN A", "cards-setup")
    set_to(device, "Players", "5")
    shot("cards-setup")
    choose(device, "New game")
    _go(device, "A A", "cards-tally")
    for _ in range(4):
        device.press("UP " * 25 + "RIGHT")
    device.press("UP " * 12 + "A A")
    shot("cards-five")
    device.power_cycle()
    _go(device, "A SELECT A", "cards-result")
    shot("cards-result")


def dice(device: Any, shot: Shot = no_picture) -> None:
    open_card(device, "Dice")
    shot("pad-fresh")
    _read_help(device, shot, "START DOWN A", "pad")
    _go(device, "A A A UP UP UP A RIGHT RIGHT UP RIGHT RIGHT UP A", "pad-dice")
    shot("pad-dice")
    device.press("LEFT LEFT LEFT LEFT UP RIGHT")
    for sides in (8, 10, 12, 20, 100):
        device.press("UP A")
        shot(f"pad-d{sides}")
    device.press("UP LEFT UP A")
    shot("pad-d4")


def scores(device: Any, shot: Shot = no_picture) -> None:
    open_card(device, "Dice")
    _go(device, "SELECT SELECT DOWN DOWN RIGHT", "pad-more")
    shot("pad-more")
    device.press("B")
    for points in (12, 31, 8, 22, -3, 19):
        device.press("RIGHT " + dial(points - 1) + "A A")
    device.press("RIGHT " + dial(11))
    shot("pad-scores")
    _go(device, "A SELECT DOWN A DOWN DOWN LEFT", "pad-history")
    shot("pad-history")
    _go(device, "A B SELECT DOWN DOWN RIGHT RIGHT B", "pad-scores")
    device.press("RIGHT A DOWN " * 195)  # with the seven above, the oldest are folded
    for _ in range(2):
        device.press("LEFT")
        _hold(device, "DOWN", 6000)
        shot("pad-five")
        device.press("A")
    device.power_cycle()
    _go(device, "A SELECT DOWN A UP", "pad-history")
    shot("pad-opening")
    _go(device, "B SELECT A", "pad-result")
    shot("pad-result")
    _go(device, "B SELECT UP UP A", "notice")
    _go(device, "A", "pad-scores")


def fairness(device: Any, shot: Shot = no_picture) -> None:
    open_card(device, "Boxed")
    _go(device, "UP A", "fair-dice")
    shot("fair-too-few")
    device.press("A " * 10)
    shot("fair-dice")
    _read_help(device, shot, "SELECT", "fair")


TOURS: dict[str, Callable[[Any, Shot], None]] = {
    "paper": paper,
    "cards": cards,
    "dice": dice,
    "scores": scores,
    "fairness": fairness,
}
