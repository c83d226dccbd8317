"""Reloads, other tabs, and storage that is slow, full, forbidden or cleared."""

from in_the_browser import CHALLENGE, INTO_A_GAME, Tab
from pocket_garden.drive.save_zip import unpacked

FORBID = (
    "Object.defineProperty(window, 'indexedDB', { get() { throw new DOMException('', 'SecurityError') } })"
)
NO_LOCKS = "delete Navigator.prototype.locks"
FILL_UP = "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }; 0"
NOTE_CONNECTION = """
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...options) {
        window.connection = this;
        return transaction.apply(this, options);
    };
"""
# While one transaction goes on, the shell's must wait.
JAM_STORAGE = """() => new Promise((jammed) => {
    indexedDB.open("pocket-garden").onsuccess = ({ target }) => {
        const store = target.result.transaction("save", "readwrite").objectStore("save");
        const again = () => { if (!window.isFreed) store.count().onsuccess = again; };
        jammed(again());
    };
})"""


def test_a_move_is_not_shown_until_it_is_stored(tab):
    tab.press(INTO_A_GAME)
    before = tab.picture
    tab.page.evaluate(JAM_STORAGE)
    tab.page.keyboard.press("x")
    tab.page.wait_for_timeout(300)
    assert tab.picture == before
    tab.page.evaluate("isFreed = true")
    tab.run(("wait", 0))
    assert tab.picture != before


def test_a_reload_while_the_dice_roll_and_a_closed_tab_continue_the_match(visit, host):
    calm, hasty = visit(), visit()
    for tab in (calm, hasty):
        tab.press(INTO_A_GAME)
        tab.run(("keydown", "KeyX"), ("wait", 0))  # the first frame of the roll
    calm.run(("keyup", "KeyX"), ("settle", 0))
    assert hasty.picture != calm.picture
    assert "Continue" in hasty.reload().words
    assert hasty.saved["flower"] == calm.saved["flower"]
    hasty.page.close()
    again = Tab(hasty.phone).open(host.url)
    again.press("A")
    calm.reload().press("A")
    assert again.picture == calm.picture


def test_a_second_tab_waits_and_takes_over_only_when_asked(tab, host):
    tab.press(INTO_A_GAME)
    second = Tab(tab.phone)
    second.page.goto(host.url)
    second.run(("wait", 1000))
    assert "another tab" in second.dialog.inner_text()
    second.page.keyboard.press("Escape")
    second.page.wait_for_selector("#notice[open]")
    tab.press("A")
    played = tab.saved
    second.choose("Play here")
    assert "Continue" in second.start().words and second.saved == played
    assert "another tab" in tab.dialog.inner_text()
    with tab.page.expect_navigation():
        tab.choose("Play here")
    second.page.close()
    assert tab.start().saved == played


def test_without_locks_the_tab_that_has_lost_the_save_cannot_write(visit, host):
    first = visit(before=NO_LOCKS)
    first.press(INTO_A_GAME)
    second = Tab(first.phone, NO_LOCKS).open(host.url)
    before, picture = second.saved, first.picture
    first.press("A")
    assert "another tab" in first.dialog.inner_text() and first.picture == picture
    assert second.reload().saved == before


def test_forbidden_storage_turns_saving_off_and_a_link_then_loses_nothing(visit, host):
    tab = visit(before=FORBID, locale="de")
    assert tab.words.startswith("Speichern ist aus")
    tab.press(f"A {INTO_A_GAME} A")
    picture = tab.picture
    tab.page.goto(host.url + CHALLENGE)
    tab.choose("Schließen")
    assert tab.picture == picture
    tab.press("START UP A")
    assert "0000-001" in tab.words


def test_full_storage_turns_saving_off_before_the_move_is_shown(tab, host):
    tab.press(INTO_A_GAME)
    stored = tab.saved
    tab.page.evaluate(FILL_UP)
    before = tab.picture
    tab.run(("keydown", "KeyX"), ("wait", 0))
    assert tab.picture == before
    tab.run(("keyup", "KeyX"), ("settle", 0))
    assert tab.words.startswith("Saving is off")
    tab.press("A")
    assert "Saving is off" not in tab.words and tab.picture != before
    assert tab.reload().saved == stored


def test_a_second_tab_leaves_alone_a_game_that_could_not_be_saved(tab, host):
    tab.press(INTO_A_GAME)
    tab.page.evaluate(FILL_UP)
    tab.press("A A")
    second = Tab(tab.phone)
    second.page.goto(host.url)
    second.run(("wait", 1000))
    second.choose("Play here")
    stored, picture = second.start().saved, tab.picture
    tab.press("A")
    assert not tab.dialog.count() and tab.picture != picture
    tab.upload(tab.download())
    tab.choose("Replace")
    assert "one tab at a time" in tab.page.wait_for_selector("#notice[open]").inner_text()
    assert second.reload().saved == stored


def test_erasing_everything_reaches_the_storage(tab):
    tab.press(f"{INTO_A_GAME} A")
    tab.reload().press("LEFT A UP A")
    tab.run(("keydown", "KeyX"), ("wait", 3500), ("keyup", "KeyX"), ("settle", 0))
    assert set(tab.reload().saved) == {"settings"}
    assert b"flower" not in b"".join(file.read_bytes() for file in unpacked(tab.download()).glob("saves/*"))


def test_a_real_quota_of_nothing(new_phone, host):
    tab = Tab(new_phone())
    origin = host.url.removesuffix("/some/folder/")
    tab.phone.new_cdp_session(tab.page).send(
        "Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1}
    )
    assert tab.open(host.url).words.startswith("Saving is off")


def test_storage_that_is_cleared_and_closed_in_play_is_filled_again(visit):
    tab = visit(before=NOTE_CONNECTION)
    tab.press(INTO_A_GAME)
    tab.page.evaluate(
        "connection.transaction('save', 'readwrite').objectStore('save').clear(); connection.close()"
    )
    tab.press("A")
    played = tab.saved
    assert tab.reload().saved == played and {"flower", "people"} <= set(played)
