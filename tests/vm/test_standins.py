"""The stand-ins cost what the board's objects cost, refuse what it refuses, and keep the Simulator's time."""

import pytest

from pocket_garden.virtual import FirmwareError, Simulator
from pocket_garden.vm import MicroPythonDevice

pytestmark = pytest.mark.usefixtures("interpreter")

PRELUDE = """
import time
from displayio import Bitmap, Group, Palette, TileGrid
from vectorio import Rectangle
bitmap, palette, group = Bitmap(32, 8, 16), Palette(16), Group()
class Text(TileGrid):
    pass
def grid(kind=TileGrid, **options):
    return kind(bitmap, pixel_shader=palette, tile_width=8, **options)
tiles = grid(width=3, height=2)
group.append(tiles)
kept = [None] * 20
"""
IDLE = "\nwhile True:\n    time.sleep(0.01)\n"


def running(source, **options):
    return MicroPythonDevice(files={"code.py": source.encode()}, **options)


@pytest.mark.parametrize(
    ("expression", "on_the_board"),
    [
        ("grid()", 96),
        ("grid(width=4)", 96),
        ("grid(width=26)", 96 + 32),
        ("grid(Text, width=26)", 32 + 96 + 32),
        ("Rectangle(pixel_shader=palette, width=5, height=5)", 80),
        ("Group()", 48 + 32),
        ("Palette(16)", 16 + 256),
        ("Palette(2)", 16 + 32),
        ("Bitmap(160, 128, 16)", 48 + 10240),
        ("Bitmap(33, 8, 2)", 48 + 64),
    ],
)
def test_an_object_takes_the_size_of_its_struct_or_one_block_more(interpreter, expression, on_the_board):
    if interpreter.bits != 32:
        pytest.skip("the sizes are those of a 32-bit heap")
    program = f"{PRELUDE}\ntime.sleep(1.5)\nfor i in range(20):\n    kept[i] = {expression}\n{IDLE}"
    with running("i = 0" + program, heap_kib=400) as device:
        before = device.heap_used()
        device.wait(1000)
        each = 16 * round((device.heap_used() - before) / 20 / 16)
    assert on_the_board <= each <= on_the_board + 16


@pytest.mark.parametrize(
    ("statement", "error"),
    [
        ("tiles[0] = 4", "ValueError"),
        ("tiles[6] = 0", "IndexError"),
        ("tiles[-1]", "IndexError"),
        ("tiles[3, 0] = 0", "IndexError"),
        ("tiles.x = 1.5", "TypeError"),
        ("tiles.bitmap = Bitmap(8, 8, 2)", "ValueError"),
        ("grid(default_tile=4)", "ValueError"),
        ("grid(tile_height=3)", "ValueError"),
        ("Group().append(tiles)", "ValueError"),
        ("bitmap[0, 0] = 16", "ValueError"),
        ("palette[0] = 0x1000000", "ValueError"),
        ("Rectangle(pixel_shader=palette, width=0, height=1)", "ValueError"),
        ("import board, analogio; [analogio.AnalogIn(board.A6) for _ in 'ab']", "ValueError: A6 in use"),
        ("open('/new.txt', 'w')", "OSError"),
        ("import typing", "ImportError"),
    ],
)
def test_what_the_board_refuses_is_a_fault(statement, error):
    with pytest.raises(FirmwareError, match=error):
        running(PRELUDE + statement + IDLE)


def test_layers_keep_what_they_are_given():
    program = (
        PRELUDE + "tiles[2, 1] = 3\ntiles.x = -7\ntiles.hidden = True\none = grid(default_tile=2)" + IDLE
    )
    with running(program) as device:
        assert device.evaluate("list(tiles[i] for i in range(6)), one[0]") == ([0, 0, 0, 0, 0, 3], 2)
        assert device.evaluate("tiles.x, tiles.hidden, tiles.flip_x, tiles.width") == (-7, True, False, 3)


def test_the_cap_leaves_a_program_its_heap_and_no_more(interpreter):
    program = "import time\nkept = None\nfor _ in range({}):\n    kept = kept, bytearray(976)" + IDLE
    kib = 100 * interpreter.heap_scale
    running(program.format(int(0.9 * kib)), heap_kib=100).close()
    with pytest.raises(FirmwareError, match="MemoryError"):
        running(program.format(int(kib)), heap_kib=100)


def test_waiting_and_looking_allocate_nothing():
    with running(PRELUDE + "import board\nboard.DISPLAY.root_group = group" + IDLE, heap_kib=1000) as device:
        before = device.heap_used()
        device.press("A")
        assert (device.text, device.screen, "board" in device.modules) == ([], None, True)
        assert device.heap_used(collect=False) == before


def test_keys_time_and_random_bytes_are_the_simulators(tmp_path):
    program = """
import board, keypad, microcontroller, os, supervisor, time
keys = keypad.ShiftRegisterKeys(
    clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH,
    key_count=8, value_when_pressed=True,
)
board.DISPLAY.auto_refresh = False
print("boot", microcontroller.nvm[0])
while True:
    while event := keys.events.get():
        print(event.key_number, event.pressed, event.timestamp, supervisor.ticks_ms(), list(os.urandom(3)))
        if event.key_number == 2:
            microcontroller.nvm[0] = 7
            microcontroller.reset()
    time.sleep(0.013)
"""
    (tmp_path / "code.py").write_text(program)
    with running(program, seed=5) as device, Simulator(seed=5, firmware=tmp_path) as simulator:
        for board in (device, simulator):
            board.press("A LEFT START")
            board.wait(70_000)  # past the wrap of the tick counter
            board.press("B")
            board.power_cycle()
            board.press("UP")
        assert "boot 7" in device.console
        assert device.console.splitlines() == simulator.console.splitlines()
        assert device.now == simulator.now


def test_the_heap_is_laid_out_alike_wherever_the_drive_lies(tmp_path):
    used = []
    for folder in ("a", "b" * 60):
        with MicroPythonDevice(drive=tmp_path / folder) as device:
            device.press("A")
            used.append((device.heap_used(collect=False), device.heap_used()))
    assert used[0] == used[1]


def test_loading_a_module_ends_in_a_collection_as_on_the_board():
    files = {
        "code.py": f"import gc, time, litter\nused = gc.mem_alloc(){IDLE}".encode(),
        "litter.py": b"for _ in range(100):\n    bytes(1000)\n",
    }
    with MicroPythonDevice(files=files, heap_kib=1000) as device:
        assert device.evaluate("used") - device.machine.standin_bytes < 20_000


def test_a_heap_without_a_large_gap_can_be_asked_and_gains_none():
    source = """
import gc, time
def largest_gap():
    for words in range(400, 0, -8):
        try:
            [0] * words
            return 4 * words
        except MemoryError:
            pass
kept = [None] * 2000
try:
    for at in range(2000):
        kept[at] = bytearray(200)
except MemoryError:
    for at in range(0, at, 8):
        kept[at] = None
while True:
    gc.collect()
    gap = largest_gap()
    time.sleep(1)
"""
    with running(source) as device:
        for _ in range(3):
            assert 0 < device.evaluate("gap") < 512
            device.wait(1000)
