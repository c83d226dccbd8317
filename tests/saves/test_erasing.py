"""After "Erase everything" the files hold nothing that was saved, wherever it lay."""

import re
import zipfile
from pathlib import Path

import pytest

from handheld import saved
from lib.core.keys import HOLD_MS
from pocket_garden.monkey.used_drive import largest_setup, well_used
from pocket_garden.save_layout import SAVE_FILES
from pocket_garden.saves import write_save
from workshop.steps import choose, open_card

USED = well_used("flower", largest_setup("flower", bots=False))
EMPTY_RECORD = re.compile(b"PGSV.{12}\0(\7\1\0erasing\1)?\0*", re.DOTALL)


def leftovers(device):
    files = [(device.drive / name).read_bytes() for name in SAVE_FILES]
    return b"".join(EMPTY_RECORD.sub(b"", file).replace(b"\xff", b"") for file in files)


def ask(device):
    open_card(device, "Settings")
    choose(device, "Erase everything")


def test_it_asks_and_then_leaves_nothing(switch_on):
    device = switch_on(USED | {"settings": bytes((0, 0, 3, 0))})
    before = saved(device)
    ask(device)
    device.press("B")
    assert saved(device) == before
    device.press("A")
    device.hold("A")
    assert device.screen == "home" and "Continue" not in device.text and device.brightness < 1
    device.power_cycle()
    assert device.screen == "home" and saved(device) == {} and leftovers(device) == b""


@pytest.mark.parametrize("further_saves", [0, 1, *range(11, 16)])
def test_nor_what_a_released_firmware_left_in_padding_and_gaps(switch_on, further_saves):
    device = switch_on()
    with zipfile.ZipFile(Path(__file__).with_name("format-2.zip")) as sample:
        sample.extractall(device.drive)
    while len(saved(device).get("a-count", b"")) < further_saves:
        write_save(device.drive, {"a-count": saved(device).get("a-count", b"") + b"!"})
    for name in SAVE_FILES:
        content = bytearray((device.drive / name).read_bytes())
        for at in range(4000, len(content), 4096):  # late in each slot and each gap
            content[at : at + 3] = b"Ada"
        (device.drive / name).write_bytes(content)
    device.power_cycle()
    ask(device)
    device.hold("A")
    assert device.screen == "home" and leftovers(device) == b""


def interrupted(switch_on):
    device = switch_on(USED)
    ask(device)
    device.down("A")
    device.wait(HOLD_MS + 200)
    device.up("A")
    assert device.screen == "erasing" and b"Longna" in leftovers(device)
    return device


def test_it_goes_on_after_a_power_cut(switch_on):
    device = interrupted(switch_on)
    device.power_cycle()
    assert device.screen == "home" and saved(device) == {} and leftovers(device) == b""


def test_but_not_over_what_a_computer_has_saved_since(switch_on):
    device = interrupted(switch_on)
    write_save(device.drive, {"garden1": USED["garden1"]})
    device.power_cycle()
    assert saved(device)["garden1"] == USED["garden1"]
