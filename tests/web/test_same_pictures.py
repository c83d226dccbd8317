"""With the same dice and keys, the browser shows and saves what the virtual board does."""

import pytest

from pocket_garden.drive.save_zip import unpacked
from pocket_garden.saves import read_save
from workshop.site.browser import wait_for_picture
from workshop.site.replay import WALKS, record, replay


@pytest.mark.parametrize("walk", WALKS)
def test_every_picture_and_the_save_are_the_same(new_phone, host, walk):
    recording, page = record(WALKS[walk]), new_phone().new_page()
    assert len({tuple(each) for each in recording.pictures}) > 30
    pictures = replay(page, host.url, recording)["pictures"]
    screens = [
        screen for screen, (kind, _) in zip(recording.screens, recording.steps, strict=True) if kind == "look"
    ]
    pairs = zip(screens, pictures, recording.pictures, strict=True)
    assert [(at, screen) for at, (screen, seen, wanted) in enumerate(pairs) if seen != wanted] == []
    page.reload()  # so that the download is what was stored
    wait_for_picture(page)
    page.click("#open-menu")
    with page.expect_download() as download:
        page.click("#download")
    saved = read_save(unpacked(download.value.path()))
    assert saved.pop("settings").endswith(b"en") and saved == recording.saved
