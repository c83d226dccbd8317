"""The journal on the host's files: the format, damaged input, and a drive that refuses."""

import errno
import struct
import tempfile
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lib.saves import FAILED, FULL, NEWER, NO_FILES, OK, READ_ONLY, making, slots
from lib.saves.journal import Journal
from lib.saves.listing import every_entry
from lib.saves.losses import Loss

SIZE = 135_168
seeded = settings(derandomize=True, deadline=None, max_examples=150, database=None)
any_entries = st.dictionaries(st.text(max_size=12), st.binary(max_size=200), max_size=15)


# The format as docs/saves.md gives it, written out apart from the journal's own code.
def slot_at(slot):
    return 4096 + 8192 * slot


def record(body, sequence, version=1):
    checked = struct.pack("<HHI", version, 16 + len(body), sequence) + body
    return b"PGSV" + struct.pack("<I", zlib.crc32(checked)) + checked


def body_of(entries):
    pairs = [(key.encode(), value) for key, value in sorted(entries.items())]
    return b"".join(struct.pack("<BH", len(key), len(value)) + key + value for key, value in pairs)


def ring(records):
    image = bytearray(b"\xff" * SIZE)
    for slot, data in records.items():
        image[slot_at(slot) : slot_at(slot) + len(data)] = data
    return image


def format_2(entries, sequence):
    return record(b"\0" + body_of(entries), sequence, version=2)


def history(saves):
    """A file after that many saves, each holding its own number."""
    return ring({n % 16: record(body_of({"n": bytes([n]) * 40}), n + 1) for n in range(saves)})


def agreed(path, sync=lambda: None):
    """As the board has it once the player has said yes to its questions."""
    opened = Journal(str(path), sync, True)
    if opened.damaged:
        Loss(opened).accept()
    if opened.problem == NO_FILES:
        list(making.make_files(opened))
    return opened


def read(path, writable=False):
    opened = agreed(path) if writable else Journal(str(path), lambda: None, False)
    problem = opened.problem
    opened.close()
    return every_entry(opened), problem


def write(path, entries, sync=lambda: None):
    opened = agreed(path, sync)
    for key in every_entry(opened).keys() | entries.keys():
        opened.put(key, entries.get(key))
    outcome = opened.save(), opened.problem
    opened.close()
    return outcome


@pytest.fixture
def path(tmp_path):
    return tmp_path / "journal.bin"


@pytest.fixture(scope="module")
def scratch():
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder, "journal.bin")


def test_making_the_files_makes_their_folder_and_leaves_them_blank(tmp_path):
    path = tmp_path / "saves" / "journal.bin"
    assert read(path, writable=True) == ({}, OK)
    assert path.read_bytes() == b"\xff" * SIZE
    assert path.with_name("journal.bin.pages").read_bytes() == b"\xff" * 659_456


@pytest.mark.parametrize("content", [None, b"", history(1)[:9000]], ids=["missing", "empty", "short"])
def test_opening_makes_no_file_and_lengthens_none(path, content):
    if content is not None:
        path.write_bytes(content)
    opened = Journal(str(path), lambda: None, True)
    opened.put("k", b"v")
    assert (opened.problem, opened.save()) == (NO_FILES, False)
    opened.close()
    assert [file.read_bytes() for file in path.parent.iterdir()] == [content] * (content is not None)


def test_saves_go_round_the_ring_in_the_documented_format(path):
    for n in range(35):
        entries = {"z": bytes([n]), "a": bytearray(b"match"), "empty": b""}
        assert write(path, entries) == (True, OK)
        assert path.read_bytes()[slot_at(n % 16) :].startswith(format_2(entries, n + 1))
        assert read(path) == (entries, READ_ONLY)
    assert path.stat().st_size == SIZE


@seeded
@given(any_entries)
def test_any_entries_come_back(scratch, entries):
    for file in scratch.parent.iterdir():
        file.unlink()
    assert write(scratch, entries) == (True, OK)
    assert read(scratch)[0] == entries


def test_one_byte_too_many_is_refused_and_costs_nothing(path):
    opened = agreed(path)
    fits = bytes(4096 - 3 - 1)
    opened.put("k", fits)
    assert opened.save()
    opened.put("k", fits + b"!")
    assert (opened.save(), opened.problem, read(path)[0]) == (False, OK, {"k": fits})
    opened.put("k", b"short")
    assert (opened.save(), read(path)[0]) == (True, {"k": b"short"})
    opened.close()


@seeded
@given(
    st.integers(1, 40),
    st.lists(st.tuples(st.integers(0, 3), st.integers(0, 70), st.binary(min_size=1, max_size=9)), max_size=6),
    st.none()
    | st.integers(0, SIZE)
    | st.builds(lambda slot, at: slot_at(slot) + at, *[st.integers(0, 70)] * 2),
)
def test_damage_and_truncation_fall_back_to_the_newest_whole_record(scratch, saves, blots, length):
    image = history(saves)
    for age, at, blot in blots:
        start = slot_at((saves - 1 - age) % 16) + at
        image[start : start + len(blot)] = blot
    image = image[:length]
    scratch.write_bytes(image)
    kept = [{"n": bytes([n]) * 40} for n in range(saves)]
    whole = [entries for n, entries in enumerate(kept) if record(body_of(entries), n + 1) in image]
    assert read(scratch, writable=True) == (whole[-1] if whole else {}, OK)
    repaired = scratch.read_bytes()
    assert len(repaired) == SIZE and repaired.startswith(image)
    assert write(scratch, {"next": b"1"}) == (True, OK)
    assert read(scratch)[0] == {"next": b"1"}


@seeded
@given(st.binary(max_size=40) | st.builds(lambda e, n: body_of(e)[:n], any_entries, st.integers(0, 300)))
def test_a_body_with_a_good_checksum_is_read_whole_or_not_at_all(scratch, body):
    older = {"older": b"record"}
    scratch.write_bytes(ring({5: record(body_of(older), 1), 6: record(body, 2)}))
    entries, problem = read(scratch, writable=True)
    assert problem == OK
    assert entries == older or all(body_of({key: value}) in body for key, value in entries.items())


@pytest.mark.parametrize("body", [b"\1", b"\1\5\0kab", b"\1\0\0\xff"], ids=["stump", "overrun", "no text"])
def test_a_malformed_body_counts_as_damage(path, body):
    path.write_bytes(ring({0: record(body_of({"k": b"v"}), 1), 1: record(body, 2)}))
    assert read(path)[0] == {"k": b"v"}
    assert write(path, {"k": b"w"}) == (True, OK)
    assert read(path)[0] == {"k": b"w"}


@seeded
@given(st.binary(max_size=64), st.booleans())
def test_any_bytes_in_a_slot_read_as_empty(scratch, junk, with_magic):
    scratch.write_bytes(ring({2: b"PGSV" * with_magic + junk}))
    assert read(scratch, writable=True) == ({}, OK)


@pytest.mark.parametrize("slot", [0, 7, 15])
def test_a_newer_format_is_left_untouched(path, slot):
    image = ring({3: record(body_of({"k": b"v"}), 9), slot: record(b"?", 2, version=3)})[: SIZE - 100]
    path.write_bytes(image)
    assert read(path) == read(path, writable=True) == ({}, NEWER)
    assert write(path, {"k": b"w"}) == (False, NEWER)
    assert path.read_bytes() == image


def test_a_damaged_version_is_not_taken_for_a_newer_format(path):
    image = history(2)
    image[slot_at(1) + 8] = 2
    path.write_bytes(image)
    assert read(path, writable=True) == ({"n": bytes(40)}, OK)


@pytest.mark.parametrize("sequence", [2**32 - 1, 2**32 - 2, 0xFEFFFFFF, 0])
def test_any_sequence_number_is_followed(path, sequence):
    older = {2: record(body_of({"k": b"older"}), sequence - 1)} if sequence else {}
    path.write_bytes(ring(older | {3: record(body_of({"k": b"v"}), sequence)}))
    assert read(path)[0] == {"k": b"v"}
    for number in range(20):
        assert write(path, {"k": bytes([number])}) == (True, OK)
        assert read(path)[0] == {"k": bytes([number])}


@pytest.mark.parametrize(
    ("content", "damaged"),
    [(b"", False), (b"\xff" * 9000, False), (history(1), False), (bytes(SIZE), True), (b"junk", True),
     (ring({9: b"PGSV"}), True)],
    ids=["empty", "blank", "intact", "zeros", "stump", "torn"],
)  # fmt: skip
def test_a_save_with_no_intact_slot_is_told_from_a_new_one(path, content, damaged):
    path.write_bytes(content)
    opened = Journal(str(path), lambda: None, True)
    opened.close()
    assert opened.damaged == damaged and path.read_bytes().startswith(content)


def test_a_read_only_drive_is_never_touched(path):
    opened = Journal(str(path), lambda: None, False)
    assert (opened.problem, opened.save(), path.exists()) == (READ_ONLY, False, False)


@pytest.mark.parametrize(
    ("code", "problem"),
    [(errno.ENOSPC, FULL), (errno.EROFS, READ_ONLY), (errno.EACCES, FULL), (5, FAILED)],
)
def test_a_drive_that_refuses_writes_still_gives_its_entries(path, monkeypatch, code, problem):
    def refusing(name, mode, *rest):
        if mode != "rb":
            raise OSError(code, "refused")
        return open(name, mode, *rest)

    path.write_bytes(history(1)[:9000])
    monkeypatch.setattr(making, "open", refusing, raising=False)
    assert read(path, writable=True) == ({"n": bytes(40)}, problem)


def test_a_locked_file_still_gives_its_entries(path, monkeypatch):
    def locked(name, mode, *rest):
        if mode != "rb":
            raise OSError(errno.EACCES, "locked")
        return open(name, mode, *rest)

    path.write_bytes(history(1))
    monkeypatch.setattr(slots, "open", locked, raising=False)
    assert read(path, writable=True) == ({"n": bytes(40)}, READ_ONLY)


def test_a_folder_in_the_way_turns_saving_off(path):
    path.mkdir()
    assert write(path, {}) == (False, FAILED)


def worn_flash(path, bad_slots):
    """A sync after which those slots hold what they held before, as if the writes had not taken."""
    before = path.read_bytes()

    def sync():
        with path.open("r+b") as file:
            for slot in bad_slots:
                file.seek(slot_at(slot))
                file.write(before[slot_at(slot) : slot_at(slot) + 4096])

    return sync


def test_slots_that_fail_their_read_back_are_passed_over(path):
    path.write_bytes(history(20))
    assert write(path, {"k": b"v"}, worn_flash(path, [4, 5, 6])) == (True, OK)
    assert path.read_bytes()[slot_at(7) + 17 :].startswith(body_of({"k": b"v"}))
    assert read(path)[0] == {"k": b"v"}


def test_when_every_other_slot_fails_the_newest_record_is_kept(path):
    path.write_bytes(history(20))
    assert write(path, {"k": b"v"}, worn_flash(path, set(range(16)) - {3})) == (False, FAILED)
    assert path.read_bytes() == history(20)


@pytest.mark.parametrize("length", [511, 512, 513, 1024, 1025, 2048])
def test_only_the_whole_blocks_that_a_record_needs_are_written_and_zeros_fill_the_last(path, length):
    entries = {"k": bytes(n % 251 for n in range(length - 21))}
    assert write(path, entries) == (True, OK)
    written = path.read_bytes()[slot_at(0) :].rstrip(b"\xff")
    assert written == format_2(entries, 1).ljust(-(-length // 512) * 512, b"\0")
    assert read(path)[0] == entries


def test_the_desktop_knows_the_sizes_of_the_files():
    from lib.saves import slots
    from pocket_garden.save_layout import SAVE, SAVE_FILES

    assert SAVE_FILES == {SAVE: slots.JOURNAL_BYTES, SAVE + slots.PAGES_SUFFIX: slots.PAGES_BYTES}
