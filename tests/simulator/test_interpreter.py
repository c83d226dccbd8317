"""Imports, time, restarts and faults."""

import sys

import pytest

from pocket_garden.virtual import FirmwareError
from programs import KEYPAD


def test_modules_are_private_and_can_be_unloaded(run):
    board = run(
        """
        import sys
        from shelf import jar
        first = jar.lid
        del sys.modules["shelf.jar"], sys.modules["shelf"].jar
        from shelf import jar
        import pot
        print(first is jar.lid, jar.__file__, pot.__file__)
        """,
        {
            "shelf/__init__.py": "",
            "shelf/jar.py": "from . import spoon\nlid: Undefined = []",
            "shelf/spoon.py": "",
            "lib/pot.py": "",
        },
    )
    assert board.console == "False shelf/jar.py /lib/pot.py\n"
    assert "shelf" in board.modules and "shelf" not in sys.modules


@pytest.mark.parametrize("name", ["typing", "subprocess", "synthio", "neopixel"])
def test_a_lacking_module_is_named(run, name):
    with pytest.raises(FirmwareError, match=f"code.py, line 2: the virtual board has no module '{name}'"):
        run(f"import time\nimport {name}", missing=["neopixel"])


def test_a_compiled_library_gives_way_to_the_installed_source(run):
    board = run(
        "from adafruit_display_text import wrap_text_to_lines\nprint(wrap_text_to_lines('ab cd', 2))",
        {"lib/adafruit_display_text/__init__.mpy": b"C\x06"},
    )
    assert board.console == "['ab', 'cd']\n"


def test_a_traceback_raises_unless_expected_and_shows_on_screen(run):
    with pytest.raises(FirmwareError, match="ZeroDivisionError"):
        run("1 / 0")
    board = run("1 / 0", expect_faults=True)
    assert len(board.faults) == 1 and "importer.py" not in board.faults[0]
    assert "ZeroDivisionError" in "".join(board.text)


def test_a_printed_traceback_is_a_fault(run):
    with pytest.raises(FirmwareError, match="KeyError"):
        run("import traceback\ntraceback.print_exception(KeyError(1))")


def test_ticks_wrap_after_65_seconds(run):
    code = (
        "import supervisor, time\nprint(supervisor.ticks_ms())\ntime.sleep(66)\nprint(supervisor.ticks_ms())"
    )
    board = run(code)
    board.wait(70_000)
    assert board.console.split() == [str(2**29 - 65536), "464"]
    assert run(code, ticks_start=7).console == "7\n"


def test_a_program_that_never_sleeps_still_gets_time_and_keys(run):
    board = run(
        KEYPAD
        + "while time.monotonic() < 0.5: pass\nprint('late')\n"
        + "while not keys.events.get(): pass\nprint('key')\nwhile True: pass"
    )
    assert board.console == "late\n"
    board.press("A")
    assert board.console == "late\nkey\n" and not board.machine.ended


def test_the_power_switch_gives_no_last_word(run):
    board = run(
        """
        import time
        while True:
            try:
                time.sleep(100)
            except:
                try:
                    open("/farewell", "w")
                except:
                    pass
        """,
        {"boot.py": "import storage\nstorage.remount('/', readonly=False)"},
    )
    board.power_cycle()
    assert not (board.drive / "farewell").exists()


def test_reset_runs_boot_again_and_nvm_survives(run):
    board = run(
        """
        import microcontroller
        print(microcontroller.nvm[0])
        if microcontroller.nvm[0]:
            microcontroller.nvm[0] = 0
            microcontroller.reset()
        """,
        {"boot.py": "print('boot')"},
    )
    board.power_cycle()
    assert board.console.split() == ["boot", "255", "boot", "0", "boot", "0"]


def test_a_reset_loop_does_not_hang_the_simulator(run):
    assert run("import microcontroller\nmicrocontroller.reset()").machine.boots > 5


def test_safe_mode_runs_only_safemode_py(run):
    safemode = "import supervisor as s\nprint(s.runtime.safe_mode_reason == s.SafeModeReason.BROWNOUT)"
    board = run("print('code')", {"safemode.py": safemode, "boot.py": "print('boot')"}, safe_mode="BROWNOUT")
    assert board.console == "True\n"


def test_the_seed_fixes_both_generators(run):
    code = "import os, random\nprint(os.urandom(8).hex(), random.randrange(10**9))"
    one, same, other = (run(code, seed=seed).console.split() for seed in (1, 1, 2))
    assert one == same and one[0] != other[0] and one[1] != other[1]


def test_a_stuck_or_absent_generator(run):
    code = "import os\nprint(len(set(os.urandom(64))))"
    assert run(code, generator="stuck").console == "1\n"
    with pytest.raises(FirmwareError, match="NotImplementedError"):
        run(code, generator="absent")


def test_a_string_is_a_buffer(run):
    assert run("print(list(bytearray('ab')), len(bytearray(3)))").console == "[97, 98] 3\n"
