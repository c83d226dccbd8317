"""A challenge as a link and a QR code."""

import io

import zxingcpp
from PIL import Image

from in_the_browser import CHALLENGE, INTO_A_GAME, Tab


def test_the_qr_code_gives_another_phone_the_same_dice(tab, new_phone, host):
    assert tab.page.is_hidden("#invite")
    tab.page.goto("about:blank")
    tab.open(host.url + CHALLENGE.lower()).press("DOWN DOWN DOWN A")  # draws a new code
    tab.choose("Invite")
    [scanned] = zxingcpp.read_barcodes(Image.open(io.BytesIO(tab.page.screenshot())))
    assert scanned.text == tab.page.input_value("#link") != host.url + CHALLENGE
    tab.choose("Close")
    friend = Tab(new_phone(), seed=2).open(scanned.text)
    for each in (tab, friend):
        each.press("A A A A A")
    assert tab.picture == friend.picture and tab.saved["flower"] == friend.saved["flower"]
    assert friend.page.is_visible("#invite")


def test_a_link_keeps_the_paused_game_and_a_reload_continues_the_challenge(tab, host):
    tab.press(f"{INTO_A_GAME} A A A")
    paused = tab.saved["flower"]
    with tab.page.expect_event("load"):
        tab.page.evaluate("(link) => { location.hash = link }", CHALLENGE)
    assert "Play 0000-001" in tab.start().words and tab.saved["flower"] == paused
    tab.press("A")
    assert tab.saved["paused0"] == paused
    assert "Continue" in tab.reload().words and tab.page.url == host.url and tab.page.is_hidden("#invite")


def test_a_bad_code_is_refused_and_stays_text(tab, host):
    before = tab.saved
    for code in (
        "0000-002",
        "",
        "%E0%A4%A",
        "9" * 5000,
        "<img src=x onerror=alert(1)>",
        "');import os#%00😀",
    ):
        tab.page.goto("about:blank")
        assert tab.open(f"{host.url}#challenge={code}").words.startswith("That is not a code")
        assert tab.page.is_hidden("#invite") and not tab.page.locator("img").count()
    assert tab.saved == before
