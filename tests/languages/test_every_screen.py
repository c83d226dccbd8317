"""The walks in each language, with the longest names."""

from functools import partial

import pytest

from lib.saves import DAMAGED, FAILED, FULL, NEWER, NO_FILES, READ_ONLY
from pocket_garden.cli import main
from pocket_garden.saves import read_save
from pocket_garden.translations.catalogue import language_codes
from pocket_garden.virtual import Simulator
from workshop import gallery
from workshop.proofreading import Proofreader, code_in_the_copy
from workshop.steps import choose, open_card, press_until

TROUBLES = ("generator", "crash", "match", DAMAGED, NO_FILES, READ_ONLY, FULL, FAILED, NEWER)


@pytest.mark.parametrize("walk", gallery.WALKS)
def test_all_fits_and_is_translated_and_the_same_is_saved(firmware, tmp_path, walk):
    found, saves = {}, []
    for code in language_codes():
        drive = {} if walk == "mishaps" else {"drive": tmp_path / code}
        gallery.walk(
            walk, lambda _, device: device.proofread(), partial(Proofreader, found, firmware, code, **drive)
        )
        saves += [read_save(each) | {"settings": b""} for each in drive.values()]
    assert found == {}
    assert all(save == saves[0] for save in saves)


@pytest.mark.parametrize("code", language_codes())
def test_so_it_is_with_the_warnings_that_no_walk_can_meet_in_every_language(firmware, code):
    found = {}
    with Proofreader(found, firmware, code) as device:
        for trouble in TROUBLES:
            device.app.go(device.modules["lib.screens.routes"].trouble, trouble)
            device.settle()
            assert device.screen == "trouble"
        device.app.go(device.modules["lib.route"].route("lib.screens.saving.new_files.NewFiles"))
        device.settle()
        device.app.screen.key(device.modules["lib.core.keys"].A)
        device.proofread()
    assert found == {}


@pytest.mark.parametrize("code", language_codes())
def test_so_it_is_while_saving_is_off(firmware, code):
    found = {}
    with Proofreader(found, firmware, code, held="SELECT") as device:
        device.up("SELECT")
        press_until(device, "A", lambda: device.screen == "home")
        open_card(device, "Settings")
        choose(device, "Connect to computer")
        assert device.screen == "loss"
        device.press("B")
        choose(device, "Self-test")
        assert any("no saving" in text for text in device.english)
    assert found == {}


@pytest.mark.parametrize("drive", [[], ["--used"]])
@pytest.mark.parametrize("code", language_codes())
def test_the_monkey_finds_nothing(firmware, tmp_path, monkeypatch, code, drive):
    """A used drive brings long names of its own."""
    monkeypatch.chdir(tmp_path)
    options = ["--firmware", str(firmware), "--language", code_in_the_copy(code), "--presses", "1000"]
    assert main(["monkey", *options, *drive]) == 0


def test_unmarked_english_is_found(firmware):
    found = {}
    with Proofreader(found, firmware, "es") as device:
        open_card(device, "Settings")
        device.app.screen._note.show("Nobody marked this")
        device.proofread()
    assert found["Nobody marked this (is not translated)"] == "settings"


@pytest.mark.parametrize(
    ("x", "y", "faults"),
    [
        (12, 12, []),
        (75, 12, ["Words (runs off its panel)"]),
        (12, 65, ["Words (runs off its panel)"]),
        (20, 30, ["Words (runs into 'Other')"]),
        (24, 50, ["Words (runs into a picture)"]),
    ],
)
def test_text_that_does_not_fit_is_found(x, y, faults):
    with Simulator() as device:
        kit = device.modules["lib.ui.kit"]
        device.machine.program.display.root_group = root = kit.Group()
        group = kit.layer(root)
        kit.panel(group, 4, 10, 10, 80, 60)
        kit.Text(group, 12, 30, "Other")
        kit.sprite(group, kit.ICONS, 1, 40, 50)
        kit.Text(group, x, y, "Words")
        assert device.misfits == faults
