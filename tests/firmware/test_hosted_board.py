"""A board that is part of a larger device: what its profile leaves out, and what its host hands in."""

import pytest

from handheld import saved, says
from lib.saves import DAMAGED, FAILED, FULL, NEWER
from pocket_garden.translations.catalogue import language_codes
from pocket_garden.virtual import Simulator
from workshop.steps import choose, go_home, new_game, open_card

CODE = "0000-001"


class Host:
    def __init__(self, **handed):
        self.handed, self.shown = handed, []

    def get(self, what):
        return self.handed.pop(what, "") if what == "link" else self.handed.get(what, "")

    def show(self, code):
        self.shown.append(code)


def hand_in(device, **handed):
    host = device.app.device.host = Host(**handed)
    device.app.home()
    device.settle()
    return host


@pytest.fixture
def device():
    with Simulator(board_id="web") as device:
        yield device


def test_settings_and_the_self_test_leave_out_what_it_lacks(device):
    open_card(device, "Settings")
    rows = [row[1] for row in device.app.screen.shown]
    assert rows == ["Sound", "Lights", "Animation", "Language", "People", "Self-test", "Erase everything"]
    choose(device, "Self-test")
    assert says(device, "Generator passed") and not says(device, "Battery")


def test_the_language_of_the_host_counts_only_until_one_is_stored(device):
    hand_in(device, language="xx")
    assert "Settings" in device.text
    hand_in(device, language="de", link=CODE)
    assert (device.app.store.language(), device.screen) == ("de", "flower-challenge")
    hand_in(device, language="es")
    assert device.app.store.language() == "de"


def test_a_link_opens_its_challenge_and_the_game_in_play_is_kept(device):
    open_card(device, "Flower")
    new_game(device)
    device.press("A A A")
    go_home(device)
    before = saved(device)["flower"]
    host = hand_in(device, link="0000001")
    assert says(device, CODE) and set(host.shown) == {CODE} and saved(device)["flower"] == before
    device.press("A")
    assert says(device, CODE) and saved(device)["paused0"] == before


def test_a_link_keeps_even_a_game_that_has_only_been_begun(device):
    for _ in range(2):
        hand_in(device, link=CODE)
        device.press("A")
    assert saved(device)["paused0"] == saved(device)["flower"]


@pytest.mark.parametrize("code", ["0000-002", "0000", "0000-0011", "ZZZZ-ZZZ", "<b>ü</b>", "-"])
def test_a_bad_code_is_refused(device, code):
    host = hand_in(device, link=code)
    assert says(device, "That is not a code") and not host.shown
    device.press("A")
    assert device.screen == "home" and not saved(device)


def test_a_drive_that_fails_late_turns_saving_off(device):
    device.app.stop_saving()
    device.settle()
    assert says(device, "Saving is off") and says(device, "no room for the save")


@pytest.mark.parametrize("language", language_codes())
def test_its_own_notices_fit_and_name_no_computer(language):
    with Simulator(board_id="web", language=language) as device:
        hand_in(device, link="wrong")
        assert not device.misfits + device.clipped_text
        for problem in (DAMAGED, FULL, FAILED, NEWER):
            device.app.store.journal.problem = problem
            device.press("A")
            assert device.screen == "trouble" and not device.misfits + device.clipped_text
            assert not any(says(device, word) for word in ("omputer", "ordenador", "PC"))
