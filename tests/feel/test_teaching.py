"""Lessons, tips, help and sound."""

import re

import pytest

from games.flower_shower.houses import HOUSE_A, HOUSE_B, NUDGE
from handheld import rolled, saved, says
from pocket_garden.drive.contents import firmware_files
from workshop.steps import choose, go_home, open_card, press_until

GAMES = [("Flower", "flower"), ("Ouch!", "ouch")]


@pytest.mark.parametrize(("card", "game"), GAMES)
def test_a_alone_gets_through_the_first_lesson_which_leaves_no_trace(switch_on, card, game):
    device = switch_on()
    open_card(device, card)
    device.press("A")
    assert device.screen == "lesson-offer"
    before, presses = saved(device), 0
    while device.screen in ("lesson-offer", f"{game}-lesson", "flower-tray"):
        assert saved(device) == before and not device.clipped_text
        device.press("A")
        presses += 1
    assert 6 < presses < 30 and device.screen.startswith(game)
    assert not {"history", "last", "flower-bests"} & set(saved(device))
    go_home(device)
    open_card(device, card)
    choose(device, "New game")
    device.press("A")
    assert device.screen != "lesson-offer" and not device.screen.endswith("lesson")


@pytest.mark.parametrize(("card", "game"), GAMES)
@pytest.mark.parametrize("presses", [0, 1, 2, 5])
def test_a_lesson_from_the_set_up_can_be_left_at_any_point(switch_on, card, game, presses):
    device = switch_on()
    open_card(device, card)
    choose(device, "First lesson")
    device.press("A " * presses + "B")
    assert (device.screen, saved(device)) == (f"{game}-setup", {})


def test_the_lesson_of_ouch_has_no_words_but_the_keys(switch_on):
    device = switch_on()
    open_card(device, "Ouch!")
    choose(device, "First lesson")
    while device.screen == "ouch-lesson":
        assert not [text for text in device.text[:-1] if re.search("[a-z]{3}", text)]
        device.press("A")


def test_each_tip_comes_once_and_outlives_the_power(resume):
    tips = firmware_files()["games/flower_shower/teaching/tips.txt"].decode().splitlines()
    device, given = resume("flower", rolled(2, 3, garden=HOUSE_B)), []
    for press in range(70):
        given += [tip for tip in tips if says(device, tip.replace("|", " "))]
        if press == 9:
            device.power_cycle()
        device.press("A")
    assert len(given) == len(set(given)) >= 6


@pytest.mark.parametrize(
    ("garden", "topics"),
    [
        (HOUSE_A, {"One up or down", "Ignore a die", "A bonus reroll"}),
        (bytes((NUDGE, 1, 5, 1, 7, 1, 9, 20, 30)), {"One up or down", "The two stalks"}),
    ],
)
def test_the_help_has_only_what_the_garden_has(resume, garden, topics):
    device, read = resume("flower", rolled(2, 3, garden=garden)), set()
    device.press("START DOWN A")
    press_until(device, "A", lambda: read.update(device.text) or device.screen != "help")
    assert read & {"One up or down", "Ignore a die", "A bonus reroll", "The two stalks"} == topics


def test_the_amplifier_stays_on_through_a_run_of_clicks(switch_on):
    device, states = switch_on(), []
    for _ in range(5):
        device.app.sound.play((1047, 20))
        for _ in range(30):
            device.wait(10)
            states.append(device.app.device._amplifier.value)
    assert all(states[2:])
    device.wait(1000)
    assert not device.app.device._amplifier.value


def test_select_and_start_have_one_name_each():
    texts = [text.decode() for path, text in firmware_files().items() if path.endswith((".py", ".txt"))]
    keys = {key for text in texts for key in re.findall(r"\[(S[A-Z]*)\][a-z]", text)}
    assert keys == {"SELECT", "START"}
