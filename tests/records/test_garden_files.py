"""Garden files."""

import pytest

from games.flower_shower.houses import HOUSE_B
from pocket_garden.records import RecordError, read_garden

NUDGE = "section nudge 1x6 1x8 2x12\n"


def test_a_file_as_a_person_might_save_it(tmp_path):
    file = tmp_path / "b.txt"
    text = "Stalks 20; 36 # first\r\n\r\nSection Nudge, 1\xd76, 1X8, 2 x 12\r\nsection\tignore 2x13 2x16 3x22"
    file.write_bytes(text.encode("cp1252"))
    assert read_garden(file) == HOUSE_B


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("stalks 20 36", 0, "needs a section"),
        ("game ouch", 1, "start with section or stalks"),
        ("section nudge 1x6 1x8", 1, "a bonus and three rows"),
        ("section shove 1x6 1x8 1x9", 1, "nudge, ignore or reroll"),
        ("section nudge 1x6 1x8 12", 1, "droplets x water"),
        ("section nudge 1x6 1x8 5x12", 1, "droplets must be a number from 1 to 4"),
        ("section nudge 1x6 1x8 1x53", 1, "water must be a number from 1 to 52"),
        (NUDGE + NUDGE, 2, "section 1 has the nudge bonus already"),
        (NUDGE + NUDGE.replace("nudge", "ignore") + NUDGE.replace("nudge", "reroll") * 2, 4, "at most 3"),
        (NUDGE + "stalks 0 0", 2, "from 1 to 52"),
        (NUDGE + "stalks 1 2\nstalks 1 2", 3, "already"),
    ],
)
def test_a_bad_file_is_named_with_its_line_and_cause(tmp_path, text, line, cause):
    file = tmp_path / "bad.txt"
    file.write_text(text)
    with pytest.raises(RecordError, match=cause) as caught:
        read_garden(file)
    assert str(caught.value).startswith(f"{file}:{line}: ")
