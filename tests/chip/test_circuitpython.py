"""On a real image. These skip without POCKET_GARDEN_UF2."""

import json
import shutil
import textwrap
from functools import partial
from pathlib import Path

import pytest

from pocket_garden.chip import EmulatedBoard
from pocket_garden.chip.pair import Pair
from pocket_garden.cli import main
from pocket_garden.drive.contents import drive_files, firmware_files, shipped_files
from pocket_garden.save_layout import PAGES, SAVE, make_save_files
from pocket_garden.saves import read_save, write_save
from pocket_garden.virtual import FirmwareError, Simulator
from programs import KEYPAD, write_program
from workshop.bench.runs import all_runs, play_to_the_end, resumed
from workshop.steps import choose, open_card

NAVY = (41, 56, 115)  # as the display shows it


def test_play_gives_the_virtual_boards_picture_and_save(uf2_file, tmp_path):
    for name, extra in (("virtual", []), ("chip", ["--uf2", str(uf2_file)])):
        options = ["--drive", str(tmp_path / name), "--screenshot", str(tmp_path / f"{name}.png"), *extra]
        for keys in ("A A DOWN A", "A A"):  # the second start continues the first one's game
            assert main(["play", "--headless", "--seed", "4", "--keys", keys, *options]) == 0
    assert (tmp_path / "chip.png").read_bytes() == (tmp_path / "virtual.png").read_bytes()
    assert read_save(tmp_path / "chip") == read_save(tmp_path / "virtual") != {}


def test_a_script_plays_as_on_the_virtual_board(uf2_file, tmp_path):
    (tmp_path / "script.txt").write_text("seed 2\n2000 RIGHT A A A A\n+1500 power\n+2000 A\n")
    for name, extra in (("virtual", []), ("chip", ["--uf2", str(uf2_file)])):
        words = ["--script", str(tmp_path / "script.txt"), "--screenshot", str(tmp_path / f"{name}.png")]
        assert main(["play", "--headless", *words, *extra]) == 0
    assert (tmp_path / "chip.png").read_bytes() == (tmp_path / "virtual.png").read_bytes()


def test_tones_lights_and_backlight_are_the_virtual_boards(uf2):
    with EmulatedBoard(uf2, seed=1) as chip, Simulator(seed=1) as virtual:
        for board in (chip, virtual):
            board.press("A A B A A")  # past the lesson, to a roll and a write
        assert chip.tones == pytest.approx(virtual.tones, abs=1) and len(chip.tones) > 3
        assert chip.pixels == virtual.pixels
        assert chip.brightness == pytest.approx(virtual.brightness, abs=0.01)


@pytest.mark.parametrize("game", ["flower", "ouch"])
def test_bots_finish_the_longest_match(uf2, game):
    with resumed(game).switched_on(partial(Pair, uf2)) as pair:
        play_to_the_end(pair)
        assert pair.screen == f"{game}-scores"
        pair.compare_saves()


@pytest.mark.parametrize("name", ["tour flower-solo", "tour ouch-little-kids"])
def test_a_whole_game_shows_the_same_pictures(uf2, name):
    run = all_runs()[name]
    with run.switched_on(partial(Pair, uf2)) as pair:
        run.walk(pair)
        pair.compare_saves()


@pytest.mark.parametrize("taken_kib", [50, 60, 70])
def test_a_short_heap_ends_in_one_restart_and_a_message(uf2, taken_kib):
    files = shipped_files()
    files["code.py"] = b"taken = [bytearray(1004) for _ in range(%d)]\n" % taken_kib + files["code.py"]
    with resumed("flower").switched_on(partial(EmulatedBoard, uf2), files=files, expect_faults=True) as board:
        board.press("A A")
        shows_message = False
        for _ in range(4):  # by way of the home menu and the paused games
            board.press("A")
            shows_message |= board.image().getpixel((80, 20)) == board.image().getpixel((80, 100)) == NAVY
        assert (board.runner.restarts, board.ended, shows_message) == (1, False, True)
        assert all("MemoryError" in fault for fault in board.faults)


@pytest.mark.parametrize("claimed", [True, False])
def test_the_flashs_cache_has_its_memory_even_if_the_heap_takes_all_the_rest(uf2, tmp_path, claimed):
    code = f"""
        import os, lib.saves.opening
        from lib.saves.journal import Journal
        if not {claimed}:
            lib.saves.opening._claim_flash_cache = lambda journal: None
        journal, spare, taken = Journal("/saves/journal.bin", os.sync, True), bytearray(5000), None
        try:
            while True:
                taken = [taken]
        except MemoryError:
            spare = None
        for move in range(20):
            journal.put("match", bytes([move]))
            assert journal.save()
    """
    files = drive_files() | {"code.py": textwrap.dedent(code).encode()}
    write_save(tmp_path, {"match": b"begun"})
    with EmulatedBoard(uf2, drive=tmp_path, files=files) as board:
        scratch = board.circuit.flash.cells[-4096:]
        assert board.ended and (scratch == b"\xff" * 4096) == claimed


@pytest.mark.parametrize("deployed", [False, True])
def test_a_save_of_format_1_opens_whole(uf2, tmp_path, deployed):
    (tmp_path / "saves").mkdir()
    shutil.copy(Path(__file__).parents[1] / "saves" / "format-1.bin", tmp_path / SAVE)
    entries = read_save(tmp_path)
    if deployed:
        make_save_files(tmp_path)
    with Pair(uf2, drive=tmp_path) as pair:
        open_card(pair, "Flower")
        pair.compare_saves()
        assert read_save(tmp_path) == entries and pair.evaluate("len(app.store.journal.pages.listed)") == 1
        assert (PAGES in pair.chip.files()) == deployed


def test_damage_is_told_and_everything_can_be_erased(uf2, tmp_path):
    write_save(tmp_path, resumed("flower").saved | {"recent": b"\xff", "people": b"\xff", "history": b"\7"})
    with Pair(uf2, drive=tmp_path) as pair:
        assert "Something was damaged" in pair.text
        pair.press("A")
        open_card(pair, "Results")
        pair.press("A B")
        open_card(pair, "Settings")
        choose(pair, "Erase everything")
        pair.hold("A")
        pair.compare_saves()
        assert read_save(tmp_path) == {}
    (tmp_path / SAVE).write_bytes(bytes(9000))
    with Pair(uf2, drive=tmp_path) as pair:
        assert "The save is damaged" in pair.text
        pair.press("A")
        pair.hold("A")
        pair.press("A A")
        pair.compare_saves()
        assert "flower" in read_save(tmp_path)


def test_a_program_that_never_sleeps_gets_its_keys(uf2, tmp_path):
    code = (
        KEYPAD
        + "while True:\n    if event := keys.events.get(): print('key', event.key_number, event.pressed)"
    )
    with EmulatedBoard(uf2, firmware=write_program(tmp_path, code)) as board:
        board.press("A")
        assert board.console == "key 1 True\nkey 1 False\n"


def test_modules_that_the_virtual_board_lacks_work(uf2, tmp_path):
    code = """
        import audiocore, audioio, audiomixer, board, busio, pwmio, synthio, array
        pwmio.PWMOut(board.D13)
        i2c = board.I2C()
        i2c.try_lock()
        out, mixer = audioio.AudioOut(board.SPEAKER), audiomixer.Mixer(channel_count=1)
        out.play(mixer)
        mixer.voice[0].play(audiocore.RawSample(array.array("h", [0] * 2000)))
        while mixer.playing:
            pass
        print(i2c.scan())
    """
    with EmulatedBoard(uf2, firmware=write_program(tmp_path, code)) as board:
        assert board.console == "[25]\n" and board.ended


@pytest.mark.parametrize(("code", "fault"), [("while True: pass", "hang"), ("1 / 0", "ZeroDivisionError")])
def test_a_fault_is_reported(uf2, tmp_path, code, fault):
    with pytest.raises(FirmwareError, match=fault):
        EmulatedBoard(uf2, firmware=write_program(tmp_path, code))


@pytest.mark.parametrize(
    ("planted", "complaint"),
    [
        ("import microcontroller; microcontroller.reset()", "restarted unasked"),
        ("app.dice.roll = lambda: 1", "its picture"),
        ("app.store.commit = lambda: 1 / 0", "ZeroDivisionError"),
    ],
)
def test_the_pair_notices_what_only_the_chip_does(uf2, tmp_path, planted, complaint):
    files = firmware_files()
    files["code.py"] = files["code.py"].replace(b"    app.run()", f"    {planted}\n    app.run()".encode())
    built = shipped_files(write_program(tmp_path, files=files))
    with pytest.raises(FirmwareError, match=complaint), Pair(uf2, seed=1, files=built) as pair:
        pair.press("A A B A")  # past the lesson, to a roll


def test_the_monkey_cuts_the_power_inside_the_flashs_work(uf2_file, capsys):
    assert (
        main(["monkey", "--uf2", str(uf2_file), "--presses", "600", "--power-cuts", "--used", "--json"]) == 0
    )
    assert json.loads(capsys.readouterr().out)["flash_cuts"] > 0


def test_the_monkey_stops_when_its_time_is_used_up(uf2_file, capsys, monkeypatch):
    monkeypatch.setattr("pocket_garden.monkey.paired._SPARE_MS", 10_000)
    monkeypatch.setattr("pocket_garden.monkey.paired._MS_A_PRESS", 0)
    assert main(["monkey", "--uf2", str(uf2_file), "--presses", "10000", "--used", "--json"]) == 0
    assert 0 < json.loads(capsys.readouterr().out)["presses"] <= 10
