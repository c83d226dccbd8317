"""What other people's programs use, and ours does not."""

import pytest

from pocket_garden.virtual import Simulator
from programs import write_program


def console(folder, code, files=None, **options):
    with Simulator(firmware=write_program(folder, code, files), expect_faults=True, **options) as board:
        return board.console


def test_a_packages_source_hides_its_bytecode(tmp_path):
    files = {"lib/both/__init__.py": "print('source')", "lib/both/__init__.mpy": b"C\6"}
    assert console(tmp_path, "import both", files) == "source\n"


def test_ending_a_voice_lets_its_loop_finish(tmp_path):
    code = """
        import array, audiocore, audioio, audiomixer, board, time
        mixer = audiomixer.Mixer()
        audioio.AudioOut(board.SPEAKER).play(mixer)
        mixer.voice[0].play(audiocore.RawSample(array.array("h", [0] * 800)), loop=True)
        time.sleep(0.25)
        mixer.voice[0].end()
        for _ in range(2):
            time.sleep(0.03)
            print(mixer.playing)
    """
    assert console(tmp_path, code) == "True\nFalse\n"


@pytest.mark.parametrize(("board", "name"), [("pybadge", "TFT_CS"), ("pygamer", "JOYSTICK_X")])
def test_the_chips_pins_are_the_boards(tmp_path, board, name):
    code = f"""
        import board, microcontroller
        from microcontroller.pin import PB07
        print(microcontroller.pin.PA15 is board.NEOPIXEL, PB07 is board.{name})
    """
    assert console(tmp_path, code, board=board) == "True True\n"


@pytest.mark.parametrize("module", ["pwmio", "synthio", "busio", "ulab.numpy"])
def test_a_built_in_module_that_is_not_modelled_points_to_the_emulated_board(tmp_path, module):
    message = console(tmp_path, f"import {module}")
    assert "--uf2" in message and "lib/" not in message


def test_a_missing_library_does_not(tmp_path):
    message = console(tmp_path, "import adafruit_nothing")
    assert "--uf2" not in message and "lib/" in message
