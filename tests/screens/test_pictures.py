"""Every screen against its committed hash. After a change on purpose: `make pictures`."""

import json

import pytest

from pocket_garden import FIRMWARE
from pocket_garden.playback.pictures import enlarge
from workshop import art, gallery


@pytest.mark.parametrize("walk", gallery.WALKS)
def test_screens_look_as_they_did(walk):
    wanted = json.loads(gallery.HASHES.read_text())[walk]
    pictures = gallery.take_pictures(walk)
    folder = FIRMWARE / "build" / "changed-screens"
    for name, picture in pictures.items():
        if gallery.fingerprint(picture) != wanted.get(name):
            folder.mkdir(parents=True, exist_ok=True)
            enlarge(picture, 4).save(folder / f"{name}.png")
    found = {name: gallery.fingerprint(picture) for name, picture in pictures.items()}
    assert found == wanted, f"the new pictures are in {folder}"


def test_the_docs_have_their_pictures():
    assert gallery.pictures_in_docs() == {path.stem for path in gallery.IMAGES.glob("*.png")}


@pytest.mark.parametrize("source", art.sources(), ids=lambda path: str(path.relative_to(FIRMWARE)))
def test_the_art_is_compiled_from_its_source(source):
    assert art.compile_sheet(source.read_text()) == source.with_suffix(".pix").read_bytes()


@pytest.mark.parametrize(
    ("source", "cause"),
    [(">a b\nkk", "expected 2 tiles"), (">a b\nkk k", "differ in size"), (">a\nkz", "unknown colours: z")],
)
def test_bad_art_is_refused(source, cause):
    with pytest.raises(ValueError, match=cause):
        art.compile_sheet(source)
