"""Installing, playing offline, and updates."""

import itertools
import os
import time

import pytest

from in_the_browser import INTO_A_GAME, Tab
from workshop import site as site_module
from workshop.bench.__main__ import BUDGETS
from workshop.bench.web import first_visit
from workshop.site import site_files, write_site

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Mobile Safari/604.1"
LATER = itertools.count(10, 10)
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise(requestAnimationFrame);
}"""


def version(tab):
    return tab.page.text_content("#version")


@pytest.fixture
def next_site(pack, monkeypatch):
    monkeypatch.setattr(site_module, "VERSION", "next")
    return site_files(pack=pack + bytes(4))  # xz allows that padding


def test_it_plays_with_no_host_at_all(tab, host):
    tab.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    tab.page.close()
    host.shutdown()
    host.server_close()
    tab.phone.set_offline(True)
    again = Tab(tab.phone).open(host.url + "?from=home#challenge=0000-001")
    again.press("A A")
    assert "flower" in again.saved


def test_an_update_comes_whole_or_not_at_all_and_continues_the_match(tab, folder, site, next_site):
    tab.press(f"{INTO_A_GAME} A")
    played, old = tab.saved, version(tab)
    tab.page.evaluate(UPDATE)
    pack = next(name for name in next_site if name.startswith("drive"))
    for halfway in ({pack: next_site[pack][:1000]}, {"index.html": site["index.html"]}):
        write_site(folder, next_site | halfway)
        age(folder)
        tab.page.evaluate(UPDATE)
        assert version(tab.reload()) == old
    write_site(folder, next_site)
    age(folder)
    tab.page.evaluate(UPDATE)
    assert version(tab.reload()) == "next" and "Continue" in tab.words and tab.saved == played


def age(folder):
    """The host tells files apart by whole seconds."""
    when = time.time() + next(LATER)
    for file in folder.iterdir():
        os.utime(file, (when, when))


def test_a_first_visit_to_half_a_site_says_so(new_phone, host, folder):
    next(folder.glob("drive*")).write_bytes(b"half")
    tab = Tab(new_phone())
    tab.page.goto(host.url)
    assert "cannot run" in tab.dialog.inner_text()
    next(folder.glob("shell*")).unlink()
    page = new_phone().new_page()
    page.goto(host.url)
    assert "reload this page" in page.inner_text("#starting")


def test_chromium_would_install_it(tab):
    session = tab.phone.new_cdp_session(tab.page)
    assert not session.send("Page.getAppManifest")["errors"]
    errors = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error["errorId"] for error in errors] in ([], ["in-incognito"])


def test_safari_is_led_to_install_it_before_the_first_game(visit):
    tab = visit(user_agent=IPHONE)
    assert "Add to Home Screen" in tab.dialog.inner_text()
    tab.choose("Play here anyway")
    assert not tab.reload().dialog.count() and tab.page.is_visible("#install-tool")
    installed = visit(user_agent=IPHONE, before="navigator.standalone = true")
    assert not installed.dialog.count() and installed.page.is_hidden("#install-tool")


def test_all_that_is_transferred_is_within_the_budget(browser, host, site):
    sent = first_visit(browser, host, slower=1)[1]
    assert sum(map(len, site.values())) * 0.95 < sent <= 1000 * BUDGETS["web_kb"][0]
