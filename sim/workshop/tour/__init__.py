"""Key-driven walks that together visit every screen in its fullest state.

A tour takes a fresh device at its home menu, on either interpreter, and calls `shot(name)` wherever the
screen is worth a picture. The gallery, the picture hashes and the heap runs all walk these.
"""

from collections.abc import Callable
from typing import Any

from workshop.steps import (
    Shot,
    choose,
    go_home,
    move_to,
    new_game,
    no_picture,
    open_card,
    page_through_help,
    press_until,
    seat,
    set_players,
    set_to,
    type_dice,
)
from workshop.tour import companion, family, own_games

Tour = Callable[[Any, Shot], None]


def _read_help(device: Any, shot: Shot, game: str) -> None:
    choose(device, "How to play")
    page_through_help(device, shot, game)


def make_largest_garden(device: Any, shot: Shot = no_picture) -> None:
    """From the set-up: three sections of 4x52 and the stalks, which takes 49 turns."""
    choose(device, "Own gardens")
    choose(device, "New, from House A")
    device.press("DOWN RIGHT")
    for droplets, waters in ((1, (5, 7, 9)), (2, (11, 14, 17)), (3, (17, 21, 25))):
        device.press("DOWN")
        for water in waters:
            device.press("DOWN " + "RIGHT " * (4 - droplets) + "DOWN " + "LEFT " * water)
    shot("flower-editor")
    device.press("SELECT")
    shot("flower-delete")
    device.press("B B")
    choose(device, "Own gardens")
    shot("flower-own-gardens")
    device.press("B")


def _finish(device: Any, scores: str) -> None:
    family.finish(device)
    assert device.screen == scores


def settings(device: Any, shot: Shot = no_picture) -> None:
    shot("home-first")
    open_card(device, "Results")
    shot("results-empty")
    device.press("B")
    open_card(device, "Settings")
    shot("settings")
    choose(device, "Self-test")
    device.press("UP LEFT START")
    shot("self-test")
    device.press("B B")
    choose(device, "Erase everything")
    device.down("A")
    device.wait(1550)
    shot("erase-question")
    while device.screen == "loss":
        device.wait(10)
    shot("erasing")
    device.wait(100)  # an emulated board beside this one scans its keys a little later
    device.up("A")
    device.settle()
    open_card(device, "Settings")
    choose(device, "Connect to computer")
    shot("connect-question")
    device.hold("A")
    shot("connected")
    device.press("A")
    shot("home-not-saving")


def flower_solo(device: Any, shot: Shot = no_picture) -> None:
    """Follows the hints, so that flowers bloom and bonuses are won."""
    open_card(device, "Flower")
    shot("flower-setup")
    _read_help(device, no_picture, "flower")
    set_players(device, 1)
    set_to(device, "Garden", "House B")
    new_game(device)
    turn = 0
    while device.screen != "flower-scores":
        if device.screen == "flower-play":
            turn += 1
            if turn == 17:
                shot("flower-solo")
            device.press("SELECT")
            choose(device, "Hint")
            if turn == 12:
                shot("flower-hint")
        device.press("A")
    shot("flower-solo-scores")
    _review(device, shot, "flower-solo")


def _review(device: Any, shot: Shot, game: str) -> None:
    device.press("SELECT")
    for page in range(1, 40):
        if not device.screen.startswith("flower-review"):
            break
        if page <= 2:
            shot(f"{game}-review-{page}")
        device.press("A")
    press_until(device, "B", lambda: device.screen == "flower-scores")


def flower_four(device: Any, shot: Shot = no_picture) -> None:
    """The most seats on the largest garden, with a bot and the hint loaded."""
    open_card(device, "Flower")
    make_largest_garden(device, shot)
    set_players(device, 4)
    seat(device, 2, "Sage")
    new_game(device)
    device.press("A " * 250)
    press_until(device, "A", lambda: device.screen == "flower-play")
    shot("flower-four")
    device.press("SELECT")
    shot("flower-tray")
    choose(device, "All sheets")
    shot("flower-sheets")
    device.press("B SELECT")
    choose(device, "Hint")
    press_until(device, "A", lambda: "writes" in device.english)
    shot("flower-handover")
    device.press("B")
    shot("flower-undone")
    device.press("START")
    shot("pause")
    _read_help(device, shot, "flower")
    device.press("START")
    choose(device, "Settings")
    device.press("B START")
    choose(device, "Quit")
    shot("home")
    device.power_cycle()
    device.press("A")
    _finish(device, "flower-scores")
    shot("flower-scores")
    device.press("RIGHT RIGHT")
    shot("flower-finished-sheets")
    device.press("B")
    _review(device, shot, "flower-four")


def flower_real_dice(device: Any, shot: Shot = no_picture) -> None:
    """Types the dice that win all three bonuses of House A, then combines them."""
    open_card(device, "Flower")
    set_players(device, 1)
    set_to(device, "Dice", "real ones")
    new_game(device)
    for number in (5, 7, 9, 5, 6, 7, 7, 8, 9, 5, 6, 6, 7, 7, 7, 8, 8, 9):
        device.press("A")
        type_dice(device, number // 2, number - number // 2)
        device.press("A")
    device.press("A DOWN")
    shot("flower-typed-dice")
    device.press("UP")
    type_dice(device, 5, 3)
    device.press("SELECT")
    shot("flower-bonuses")
    choose(device, "Ignore dark")
    device.press("SELECT")
    choose(device, "One more")
    shot("flower-combined")


def flower_own_garden(device: Any, shot: Shot = no_picture) -> None:
    """A garden is cut down to one section. Two guests play it, with a reroll and a hint."""
    open_card(device, "Flower")
    choose(device, "Own gardens")
    choose(device, "New, from House B")
    device.press("SELECT")
    shot("flower-delete-twin")
    device.press("B UP UP")
    shot("flower-editor-stalk")
    device.press("DOWN DOWN LEFT DOWN LEFT")
    shot("flower-editor-small")
    device.press("B")
    set_players(device, 2)
    seat(device, 1, "A guest")
    new_game(device)
    press_until(device, "A", lambda: device.screen == "flower-play")
    device.press("SELECT RIGHT")
    shot("flower-reroll")
    device.press("A SELECT")
    choose(device, "Hint")
    _finish(device, "flower-scores")
    shot("flower-two-scores")
    _review(device, shot, "flower-two")


def lessons(device: Any, shot: Shot = no_picture) -> None:
    """Both, by A alone, as a newcomer meets them."""
    for card, game in (("Flower", "flower"), ("Ouch!", "ouch")):
        open_card(device, card)
        choose(device, "New game")
        shot(f"{game}-lesson-offer")
        for press in range(1, 40):
            device.press("A")
            if device.screen not in (f"{game}-lesson", "flower-tray"):
                break
            if press in ((4, 7, 17, 19) if game == "flower" else (2, 11, 18, 25)):
                shot(f"{game}-lesson-{press}")
        device.press("A")
        shot(f"{game}-first-turn")
        go_home(device)


def ouch_five(device: Any, shot: Shot = no_picture) -> None:
    """Plays five seats until every kind of moment has come up, and each game to its end."""
    open_card(device, "Ouch!")
    set_players(device, 5)
    seat(device, 3, "Sage")
    shot("ouch-setup")
    set_to(device, "Fennec risk", "on")
    shot("ouch-more")
    _read_help(device, shot, "ouch")
    new_game(device)
    moments: dict[str, Callable[[], bool]] = {
        "ouch-prick": lambda: "Yo!" in device.english,
        "ouch-safe": lambda: any(text.startswith("+") for text in device.english),
        "ouch-sum": lambda: "is next" in device.english and any(" = " in text for text in device.english),
        "ouch-fennec": lambda: "pass" in device.english,
        "ouch-discard": lambda: device.screen == "ouch-discard",
        "ouch-five": lambda: "20" in device.english and any("flip" in text for text in device.english),
        "ouch-scores": lambda: device.screen == "ouch-scores",
    }
    device.press("SELECT")
    shot("ouch-hint")
    for _ in range(3000):
        for name in [name for name, has_come in moments.items() if has_come()]:
            shot(name)
            del moments[name]
        if not moments and device.screen == "ouch-scores":
            break
        device.press("RIGHT A" if device.screen == "ouch-play" and "pass" not in device.english else "A")
    else:
        raise AssertionError(f"never saw {', '.join(moments)}")
    go_home(device)
    open_card(device, "Results")
    shot("results")


def ouch_little_kids(device: Any, shot: Shot = no_picture) -> None:
    open_card(device, "Ouch!")
    choose(device, "Little kids")
    device.press("A DOWN RIGHT")
    shot("ouch-gloves")
    new_game(device)
    device.press("A " * 6 + "DOWN A LEFT")
    shot("ouch-little-kids")
    go_home(device)
    open_card(device, "Ouch!")
    choose(device, "Continue")
    press_until(device, "A", lambda: device.evaluate("max(map(len, app.screen.match.state.hands))") > 6, 200)
    shot("ouch-seventh-card")
    _finish(device, "ouch-scores")
    shot("ouch-little-kids-scores")
    go_home(device)
    open_card(device, "Results")
    device.press("A")
    shot("ouch-little-kids-result")


def ouch_hints(device: Any, shot: Shot = no_picture) -> None:
    """A game with a glove, by the hints alone. Each discard is taken back once."""
    open_card(device, "Ouch!")
    choose(device, "Little kids")
    device.press("DOWN RIGHT")
    move_to(device, "Show odds")
    new_game(device)
    shot("ouch-glove")
    for _ in range(300):
        if device.screen.endswith(("-scores", "-news")):
            break
        if device.screen == "ouch-discard":
            device.press("A B A")
        device.press("A" if device.screen == "ouch-flip" else "SELECT A")
    _finish(device, "ouch-scores")
    shot("ouch-hints-scores")


TOURS: dict[str, Tour] = {
    "settings": settings,
    "lessons": lessons,
    "flower-solo": flower_solo,
    "flower-four": flower_four,
    "flower-real-dice": flower_real_dice,
    "flower-own-garden": flower_own_garden,
    "ouch-five": ouch_five,
    "ouch-little-kids": ouch_little_kids,
    "ouch-hints": ouch_hints,
    "siblings": own_games.siblings,
    **family.TOURS,
    **companion.TOURS,
}
