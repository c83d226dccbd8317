"""Tells what a key did, by looking inside the virtual board before and after it."""

from dataclasses import dataclass
from typing import Any

from pocket_garden.virtual import Simulator
from workshop.bench.runs import DIRECTIONS

_PAGE_TURNERS = (
    "help",
    "results",
    "flower-sheets",
    "flower-finished-sheets",
    "flower-review",
    "flower-review-slip",
    "cards-result",
    "paper-result",
)
_DIALLING = "[<>]1 "  # in the legend


@dataclass(frozen=True)
class Look:
    screen: Any
    name: str
    first_row: object
    saves: int
    asks_for_hint: bool
    changes_a_row: bool


def _scrolled_to(screen: Any) -> object:
    grid: Any = getattr(screen, "_grid", None)
    return (grid._first_row, grid._seats) if hasattr(grid, "_seats") else getattr(screen, "_first", 0)


def _offers(board: Simulator, words: str) -> bool:
    return any(words in legend for legend in board.in_english(board.app.screen.legend))


def look(board: Simulator, key: str) -> Look:
    """With this key about to be pressed."""
    screen = board.app.screen
    _, label, value, _, _ = screen.shown[screen.index] if hasattr(screen, "shown") else (0, "", "", "", None)
    hint = (key == "SELECT" and _offers(board, "[SELECT]hint")) or (
        key == "A" and "Hint" in board.in_english(label)
    )
    saves, changes = board.app.store.journal.sequence, key in ("LEFT", "RIGHT") and bool(value)
    return Look(screen, screen.name, _scrolled_to(screen), saves, hint, changes)


def kind_of(board: Simulator, key: str, before: Look) -> str:
    """A "move" includes undo and hints. What scrolls, turns a page or dials a figure is "other"."""
    after = look(board, key)
    if before.asks_for_hint:
        return "move"
    if after.screen is not before.screen:
        return "open"
    if after.saves != before.saves or after.name != before.name:
        return "move"
    scrolls = after.first_row != before.first_row or after.name in _PAGE_TURNERS
    dials = before.changes_a_row or _offers(board, _DIALLING)
    return "cursor" if key in DIRECTIONS and not (scrolls or dials) else "other"
