"""No command costs a save or a file of the owner's: archives, links, and lists that lie."""

import json
import os
import random
import sys
import zipfile
from pathlib import Path

import pytest

from pocket_garden import save_layout, saves
from pocket_garden.drive import backups, manifest
from pocket_garden.drive.manifest import MANIFEST, digest, parse_manifest, with_manifest
from pocket_garden.errors import UserError

pytestmark = pytest.mark.usefixtures("release")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links or pipes")
COMMANDS = [["build"], ["deploy"], ["deploy", "--remove"]]


def add_to_zip(name, files):
    with zipfile.ZipFile(name, "a") as archive:
        for path, content in files.items():
            archive.writestr(path, content)


@pytest.mark.parametrize(
    "files", [{"cat.jpg": "cat"}, {"code.py": "mine"}, {MANIFEST: "{}"}, {MANIFEST: "[" * 9999}, None]
)
def test_an_unrelated_archive_is_refused(run, tree, files):
    add_to_zip("photos.zip", files) if files else Path("photos.zip").write_text("not even a zip")
    before = tree(Path())
    assert "photos.zip exists and is not a build of Pocket Garden" in run("build", "photos.zip").err
    assert tree(Path()) == before


def test_our_own_zip_is_rebuilt_and_backed_up_only_if_it_was_changed(run, release, tree):
    Path("ours.zip").touch()
    for content in (b"1", b"2"):
        release["lib/b.py"] = content
        assert "Backed up" not in run("build", "ours.zip").out
        assert zipfile.Path("ours.zip", "lib/b.py").read_bytes() == content
    add_to_zip("ours.zip", {save_layout.SAVE: "a save"})
    before = tree(Path())
    assert "Backed up ours.zip" in run("build", "ours.zip").out
    assert tree(backups.newest_first()[0].folder) == before
    assert os.listdir() == ["ours.zip"] and not zipfile.Path("ours.zip", save_layout.SAVE).exists()


@posix_only
@pytest.mark.parametrize("leads_to", ["precious", "nothing"])
def test_a_zip_is_not_written_through_a_link_to_something_else(run, tree, leads_to):
    Path("precious").write_text("mine")
    Path("link.zip").symlink_to(leads_to)
    before = tree(Path())
    assert "choose another name" in run("build", "link.zip").err
    assert tree(Path()) == before


@posix_only
@pytest.mark.parametrize("command", COMMANDS[:2])
@pytest.mark.parametrize(
    ("link", "leads_to"),
    [
        *(("lib", ""), ("games/old", ""), ("lib/b", ""), ("lib/b/inner", ""), ("stale", "")),
        *(("code.py", "a.py"), ("code.py", "nothing"), (MANIFEST, "nothing"), ("code.txt", "a.py")),
    ],
)
def test_nothing_is_written_or_removed_through_a_link(run, drive, put, tree, command, link, leads_to):
    outside = Path("outside").resolve()
    put(outside, {"a.py": b"mine"})
    (outside / "empty").mkdir()
    if link != MANIFEST:
        put(drive, {MANIFEST: with_manifest({"stale/a.py": b"mine"})[MANIFEST]})
    (drive / link).parent.mkdir(parents=True, exist_ok=True)
    (drive / link).symlink_to(outside / leads_to)
    before = tree(drive.parent)
    assert "is a link" in run(*command, drive).err
    assert tree(drive.parent) == before and (outside / "empty").is_dir()


@posix_only
def test_neither_the_save_nor_a_removal_follows_a_link(run, drive, tree):
    run("build", drive)
    (drive / "lib").rename("lib")
    (drive / "lib").symlink_to(Path("lib").resolve())
    (drive / "saves").symlink_to(Path.cwd())
    before = tree(Path())
    assert "saves is a link" in run("deploy").err
    assert "lib is a link" in run("deploy", "--remove").err
    assert tree(Path()) == before


def test_a_files_other_name_keeps_its_contents(run, drive):
    Path("mine.py").write_text("mine")
    os.link("mine.py", drive / "code.py")
    assert run("deploy").status == 0
    assert Path("mine.py").read_text() == "mine"


@posix_only
@pytest.mark.parametrize("path", ["code.py", MANIFEST])
def test_a_pipe_is_refused_and_not_waited_for(run, drive, path):
    os.mkfifo(drive / path)
    assert "neither a file nor a folder" in run("deploy").err


@pytest.mark.parametrize("path", ["saves", f"{save_layout.SAVE}/mine"])
def test_something_in_the_saves_place_is_refused(run, drive, put, tree, path):
    put(drive, {path: b"mine"})
    assert "in the way of the save" in run("deploy").err
    assert tree(drive).keys() == {path, "boot_out.txt"}


@pytest.mark.parametrize("command", COMMANDS)
def test_no_list_can_make_a_save_ours(run, drive, put, command):
    names = [
        save_layout.SAVE,
        save_layout.PAGES,
        "SAVES/Journal.BIN",
        save_layout.PAGES.title(),
        "saves./journal.bin",
        "\u017faves/a",
    ]
    put(drive, dict.fromkeys(names, b"save"))
    listed = dict.fromkeys(
        [*names, f"lib/../{save_layout.PAGES}", f"/{save_layout.PAGES}", "saves\\journal.bin"],
        digest(b"save"),
    )
    put(drive, {MANIFEST: json.dumps(listed).encode()})
    assert run(*command, drive).status == 0
    assert {(drive / name).read_bytes().rstrip(b"\xff") for name in names} == {b"save"}


@pytest.mark.parametrize("target", ["out", "out.zip"])
def test_a_build_never_holds_a_save(run, release, target):
    release["Saves/journal.bin"] = b""
    assert "would overwrite a save" in run("build", target).err
    assert not os.listdir()


def test_a_played_folders_save_is_not_to_be_copied(run):
    assert "except" not in run("build", "out").out
    saves.write_save(Path("out"), {"mark": b"kept"})
    assert "except the folder saves" in run("build", "out").out
    assert saves.read_save(Path("out")) == {"mark": b"kept"}


def test_the_owners_own_file_of_that_name_is_no_list(run, drive, put, tree):
    theirs = {MANIFEST: b'{"notes.txt": "my notes"}'}
    put(drive, theirs | {"notes.txt": b"mine"})
    run("deploy")
    assert tree(backups.newest_first()[0].folder) == theirs
    assert (drive / "notes.txt").exists()


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"[" * 100_000, "nested more than 8 deep"),
        (b'{"a":' * 9, "nested more than 8 deep"),
        (b"{}" + b" " * manifest.MOST_BYTES, "larger than 256 KiB"),
    ],
    ids=["lists", "objects", "size"],
)
def test_a_list_past_a_limit_is_refused(run, drive, put, tree, command, content, message):
    put(drive, {MANIFEST: content})
    before = tree(drive)
    assert message in run(*command, drive).err
    assert tree(drive) == before


@pytest.mark.parametrize("path", ["a" * 256, "é" * 128, "a/" * 16 + "a", "[" * 20, "a\n", "\ud800"])
def test_a_path_past_a_limit_is_not_ours(path):
    assert parse_manifest(json.dumps({path: digest(b"")}).encode(), MANIFEST) == {}


def test_fuzzed_lists_name_only_plain_paths_outside_the_save(release, tmp_path):
    dice = random.Random(12)
    sound = with_manifest(release)[MANIFEST]
    pieces = [b"../", b"/", b"saves/", b"SAVES./", b"\\", b"\\\\", b'"', b"[" * 9, b"{", b"}", b"]", b"\0"]
    pieces += [b"\xff", b"\\u0000", b"\\ud800", b"C:", b"9" * 5000, b"NaN", b",", b":", b".", b"\xef\xbb\xbf"]
    quotes = [at + 1 for at, byte in enumerate(sound) if byte == ord('"')]
    outcomes = set()
    for _ in range(5000):
        content = bytearray(sound)
        for _ in range(dice.randint(1, 3)):
            at = dice.choice([dice.randrange(len(content) + 1), dice.choice(quotes)])
            content[at : at + dice.choice([0, 0, 1, 30])] = dice.choice([*pieces, dice.randbytes(2)])
        try:
            listed = parse_manifest(bytes(content), MANIFEST)
        except UserError:
            outcomes.add("refused")
            continue
        outcomes.add("sound" if MANIFEST in listed else "partly" if listed else "damaged")
        for path, known in listed.items():
            first = Path(os.path.normpath(tmp_path / path)).relative_to(tmp_path).parts[0]
            assert first.lower().rstrip(".") != "saves" and len(known) == 16
            assert path.isprintable() and not set(path) & set("\\:")
    assert outcomes == {"refused", "sound", "partly", "damaged"}
