import io
import random

import pytest
from PIL import Image

from pocket_garden.virtual import KEYS, FirmwareError, Simulator
from programs import KEYPAD, write_program

SCENE = """
import bitmaptools, board, displayio, terminalio
from adafruit_display_text.label import Label
from displayio import Bitmap, Group, Palette, TileGrid
group, palette = Group(), Palette(2)
palette[1] = 0xFF0000
board.DISPLAY.root_group = group
"""
RED, BLACK = (255, 0, 0), (0, 0, 0)


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        ("Bitmap(2, 2, 4)[0, 0] = 4", "value must be 0-3"),
        ("Bitmap(2, 2, 4)[2, 0] = 1", "IndexError"),
        ("TileGrid(Bitmap(4, 2, 2), pixel_shader=palette, tile_width=2)[0] = 2", "tile must be 0-1"),
        ("TileGrid(Bitmap(4, 2, 2), pixel_shader=palette, width=2)[-1]", "IndexError"),
    ],
)
def test_the_boards_range_checks(run, code, complaint):
    with pytest.raises(FirmwareError, match=complaint):
        run(SCENE + code)


def test_lines_are_clipped_and_deep_bitmaps_fill(run):
    image = run(
        SCENE + "bitmap = Bitmap(160, 128, 256)\nbitmap.fill(1)\n"
        "bitmaptools.draw_line(bitmap, -9, 5, 200, 5, 0)\n"
        "group.append(TileGrid(bitmap, pixel_shader=palette))"
    ).image()
    assert sorted(image.getcolors()) == [(160, BLACK), (160 * 127, RED)]


def test_readinto_gives_each_bitmap_its_own_pixels(run):
    board = run(
        SCENE + "for _ in range(2):\n    bitmap = Bitmap(3, 2, 16)\n"
        "    bitmaptools.readinto(bitmap, open('/art', 'rb'), 4)\n"
        "    print([bitmap[at] for at in range(6)])\n    bitmap.fill(0)",
        {"art": bytes((0x21, 0x03, 0x54, 0x06))},
    )
    assert board.console == "[1, 2, 3, 4, 5, 6]\n" * 2


@pytest.mark.parametrize("mode", ["RGB", "P"])
def test_on_disk_bitmaps(run, mode):
    picture, file = Image.new("RGB", (2, 2), RED), io.BytesIO()
    picture.putpixel((1, 0), (0, 0, 255))
    picture.convert(mode).save(file, "BMP")
    code = "art = displayio.OnDiskBitmap('/art/a.bmp')\n"
    code += "group.append(TileGrid(art, pixel_shader=art.pixel_shader))"
    assert run(SCENE + code, {"art/a.bmp": file.getvalue()}).image().crop((0, 0, 2, 2)) == picture


def test_a_label_and_tiles_of_the_font_look_and_read_alike(run):
    label = run(SCENE + "group.append(Label(terminalio.FONT, text='Hi', color=0xFF0000, y=6))")
    tiles = run(
        SCENE + "grid = TileGrid(terminalio.FONT.bitmap, pixel_shader=palette, width=4, tile_width=6)\n"
        "grid[0], grid[1] = ord('H') - 32, ord('i') - 32\ngroup.append(grid)\n"
        "group.append(Label(terminalio.FONT, text='hidden'))\ngroup[1].hidden = True"
    )
    assert label.text == tiles.text == ["Hi"]
    assert label.image().getbbox() and label.image() == tiles.image()


@pytest.mark.parametrize(("x", "y", "clipped"), [(136, 12, []), (137, 12, ["Hi"]), (0, 120, ["Hi"])])
def test_text_that_leaves_the_screen(run, x, y, clipped):
    board = run(SCENE + f"group.append(Label(terminalio.FONT, text='Hi', scale=2, x={x}, y={y}))")
    assert board.clipped_text == clipped


PAINTER = (
    SCENE
    + KEYPAD
    + """
bitmap = Bitmap(8, 4, 2)
bitmaptools.fill_region(bitmap, 4, 0, 8, 4, 1)
grid = TileGrid(bitmap, pixel_shader=palette, width=10, tile_width=4)
group.append(grid)
board.DISPLAY.auto_refresh = False
board.DISPLAY.refresh()
while True:
    if (event := keys.events.get()) and event.pressed:
        grid[event.key_number] = 1
        if event.key_number:
            board.DISPLAY.refresh()
    time.sleep(0.01)
"""
)


def test_pixels_sent_counts_only_what_changed(run):
    assert run(PAINTER).pixels_sent("A START") == [16, 16]


def test_an_eager_board_shows_only_what_was_refreshed(run):
    board = run(PAINTER, eager=True)
    board.press("A B")
    assert [board.image().getpixel((x, 0)) for x in (0, 4)] == [BLACK, RED]


def test_drawing_late_gives_the_same_picture_as_drawing_every_change():
    keys = random.Random(1).choices(KEYS + ("A",) * 4, k=40)
    with Simulator(eager=True) as eager, Simulator() as lazy:
        for start in range(0, len(keys), 8):
            for board in (eager, lazy):
                board.press(" ".join(keys[start : start + 8]))
            assert eager.image() == lazy.image()


def test_a_layer_that_moves_across_a_full_refresh_leaves_no_pixels_behind(tmp_path):
    code = """
        import board, displayio, time
        palette, group = displayio.Palette(1), displayio.Group()
        palette[0] = 0xFFFFFF
        dot = displayio.TileGrid(displayio.Bitmap(4, 4, 1), pixel_shader=palette)
        group.append(dot)
        board.DISPLAY.auto_refresh = False
        for x in (0, 50, 100, 150):
            dot.x = x
            if x < 100:
                board.DISPLAY.root_group = None
                board.DISPLAY.root_group = group
            board.DISPLAY.refresh()
        time.sleep(100)
    """
    with Simulator(firmware=write_program(tmp_path, code), eager=True) as board:
        assert board.image().getbbox() == (150, 0, 154, 4)
