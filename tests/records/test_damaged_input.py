"""Whatever a file holds, reading it gives a record or a RecordError that points into the file."""

from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from games.flower_shower.garden import Garden
from pocket_garden.records import RecordError, parse_record, score_sheet, to_record
from pocket_garden.records.games import NOTATIONS
from pocket_garden.records.gardens import garden_lines, parse_garden
from pocket_garden.records.table import scoring_table
from pocket_garden.records.text import lines_of
from random_play import any_garden, seeded

SAMPLES = [path.read_bytes() for path in sorted((Path(__file__).parent / "samples").iterdir())]
WORDS = sorted(
    {word for sample in SAMPLES for word in sample.split()} | {b"discard", b"ignore", b"snake", b"0"}
)


@st.composite
def damaged(draw, originals):
    """A few of a file's lines, words or bytes are dropped, or replaced by others."""
    data = draw(originals)
    for _ in range(draw(st.integers(1, 3))):
        lines = data.split(b"\n")
        glue, others = draw(
            st.sampled_from(
                [
                    (b"\n", st.sampled_from(lines)),
                    (b" ", st.sampled_from(WORDS)),
                    (b"", st.binary(max_size=3)),
                ]
            )
        )
        parts = data.split(glue) if glue else [bytes([byte]) for byte in data]
        at = draw(st.integers(0, len(parts)))
        parts[at : at + draw(st.integers(0, 2))] = draw(st.lists(others, max_size=2))
        data = glue.join(parts)
    return data


def check_error(error, data):
    assert 0 <= error.line <= len(data.splitlines()) + data.count(b"\xc2\x85")
    assert error.cause.isprintable()
    assert 0 < len(error.cause) < 400


@seeded(800)
@given(damaged(st.sampled_from(SAMPLES)) | st.binary() | st.text().map(lambda text: text.encode("utf-16")))
def test_records(data):
    try:
        record = parse_record(data)
    except RecordError as error:
        check_error(error, data)
    else:
        keys = [key for key, notation in NOTATIONS.items() if notation is record.notation]
        text = to_record(keys[0], record.log) if keys else score_sheet.to_text(record.state.sheet, [])
        assert scoring_table(parse_record(text.encode())) == scoring_table(record)


@seeded(300)
@given(damaged(any_garden().map(lambda garden: "\n".join(garden_lines(Garden(garden))).encode())))
def test_garden_files(data):
    try:
        garden = parse_garden(lines_of(data))
    except RecordError as error:
        check_error(error, data)
    else:
        assert 9 <= Garden(garden).turns <= 49
