"""The table companion's tours: each mode as a table would use it, and then at its fullest."""

from collections.abc import Callable
from typing import Any

from games.companion.parts.kept import KEPT
from workshop.steps import Shot, choose, move_to, no_picture, open_card, page_through_help, set_to


def _go(device: Any, keys: str, screen: str) -> None:
    device.press(keys)
    assert device.screen == screen, f"{keys} led to {device.screen}, not {screen}: {device.text}"


def _read_help(device: Any, shot: Shot, keys: str, mode: str) -> None:
    _go(device, keys, "help")
    page_through_help(device, shot, mode)


def wheels(value: int) -> str:
    """The keys that turn wheels at 0 to this number, from the ones leftward."""
    digits = [int(digit) for digit in reversed(str(abs(value)))]
    turns = ["UP " * digit if digit <= 5 else "DOWN " * (10 - digit) for digit in digits]
    return "RIGHT UP LEFT " * (value < 0) + "LEFT ".join(turns)


def write(*scores: int) -> str:
    """The keys that write these scores, one after another."""
    return "".join(wheels(score) + "A " for score in scores)


def start_on_the_pad(device: Any, game: str, players: int) -> None:
    """From the dice or the scores, giving up any game that is there."""
    device.press("SELECT")
    choose(device, "New game")
    set_to(device, "Game", game)
    set_to(device, "Players", str(players))
    choose(device, "New game")
    if device.screen == "notice":
        device.press("A")


def _seat_someone_new(device: Any, seat: int) -> None:
    """The first animal that is free, under its own name."""
    choose(device, f"Player {seat}")
    device.press("LEFT A A")
    if device.screen == "keyboard":
        device.press("START")


def finish(device: Any) -> None:
    device.press("A")
    if device.screen == "people-news":
        device.press("B")
    assert device.screen == "finished", device.screen


def paper(device: Any, shot: Shot = no_picture) -> None:
    open_card(device, "Boxed")
    shot("boxed-games")
    _go(device, "A DOWN RIGHT RIGHT DOWN RIGHT", "paper-setup")
    shot("paper-setup")
    _seat_someone_new(device, 1)
    move_to(device, "How to use it")
    _read_help(device, shot, "A", "paper")
    choose(device, "New game")
    shot("paper-ready")
    device.press("A " * 14)
    shot("paper-dice")
    device.press("B")
    shot("paper-earlier")
    device.press("A RIGHT")
    shot("paper-reroll")
    _go(device, "A SELECT", "paper-more")
    shot("paper-more")
    _go(device, "A", "paper-sheet")
    device.press(write(21, 36, 9, 12, 25, 0, 30, 22) + wheels(12))
    shot("paper-sheet")
    device.power_cycle()
    _go(device, "A " + write(12, -599, 199, 199), "paper-result")
    shot("paper-result")
    device.press("RIGHT")
    shot("paper-table")
    _go(device, "B LEFT", "paper-sheet")
    shot("paper-correct")
    _go(device, "SELECT", "paper-result")
    finish(device)
    _go(device, "SELECT A UP A SELECT", "result")
    _go(device, "B", "home")
    open_card(device, "Boxed")
    device.press("A")
    set_to(device, "Players", "1")
    set_to(device, "Garden", "any")
    choose(device, "New game")
    _go(device, "A A A A UP A", "paper-dice")
    shot("paper-solo")
    _go(device, "SELECT A " + write(31, 36, 7, 6), "paper-result")
    shot("paper-solo-result")


def cards(device: Any, shot: Shot = no_picture) -> None:
    open_card(device, "Boxed")
    _go(device, "DOWN A DOWN RIGHT", "cards-setup")
    _seat_someone_new(device, 2)
    move_to(device, "How to use it")
    _read_help(device, shot, "A", "cards")
    choose(device, "New game")
    shot("cards-draw")
    device.press("A")
    for flowers in ((3, 2, 1, 4), (0, 5, 2, 3), (2, 1, 3, 0)):
        device.press("RIGHT ".join("UP " * count for count in flowers) + "A")
    shot("cards-tally")
    _go(device, "SELECT", "cards-more")
    shot("cards-more")
    _go(device, "DOWN A", "large-totals")
    shot("cards-totals")
    _go(device, "B SELECT A", "cards-result")
    finish(device)
    _go(device, "B", "home")
    open_card(device, "Boxed")
    _go(device, "DOWN A", "cards-setup")
    set_to(device, "Players", "5")
    shot("cards-setup")
    choose(device, "New game")
    _go(device, "A A", "cards-tally")
    for _ in range(4):
        device.press("UP " * 13 + "RIGHT")
    device.press("UP UP B A A")
    shot("cards-five")
    device.power_cycle()
    _go(device, "A SELECT A", "cards-result")
    shot("cards-result")
    device.press("LEFT")
    shot("cards-table")


def dice(device: Any, shot: Shot = no_picture) -> None:
    open_card(device, "Dice")
    shot("pad-fresh")
    _read_help(device, shot, "START DOWN A", "pad")
    _go(device, "A " * 25, "pad-dice")
    shot("pad-two-dice")
    _go(device, "SELECT UP A RIGHT", "pad-sums")
    shot("pad-sums")
    _go(device, "B DOWN UP SELECT LEFT LEFT LEFT", "pad-mixer")
    _go(device, "B SELECT RIGHT RIGHT" + " UP" * 5, "pad-mixer")
    shot("pad-mixer")
    _go(device, "A", "pad-favourites")
    shot("pad-favourites")
    _go(device, "A A", "pad-dice")
    shot("pad-d20")
    _go(device, "DOWN RIGHT SELECT" + " LEFT UP UP" * 5 + " LEFT UP A A RIGHT UP A", "pad-dice")
    shot("pad-twelve")
    _go(device, "SELECT UP A", "pad-sums")
    shot("pad-many-sums")


def turns(device: Any, shot: Shot = no_picture) -> None:
    open_card(device, "Dice")
    start_on_the_pad(device, "Five dice", 3)
    _go(device, "A UP RIGHT RIGHT UP A", "pad-dice")
    shot("pad-dice")
    _go(device, "A A " + write(18) + "A DOWN B", "pad-dice")
    start_on_the_pad(device, "Farkle", 2)
    _go(device, "A UP RIGHT UP DOWN A", "ask-number")
    shot("pad-add")
    _go(device, "LEFT LEFT UP A A DOWN", "pad-stake")
    shot("pad-stake")
    _go(device, "UP A DOWN DOWN", "pad-dice")
    shot("pad-farkle")


def scores(device: Any, shot: Shot = no_picture) -> None:
    open_card(device, "Dice")
    _go(device, "SELECT DOWN A", "pad-setup")
    set_to(device, "Game", "Hearts")
    for seat in (1, 2, 3):
        _seat_someone_new(device, seat)
    move_to(device, "Game")
    shot("pad-setup")
    choose(device, "New game")
    device.press(write(0, 3, 10, 13, 17, 4, 0, 5, 2, 21) + wheels(3))
    shot("pad-scores")
    _go(device, "A SELECT", "pad-more")
    shot("pad-more")
    _go(device, "DOWN A", "large-totals")
    shot("pad-totals")
    _go(device, "B SELECT DOWN DOWN A UP LEFT", "pad-history")
    shot("pad-history")
    _go(device, "A UP A B SELECT", "pad-scores")
    start_on_the_pad(device, "Darts 301", 2)
    device.press(write(140, 100, 120, 60, 60, 45) + wheels(41))
    shot("pad-darts")
    _go(device, "A", "pad-result")
    shot("pad-result")
    finish(device)
    shot("pad-finished")
    _go(device, "SELECT UP A UP A", "pad-history")
    shot("pad-correct")
    _go(device, "SELECT B", "home")


def eight_seats(device: Any, shot: Shot = no_picture) -> None:
    open_card(device, "Dice")
    _go(device, "SELECT DOWN A", "pad-setup")
    set_to(device, "Players", "8")
    for seat in range(1, 9):
        _seat_someone_new(device, seat)
    choose(device, "New game")
    device.press(write(*[seat * seat % 23 for seat in range(3, 17)]))
    shot("pad-eight")
    _go(device, write(1000, -9999) + "SELECT DOWN A", "large-totals")
    shot("pad-eight-totals")
    device.power_cycle()
    _go(device, "A SELECT DOWN DOWN A", "pad-history")
    shot("pad-eight-sheet")
    _go(device, "SELECT SELECT DOWN DOWN DOWN A", "pad-result")
    shot("pad-eight-result")
    finish(device)
    _go(device, "SELECT A UP A SELECT", "result")
    shot("pad-eight-in-results")


def old_result(device: Any, shot: Shot = no_picture) -> None:
    """After so many games that only the totals of the first are kept."""
    open_card(device, "Dice")
    _go(device, "SELECT A " + write(12, 30) + "SELECT DOWN DOWN DOWN A A", "finished")
    for _ in range(KEPT):
        _go(device, "A SELECT DOWN DOWN DOWN A A", "finished")
    _go(device, "B", "home")
    open_card(device, "Results")
    _go(device, "DOWN " * KEPT + "A SELECT A LEFT UP UP A", "correct-totals")
    shot("correct-totals")
    _go(device, "SELECT", "result")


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
    "turns": turns,
    "scores": scores,
    "eight seats": eight_seats,
    "old result": old_result,
    "fairness": fairness,
}
