"""`--drive` takes any folder: its code does not run, its links are refused, and only saves are recorded."""

import json
import os
from pathlib import Path

import pytest

from pocket_garden.cli import main
from pocket_garden.errors import UserError
from pocket_garden.paths import LOCK_FILE, NVM_FILE, WRITTEN_FILE
from pocket_garden.playback.script import Script, read_script
from pocket_garden.save_layout import SAVE, SAVE_FILES
from pocket_garden.saves import read_save, write_save
from pocket_garden.virtual import FirmwareError, Simulator
from pocket_garden.vm import MicroPythonDevice
from programs import ECHO, write_program
from real_interpreter import interpreter_or_skip

INTRUDER = "print('intruder')"
PRIVATE = {"settings.toml": 'PASSWORD = "secret"', "notes.txt": "secret", "saves/diary.txt": "secret"}
WRITABLE = {"boot.py": ECHO["boot.py"]}


@pytest.mark.parametrize(
    "path",
    [
        *("code.py", "boot.py", "main.py", "neopixel.py", "lib", "lib/notes.txt", "lib/__init__.py"),
        *("lib/start.py", "lib/neopixel/__init__.py", "lib/art/font.pix", "games/x.py", "hardware/x"),
    ],
)
def test_nothing_in_the_folder_takes_the_firmwares_place(play, path):
    write_program(Path("drive"), "", {path: INTRUDER})
    if path != "code.py":
        Path("drive/code.py").unlink()
    status, out, err = play("--drive", "drive", "--json")
    assert (status, json.loads(out)["screen"], err) == (0, "home", "")
    assert Path("drive", path).read_text() == INTRUDER


def test_nor_another_programs(run):
    write_program(Path("drive"), INTRUDER, dict.fromkeys(("boot.py", "lib/mine.py", "pack/x.py"), INTRUDER))
    files = {"lib/mine.py": "print('mine')", "pack/__init__.py": "print('pack')", "pack/x.py": "print('x')"}
    assert run("import mine, pack.x", files, drive="drive").console == "mine\npack\nx\n"


def test_a_program_imports_the_modules_that_it_has_written(run):
    code = """
        import os, config, pack.count
        print(config.starts, pack.count.starts)
        for name in ("/new", "/pack/count.py"):
            with open(name, "w") as file:
                file.write(f"starts = {config.starts + 1}" + " " * config.starts)
        os.rename("/new", "/config.py")
    """
    files = WRITABLE | {"config.py": "starts = 0", "pack/__init__.py": "", "pack/count.py": "starts = 0"}
    for starts in range(3):
        with run(code, files, drive="drive") as board:
            assert board.console == f"{starts} {starts}\n"


@pytest.mark.parametrize("how", ["--drive", "--firmware"])
def test_a_recording_on_a_built_drive_holds_its_saves_and_plays_back(play, how):
    assert main(["build", "built"]) == 0
    write_program(Path("built"), Path("built/code.py").read_bytes(), PRIVATE | {WRITTEN_FILE: "notes.txt"})
    play("--drive", "built", "--keys", "A A A")
    recorded = play(how, "built", "--keys", "A A", "--record", "run.txt", "--json")
    assert recorded[0] == 0 and json.loads(recorded[1])["screen"].startswith("flower")
    assert SAVE in read_script(Path("run.txt")).files.keys() <= SAVE_FILES.keys()
    assert play("--script", "run.txt", "--json") == recorded


def test_a_recording_of_another_program_holds_only_what_that_wrote(play, echo):
    write_program(Path("drive"), INTRUDER, PRIVATE)
    play(*echo, "--drive", "drive")
    play(*echo, "--drive", "drive", "--record", "run.txt")
    play(*echo, "--script", "run.txt", "--record", "again.txt")
    assert read_script(Path("run.txt")).files == read_script(Path("again.txt")).files == {"starts": b"x"}


def test_a_recording_by_release_1_0_plays_from_its_saves_alone(play):
    save = (Path(__file__).parents[1] / "saves" / "format-1.bin").read_bytes()
    others = ("settings.toml", "lib/art/font.pix", "games/ouch/help.txt", "lib/neopixel.mpy", "code.txt")
    Path("old.txt").write_text(Script(files=dict.fromkeys(others, b"stale") | {SAVE: save}).text())
    status, out, _ = play("--script", "old.txt", "--record", "new.txt", "--json")
    assert status == 0 and "Continue" in json.loads(out)["text"]
    for name in ("old", "new"):
        read_script(Path(f"{name}.txt")).unpack(Path(name))
    assert read_script(Path("new.txt")).files.keys() == SAVE_FILES.keys()
    assert read_save(Path("new")) == read_save(Path("old")) != {}


def test_a_recording_holds_the_live_entries_and_nothing_else(play):
    drive = Path("drive")
    write_save(drive, {"removed": b"secret" * 400, "replaced": b"secret", "kept": b"k" * 3000})
    write_save(drive, {"removed": None, "replaced": b"new"})
    for path in SAVE_FILES:
        with (drive / path).open("r+b") as file:
            file.write(b"a secret from a deleted file")
    assert play("--drive", "drive", "--record", "run.txt")[0] == 0
    script = read_script(Path("run.txt"))
    assert not any(b"secret" in content for content in script.files.values())
    script.unpack(Path("viewer"))
    assert read_save(Path("viewer")) == {"replaced": b"new", "kept": b"k" * 3000}


def test_a_damaged_save_is_not_recorded_as_a_sound_one(play):
    write_save(Path("drive"), {"mark": b"kept"})
    Path("drive", SAVE).write_bytes(b"noise" * 9000)
    status, _, err = play("--drive", "drive", "--record", "run.txt")
    assert status == 1 and "is damaged, and a recording cannot" in err and not Path("run.txt").exists()


def link(path, target):
    Path("drive", path).parent.mkdir(parents=True, exist_ok=True)
    Path("drive", path).symlink_to(Path(target).resolve())


@pytest.mark.parametrize(
    ("path", "target"),
    [
        ("saves", "outside"),
        ("deep/down", "outside"),
        (SAVE, "drive/notes.txt"),
        *((path, "outside/file") for path in (*SAVE_FILES, LOCK_FILE, NVM_FILE, WRITTEN_FILE)),
        (SAVE, "outside/not-yet"),
    ],
)
def test_a_link_in_the_folder_is_refused(play, path, target):
    write_program(Path(), "", {"outside/file": "mine", "g.txt": "section nudge 1x4 1x7 1x10"})
    link(path, target)
    status, _, err = play("--drive", "drive", "--garden", "g.txt", "--keys", "A A", "--record", "run.txt")
    assert (status, err.count("\n")) == (1, 1) and f"{Path(path).name} is a link" in err
    assert (os.listdir("outside"), Path("outside/file").read_text()) == (["file"], "mine")
    assert not Path("run.txt").exists()


def test_so_it_is_on_micropython():
    interpreter_or_skip()
    Path("outside").mkdir()
    link("lib", "outside")
    with pytest.raises(UserError, match="lib is a link"):
        MicroPythonDevice(drive="drive")
    assert not os.listdir("outside")


def test_a_pipe_in_place_of_the_save_is_refused(play):
    Path("drive/saves").mkdir(parents=True)
    os.mkfifo(Path("drive", SAVE))
    assert "not a plain file" in play("--drive", "drive")[2]


@pytest.mark.parametrize(
    "action",
    [
        "open('/out/file', 'w')",
        "os.remove('/out/file')",
        "os.rename('/out/file', '/x')",
        "os.mkdir('/out/x')",
    ],
)
def test_a_link_made_during_the_run_is_not_followed(run, action):
    write_program(Path(), "", {"outside/file": "mine"})
    board = run(f"import os\n{action}", WRITABLE, drive="drive", settle=False)
    link("out", "outside")
    with pytest.raises(FirmwareError, match="Errno 13"):
        board.settle()
    assert (os.listdir("outside"), Path("outside/file").read_text()) == (["file"], "mine")


def test_a_script_does_not_unpack_through_a_link():
    Path("outside").mkdir()
    link("saves", "outside")
    with pytest.raises(UserError, match="is a link"):
        Script(files={SAVE: b"x"}).unpack(Path("drive"))
    assert not os.listdir("outside")


def test_a_hard_linked_copy_of_the_save_stays_as_it_was():
    write_save(Path("drive"), {"name1": b"Ann"})
    os.link(Path("drive", SAVE), "snapshot")
    before = Path("snapshot").read_bytes()
    with Simulator(drive="drive") as board:
        board.press("A A A")
    assert Path("snapshot").read_bytes() == before
    assert read_save(Path("drive")).keys() > {"name1"}


def test_the_folder_itself_may_be_a_link(play):
    Path("real").mkdir()
    os.symlink("real", "drive")
    assert play("--drive", "drive", "--keys", "A A A")[0] == 0 and read_save(Path("real"))
