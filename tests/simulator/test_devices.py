"""Pins, keys, lights, sound and the drive."""

import errno

import pytest

from pocket_garden.errors import UserError
from pocket_garden.virtual import FirmwareError
from programs import ECHO, KEYPAD

WRITABLE = {"boot.py": ECHO["boot.py"]}


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        ("board.JOYSTICK_X", "AttributeError"),
        ("digitalio.DigitalInOut(board.D8); digitalio.DigitalInOut(board.NEOPIXEL)", "D8 in use"),
        ("pin = digitalio.DigitalInOut(board.D5); pin.deinit(); pin.value", "deinitialized"),
        ("digitalio.DigitalInOut(board.D5).value = True", "direction is input"),
        ("storage.remount('/', readonly=False)", "visible via USB"),
        ("open('/note', 'w')", f"Errno {errno.EROFS}"),
    ],
)
def test_what_the_board_refuses(run, code, complaint):
    with pytest.raises(FirmwareError, match=complaint):
        run("import board, digitalio, storage\n" + code)


def test_a_key_held_at_power_on_shows_only_after_reset(run):
    board = run(KEYPAD + "print(keys.events.get())\nkeys.reset()\nprint(keys.events.get())", held="SELECT")
    assert board.console == "None\n<Event: key_number 3 pressed>\n"


def test_a_full_queue_drops_the_newest(run):
    board = run(KEYPAD + "time.sleep(9)")
    for key in ["A"] * 32 + ["B"]:
        board.down(key)
        board.up(key)
    events = board.evaluate("keys.events")
    assert events.overflowed
    assert [events.get().key_number for _ in range(len(events))] == [1] * 64


def test_the_shift_register_can_be_read_by_hand(run):
    board = run(
        """
        from board import BUTTON_CLOCK, BUTTON_LATCH, BUTTON_OUT
        from digitalio import DigitalInOut
        clock, latch, data = map(DigitalInOut, (BUTTON_CLOCK, BUTTON_LATCH, BUTTON_OUT))
        clock.switch_to_output()
        latch.switch_to_output()
        latch.value = True
        for _ in range(8):
            clock.value = False
            print(int(data.value), end="")
            clock.value = True
        """,
        held="A LEFT",
    )
    assert board.console == "01000001"


def test_the_pygamer_has_a_joystick_and_a_battery(run):
    code = "import analogio, board\nfor pin in board.JOYSTICK_X, board.JOYSTICK_Y, board.A6:\n"
    board = run(
        code + "    print(analogio.AnalogIn(pin).value)", board="pygamer", held="LEFT DOWN", battery=1.32
    )
    assert board.console.split() == ["0", "65535", "13107"]


def test_a_slow_program_misses_no_press(run):
    board = run(
        """
        import analogio, board, time
        time.sleep(4)
        stick = analogio.AnalogIn(board.JOYSTICK_X)
        while True:
            if stick.value > 50000:
                print("right")
            time.sleep(0.5)
        """,
        board="pygamer",
    )
    board.press("RIGHT RIGHT")
    assert board.console.split() == ["right", "right"]


@pytest.mark.parametrize(("name", "count"), [("pybadge", 5), ("pybadge-lc", 1)])
def test_neopixels(run, name, count):
    code = "import board, neopixel\nneopixel.NeoPixel(board.NEOPIXEL, 5, brightness=0.5).fill((20, 40, 60))"
    assert run(code, board=name).pixels == [(10, 20, 30)] * count


def test_tones_and_waiting_for_a_sample_to_end(run):
    board = run(
        """
        import array, audiocore, audioio, audiomixer, board, time
        speaker = audioio.AudioOut(board.SPEAKER)
        speaker.play(audiocore.RawSample(array.array("H", [0, 0, 9, 9]), sample_rate=1760), loop=True)
        mixer = audiomixer.Mixer(voice_count=1)
        speaker.play(mixer)
        mixer.voice[0].play(audiocore.RawSample(bytearray(4000)))
        while mixer.playing:
            pass
        print(round(time.monotonic(), 1))
        """
    )
    assert (board.tones, board.console) == ([440], "0.5\n")


def test_writes_go_to_the_drive_and_never_to_the_firmware(run, tmp_path):
    board = run(
        """
        import os
        with open("/DATA/Words.txt", "a") as file:
            file.write(" two")
        os.mkdir("/new")
        open("../../new/file", "wb").write(b"1")
        print(open("data/words.txt").read(), os.listdir("/"))
        """,
        WRITABLE | {"data/words.txt": "one"},
        drive=tmp_path / "drive",
    )
    assert board.console == "one two ['boot.py', 'code.py', 'data', 'new']\n"
    assert (board.firmware / "data/words.txt").read_text() == "one"
    assert (tmp_path / "drive/new/file").read_bytes() == b"1"


@pytest.mark.parametrize(("knob", "code"), [("full", errno.ENOSPC), ("read_only", errno.EROFS)])
def test_a_drive_that_takes_no_more(run, knob, code):
    with pytest.raises(FirmwareError, match=f"Errno {code}"):
        run(files=ECHO, **{knob: True})


def test_one_drive_takes_one_simulator(run, tmp_path):
    first = run(files=ECHO, drive=tmp_path / "drive")
    with pytest.raises(UserError, match="another simulator"):
        run(files=ECHO, drive=tmp_path / "drive")
    first.close()
    assert run(files=ECHO, drive=tmp_path / "drive").console == "start 2\n"
