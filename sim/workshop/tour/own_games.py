"""The tour of two siblings: their paused games, a rematch, and the hold that deletes."""

from typing import Any

from workshop.steps import (
    Shot,
    choose,
    go_home,
    move_to_seat,
    new_game,
    no_picture,
    open_card,
    press_until,
    seat,
    set_players,
)


def siblings(device: Any, shot: Shot = no_picture) -> None:
    open_card(device, "Flower")
    shot("who-is-playing")
    move_to_seat(device, 1)
    device.press("SELECT B")  # the album
    choose(device, "More")
    shot("setup-more")
    new_game(device)
    device.press("A A")
    go_home(device)
    open_card(device, "Flower")
    set_players(device, 1)
    seat(device, 0, "Dog")
    new_game(device)
    device.press("A A")
    go_home(device)
    open_card(device, "Ouch!")
    new_game(device)
    press_until(device, "A", lambda: device.screen == "rematch", 2000)
    shot("rematch")
    device.press("A START")
    choose(device, "Last game")
    device.press("A")
    go_home(device)
    shot("home-several")
    device.press("A DOWN")
    shot("paused-games")
    device.press("SELECT")
    device.hold("A")
    device.press("A")
    assert device.screen.startswith("flower-"), device.screen
