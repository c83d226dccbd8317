"""The table companion's tours: each mode as a table would use it, and then at its fullest."""

from collections.abc import Callable
from typing import Any

from games.companion.pad.scoring.farkle import worth
from games.companion.parts.storing import KEPT
from workshop.steps import (
    Shot,
    choose,
    move_to,
    no_picture,
    open_card,
    page_through_help,
    press_until,
    set_to,
)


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


def score(*scores: int) -> str:
    """Likewise on the pad, where a new number is written from the left."""
    keys = ""
    for points in scores:
        first, *others = [wheels(int(digit)) for digit in str(abs(points))]
        if points < 0 and len(others) == 3:
            others[-1] += "RIGHT UP "
        elif points < 0:
            first += "LEFT UP " + "RIGHT " * bool(others)
        keys += "RIGHT ".join([first, *others]) + "A "
    return keys


def pick(device: Any, label: str) -> None:
    """From the menu of a page."""
    device.press("SELECT")
    choose(device, label)


def start_on_the_pad(device: Any, game: str, players: int, **options: str) -> None:
    """From the dice or the scores, giving up any game that is there."""
    pick(device, "New game")
    for label, value in ({"Game": game, "Players": str(players)} | options).items():
        set_to(device, label, value)
    choose(device, "New game")
    if device.screen == "loss":
        device.hold("A")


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
    _go(device, "DOWN SELECT UP SELECT", "pad-mixer")
    shot("pad-keep")
    _go(device, "A A SELECT UP A B", "pad-dice")
    shot("pad-advantage")
    _go(device, "DOWN RIGHT SELECT" + " LEFT UP UP" * 5 + " LEFT UP A A RIGHT UP A", "pad-dice")
    shot("pad-twelve")
    _go(device, "SELECT UP A", "pad-sums")
    shot("pad-many-sums")


def five_dice(device: Any, shot: Shot = no_picture) -> None:
    open_card(device, "Dice")
    start_on_the_pad(device, "Five dice", 2)
    _go(device, "A A A A " * 12 + "A UP RIGHT RIGHT UP A", "pad-card")
    shot("pad-card")
    _go(device, "DOWN RIGHT", "pad-card")
    shot("pad-card-box")
    press_until(device, "A", lambda: device.screen == "pad-result")
    shot("pad-card-result")
    finish(device)
    device.press("A")
    start_on_the_pad(device, "Five dice", 2, Dice="real")
    _go(device, "A UP A A UP UP UP A", "pad-card")
    shot("pad-real-dice")
    _go(device, "A A A B", "pad-card")
    shot("pad-card-undone")


def farkle(device: Any, shot: Shot = no_picture) -> None:
    """The second seat keeps the dice that score and rolls on, until its luck runs out."""
    open_card(device, "Dice")
    start_on_the_pad(device, "Farkle", 2)
    pick(device, "Other amount")
    _go(device, "UP RIGHT RIGHT RIGHT A A", "pad-farkle")
    for _ in range(60):
        if "Farkle!" in device.english:
            break
        faces, counted = device.evaluate("app.screen.game.tray.faces, app.screen.game.tray.counted")
        free = [face for die, face in enumerate(faces) if not counted >> die & 1]
        alike = max(free, key=free.count)
        kept = free if worth(free) else [1, 5] + [alike] * (free.count(alike) > 2)
        device.press("".join("UP " * (face in kept) + "RIGHT " for face in free))
        device.press("DOWN")
        shot("pad-farkle")
        device.press("UP A")
    shot("pad-farkle-lost")
    _go(device, "A", "pad-farkle")


def own_rules(device: Any, shot: Shot = no_picture) -> None:
    open_card(device, "Dice")
    _go(device, "SELECT DOWN A UP UP A", "pad-rules")
    _go(device, "A UP RIGHT RIGHT A DOWN LEFT LEFT A", "pad-naming")
    shot("pad-naming")
    device.press("B")
    move_to(device, "Dice")
    device.press("RIGHT " * 4)  # five dice
    set_to(device, "Rolls", "2")
    shot("pad-rules")
    device.press("B")
    choose(device, "New game")
    _go(device, "A UP RIGHT DOWN UP", "pad-dice")
    shot("pad-dice")
    _go(device, "A A UP A A A RIGHT B", "pad-dice")


def scores(device: Any, shot: Shot = no_picture) -> None:
    open_card(device, "Dice")
    _go(device, "SELECT DOWN A", "pad-setup")
    set_to(device, "Game", "Hearts")
    for seat in (1, 2, 3):
        _seat_someone_new(device, seat)
    move_to(device, "Game")
    shot("pad-setup")
    choose(device, "New game")
    device.press(score(0, 3, 10) + "A RIGHT SELECT")
    shot("pad-more")
    _go(device, "A RIGHT RIGHT " + score(17, 4) + "UP UP UP", "pad-scores")
    shot("pad-scores")
    _go(device, "A UP A", "notice")
    shot("pad-not-26")
    device.press("B DOWN A")
    pick(device, "Large totals")
    shot("pad-totals")
    device.press("B")
    pick(device, "Players")
    device.press("RIGHT")
    choose(device, "Someone joins")
    _go(device, "LEFT A A", "keyboard")
    _go(device, "B", "pad-players")
    shot("pad-players")
    device.press("B")
    pick(device, "Whole sheet")
    _go(device, "UP LEFT", "pad-history")
    shot("pad-history")
    _go(device, "A UP A B SELECT", "pad-scores")
    start_on_the_pad(device, "Darts 301", 2)
    device.press(score(140, 100, 120, 60, 60))
    shot("pad-darts")
    _go(device, score(45, 41), "pad-result")
    shot("pad-result")
    device.press("A")
    shot("pad-news")
    _go(device, "B", "finished")
    shot("pad-finished")
    _go(device, "SELECT A UP A", "pad-history")
    shot("pad-correct")
    _go(device, "SELECT", "amend")
    shot("pad-open-again")
    _go(device, "A", "loss")
    device.hold("A")
    assert device.screen == "pad-scores"


def teams(device: Any, shot: Shot = no_picture) -> None:
    open_card(device, "Dice")
    _go(device, "SELECT DOWN A", "pad-setup")
    set_to(device, "Players", "6")
    for seat in (1, 2, 4, 5):
        _seat_someone_new(device, seat)
    set_to(device, "Teams", "3")
    set_to(device, "Game", "Rummy 500")
    choose(device, "New game")
    _go(device, score(500, 500, 500), "pad-result")
    shot("pad-tie")
    pick(device, "Play on")
    _go(device, score(5, 20, 0), "pad-result")
    shot("pad-teams")
    finish(device)
    _go(device, "B", "home")
    open_card(device, "Results")
    _go(device, "A A", "amend")
    shot("amend")
    _go(device, "DOWN A", "loss")
    device.hold("A")
    assert device.screen == "results"


def eight_seats(device: Any, shot: Shot = no_picture) -> None:
    open_card(device, "Dice")
    _go(device, "SELECT DOWN A", "pad-setup")
    set_to(device, "Players", "8")
    for seat in range(1, 9):
        _seat_someone_new(device, seat)
    choose(device, "New game")
    device.press(score(*[seat * seat % 23 for seat in range(3, 17)]))
    shot("pad-eight")
    device.press(score(1000, -9999))
    pick(device, "Large totals")
    shot("pad-eight-totals")
    device.power_cycle()
    device.press("A")
    pick(device, "Whole sheet")
    shot("pad-eight-sheet")
    device.press("SELECT")
    pick(device, "End the game")
    shot("pad-eight-result")
    finish(device)
    _go(device, "SELECT A UP A SELECT", "result")
    shot("pad-eight-in-results")


def old_result(device: Any, shot: Shot = no_picture) -> None:
    """After so many games that only the totals of the first are kept."""
    open_card(device, "Dice")
    _go(device, "SELECT A " + score(12, 30) + "SELECT DOWN DOWN DOWN A A", "finished")
    for _ in range(KEPT):
        _go(device, "A UP A SELECT DOWN DOWN DOWN A A", "finished")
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
    "five dice": five_dice,
    "farkle": farkle,
    "own rules": own_rules,
    "scores": scores,
    "teams": teams,
    "eight seats": eight_seats,
    "old result": old_result,
    "fairness": fairness,
}
