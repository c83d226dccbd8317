"""A line changes only the tiles that differ, and is read from the drive in pieces."""

import random

import pytest

from lib.play.tips import line_of
from pocket_garden.virtual import Simulator

WORDS = ("[A]", "[SELECT]", "[@]", "A", "SELECT", "SET", " ", "3 of 16", "3 of 9", "")


def tiles(text):
    return [text[at] for at in range(text.width)]


@pytest.mark.parametrize("align", range(3))
def test_a_line_looks_the_same_whatever_it_said_before(align):
    chance = random.Random(align)
    with Simulator() as device:
        kit = device.modules["lib.ui.kit"]
        reused = kit.Text(kit.Group(), 0, 0, width=12, align=align)
        for _ in range(400):
            words = "".join(chance.choices(WORDS, k=chance.randrange(4)))
            reused.show(words)
            fresh = kit.Text(kit.Group(), 0, 0, words, 12, align=align)
            assert (tiles(reused), reused.x, reused.text) == (tiles(fresh), fresh.x, words)


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_every_line_of_a_file_is_found_whole(tmp_path, ending):
    lines = [chr(ord("a") + length % 26) * length for length in (*range(55, 65), 0, 1, 0, 200, 7)]
    path = tmp_path / "lines.txt"
    path.write_bytes(ending.join(lines).encode())
    assert [line_of(str(path), number) for number in range(len(lines) + 1)] == [*lines, ""]
