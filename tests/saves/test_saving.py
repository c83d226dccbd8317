import random
import struct
from binascii import crc32

import pytest

from games.flower_shower.houses import HOUSE_A
from handheld import saved, says, state
from lib.match import new_log
from workshop.steps import choose, go_home, new_game, open_card, seat, set_to


def reloads(device):
    return device.evaluate("__import__('supervisor').runtime.autoreload")


def journal(device):
    return (device.drive / "saves" / "journal.bin").read_bytes()


@pytest.mark.parametrize("card", ["Flower", "Ouch!"])
def test_power_cuts_return_to_the_same_position(switch_on, card):
    device, chance = switch_on(seed=4), random.Random(4)
    open_card(device, card)
    device.press("A B")
    for _ in range(15):
        device.press(" ".join(chance.choices(["A", "A", "A", "DOWN", "RIGHT"], k=3)))
        if device.screen == "ouch-discard":
            device.press("B")
        before = bytes(device.app.screen.match.log), state(device).actor, state(device).scores()
        device.power_cycle()
        assert "Continue" in device.text
        device.press("A")
        assert (bytes(device.app.screen.match.log), state(device).actor, state(device).scores()) == before


def test_a_roll_is_saved_before_its_first_frame(switch_on):
    device = switch_on()
    device.press("A A B")
    display, start = device.app.device.display, len(saved(device)["flower"])
    lengths, refresh = [], display.refresh
    display.refresh = lambda: (lengths.append(len(saved(device)["flower"])), refresh())
    device.press("A")
    assert len(lengths) > 3 and set(lengths) == {start + 3}
    assert sum(struct.unpack("<6I", saved(device)["dice"])) == 3


def test_cursor_moves_and_menus_write_nothing(switch_on):
    device = switch_on()
    device.press("A A B A")
    before = journal(device)
    device.press("DOWN RIGHT UP SELECT DOWN B START DOWN A RIGHT B")
    device.power_cycle()
    device.press("A LEFT")
    assert device.screen == "flower-play"
    assert journal(device) == before


def test_each_game_keeps_its_match_and_a_new_one_shelves_it(switch_on):
    device = switch_on()
    device.press("A A B A A")
    flower = saved(device)["flower"]
    go_home(device)
    open_card(device, "Ouch!")
    device.press("A B")
    go_home(device)
    assert device.text[:2] == ["Continue", "+1"]
    open_card(device, "Flower")
    choose(device, "New game")
    assert saved(device)["flower"] == new_log(bytes(2), HOUSE_A)
    assert saved(device)["paused0"] == flower and "ouch" in saved(device)


def test_settings_and_names_outlive_the_power(switch_on):
    device = switch_on()
    open_card(device, "Settings")
    for row, value in (("Sound", "off"), ("Lights", "off"), ("Screen", "full"), ("Animation", "off")):
        set_to(device, row, value)
    choose(device, "People")
    device.press("A A A RIGHT RIGHT RIGHT A A SELECT LEFT LEFT LEFT" + " A" * 8 + " B")
    device.power_cycle()
    device.tones.clear()
    device.press("A")
    seat(device, 0, "Adaaaaaa")
    new_game(device)
    assert "Adaaaaaa: 0" in device.text
    device.press("A A")
    assert (device.tones, set(device.pixels), device.brightness) == ([], {(0, 0, 0)}, 1.0)


@pytest.mark.parametrize("log", [b"\1", b"\0\2\0\0\1\7", new_log(bytes(2), HOUSE_A) + b"\0"])
def test_a_match_that_cannot_be_replayed_costs_nothing_else(switch_on, log):
    device = switch_on({"flower": log, "ouch": new_log(bytes(2), b"\0"), "recent": b"flower ouch"})
    device.press("A A")
    assert "Cannot continue" in device.text
    device.press("A A")
    assert device.screen == "ouch-play"
    assert saved(device)["flower"] == log


@pytest.mark.parametrize(("knob", "advice"), [("read_only", "switch off and on"), ("full", "delete some")])
def test_play_goes_on_when_saving_cannot(switch_on, knob, advice):
    device = switch_on(**{knob: True})
    assert "Saving is off" in device.text and says(device, advice)
    device.press("A A A A START DOWN A B")
    assert device.screen == "flower-play"


def test_a_newer_save_is_left_untouched(switch_on):
    device = switch_on()
    body = struct.pack("<HHI", 3, 20, 1) + b"next"
    with (device.drive / "saves" / "journal.bin").open("r+b") as file:
        file.seek(4096)
        file.write(b"PGSV" + struct.pack("<I", crc32(body)) + body)
    before = journal(device)
    device.power_cycle()
    assert says(device, "newer Pocket Garden")
    device.press("A A A A A")
    device.power_cycle(held="SELECT")
    assert says(device, "CIRCUITPY") and reloads(device)
    assert journal(device) == before


def test_connecting_to_a_computer_lasts_one_start(switch_on):
    device = switch_on()
    assert device.app.device.owns_drive and not reloads(device)
    open_card(device, "Settings")
    choose(device, "Connect to computer")
    device.hold("A")
    assert says(device, "CIRCUITPY") and not device.app.device.owns_drive and reloads(device)
    device.press("A")
    assert not reloads(device)
    device.power_cycle()
    assert device.screen == "home" and device.app.device.owns_drive


@pytest.mark.parametrize("board", ["pybadge", "pygamer"])
def test_the_rescue_key_is_named_where_it_is_needed_and_it_works(switch_on, board):
    assert says(switch_on(board=board, missing=["neopixel"]), "[SELECT]")
    device = switch_on(board=board, held="SELECT")
    assert not device.app.device.owns_drive


def test_a_large_change_that_there_is_no_memory_to_save_is_saved_once_the_screens_are_closed(switch_on):
    device = switch_on(expect_faults=True)
    device.press("A")
    large, journal = {f"entry{at}": bytes([at]) * 900 for at in range(6)}, device.app.store.journal
    put_away = journal.put_away

    def only_without_screens(entries):
        journal.lacked_memory = bool(device.screen)
        return not device.screen and put_away(entries)

    journal.put_away = only_without_screens
    device.app.screen.key = lambda key: journal.changes.update(large)
    device.press("A")
    assert (saved(device), device.screen, journal.problem) == (large, "home", 0)


def test_a_large_change_is_saved_before_the_next_screen_takes_the_memory(switch_on):
    device = switch_on()
    large, seen = {f"entry{at}": bytes([at]) * 900 for at in range(6)}, []
    app = device.app

    def next_screen():
        seen.append(dict(app.store.journal.changes))
        return app.menu[0].setup()

    app.screen.key = lambda key: (app.store.journal.changes.update(large), app.go(next_screen))
    device.press("A")
    assert seen == [{}] and saved(device) == large
