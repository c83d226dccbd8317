"""A drive from a zip has no save's files, and the board makes none unasked."""

import pytest

from games.flower_shower.houses import HOUSE_A
from handheld import saved, says
from pocket_garden.save_layout import PAGES, SAVE_FILES


def sizes(device):
    return {
        name: (device.drive / name).stat().st_size for name in SAVE_FILES if (device.drive / name).exists()
    }


@pytest.fixture
def unpacked(switch_on):
    device = switch_on(unpacked=True)
    assert "Make room to save?" in device.text and not (device.drive / "saves").exists()
    return device


def test_otherwise_the_simulator_starts_as_deploy_leaves_a_drive(switch_on):
    device = switch_on()
    assert device.screen == "home" and sizes(device) == SAVE_FILES


def test_no_plays_without_saving_and_asks_again_at_the_next_start(unpacked):
    unpacked.press("B A A B A")
    assert unpacked.screen == "flower-play" and not (unpacked.drive / "saves").exists()
    unpacked.power_cycle()
    assert "Make room to save?" in unpacked.text


def test_yes_makes_them_and_saving_begins(unpacked):
    unpacked.press("A")
    assert unpacked.screen == "home" and sizes(unpacked) == SAVE_FILES
    unpacked.press("A A B A")
    unpacked.power_cycle()
    assert "Continue" in unpacked.text and "flower" in saved(unpacked)


def test_switching_off_while_they_are_being_cleared_does_no_harm(unpacked):
    unpacked.down("A")
    unpacked.wait(100)
    unpacked.up("A")
    assert "Keep it switched on." in unpacked.text
    unpacked.power_cycle()
    assert unpacked.screen == "home" and sizes(unpacked) == SAVE_FILES


def test_without_room_for_them_it_says_that_the_drive_is_full(switch_on):
    device = switch_on(unpacked=True, settle=False)
    (device.drive / "music.wav").write_bytes(bytes(1_500_000))
    device.settle()
    assert says(device, "The drive is full") and not sizes(device)


def test_a_save_that_outgrows_the_journal_asks_and_loses_nothing(switch_on):
    device = switch_on({"garden1": HOUSE_A})
    (device.drive / PAGES).unlink()
    device.power_cycle()
    notes = {f"note{at}": bytes([at]) * 4000 for at in range(6)}
    device.app.screen.key = lambda key: device.app.store.journal.changes.update(notes)
    device.press("A")
    assert "Make room to save?" in device.text and PAGES not in sizes(device)
    device.press("A")
    assert device.screen == "home" and saved(device) == {"garden1": HOUSE_A} | notes
