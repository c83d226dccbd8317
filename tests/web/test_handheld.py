"""Touch, keys, gamepads, the layout, lights, sound, languages and screen readers."""

import itertools
import re

import pytest

from in_the_browser import CHALLENGE, INTO_A_GAME
from pocket_garden.translations.catalogue import language_codes

DESKTOP = {"is_mobile": False, "has_touch": False, "device_scale_factor": 1.25}
SIZES = [(320, 480), (390, 664), (412, 870), (750, 342), (568, 300), (820, 1100), (1180, 750)]


def middle(tab, key):
    box = tab.page.locator(f"[data-key={key}]").bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def held(tab):
    return set(tab.page.locator(".down").evaluate_all("keys => keys.map((key) => key.dataset.key)"))


def news(tab):
    return tab.page.text_content("#news")


def test_taps_play_and_neither_zoom_nor_select(tab):
    for key in ("RIGHT", "DOWN", "RIGHT", "A"):
        tab.page.touchscreen.tap(**middle(tab, key))
        tab.settle()
    assert "Sound" in tab.words and "Self-test" in tab.words
    touch = tab.phone.new_cdp_session(tab.page)
    touch.send(
        "Input.synthesizeTapGesture", {"x": 100, "y": 320, "tapCount": 2, "gestureSourceType": "touch"}
    )
    pinch = {"x": 190, "y": 200, "scaleFactor": 2, "relativeSpeed": 4000, "gestureSourceType": "touch"}
    touch.send("Input.synthesizePinchGesture", pinch)
    tab.page.dblclick("h1")
    assert tab.page.evaluate("[visualViewport.scale, String(getSelection()), scrollY]") == [1, "", 0]


def test_two_thumbs_at_once_and_one_that_rolls_over_the_pad(tab):
    touch = tab.phone.new_cdp_session(tab.page)

    def touching(kind, **keys):
        points = [middle(tab, key) | {"id": "lr".index(thumb)} for thumb, key in keys.items()]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        tab.page.evaluate("new Promise(requestAnimationFrame)")
        tab.run(("wait", 50))
        return held(tab)

    assert touching("touchStart", l="RIGHT") == {"RIGHT"}
    assert touching("touchMove", l="DOWN") == {"DOWN"}
    assert touching("touchStart", l="DOWN", r="A") == {"DOWN", "A"}
    assert touching("touchEnd") == set()
    tab.settle()
    assert tab.words.startswith("All results")


def test_at_every_size_the_pixels_are_whole_and_nothing_overlaps(visit):
    tab = visit(CHALLENGE, locale="de", device_scale_factor=3)
    for width, height in SIZES:
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        parts = tab.page.locator("#bezel, #pad, #round, .small, .tool:visible").all()
        boxes = [part.bounding_box() for part in parts]
        spans = [[(box["x"], box["x"] + box["width"]), (box["y"], box["y"] + box["height"])] for box in boxes]
        assert len(spans) == 7
        assert all(x[0] >= 0 and y[0] >= 0 and x[1] <= width and y[1] <= height for x, y in spans)
        for one, other in itertools.combinations(spans, 2):
            assert any(a[1] <= b[0] + 0.5 or b[1] <= a[0] + 0.5 for a, b in zip(one, other, strict=True))
        zoom = tab.page.locator("#screen").bounding_box()["width"] * 3 / 160
        assert zoom == pytest.approx(round(zoom), abs=0.001) and zoom >= 4
        assert tab.page.locator("[data-key=A]").bounding_box()["width"] >= 44


def test_the_keyboard_is_as_in_the_window_and_reaches_the_menu(visit):
    tab = visit(viewport={"width": 1280, "height": 720}, **DESKTOP)
    keys = {"x": "A", "Space": "A", "z": "B", "Backspace": "B", "Enter": "START", "Tab": "SELECT"}
    for key, button in (keys | {"ShiftRight": "SELECT", "ArrowLeft": "LEFT"}).items():
        tab.page.keyboard.down(key)
        assert held(tab) == {button}
        tab.page.keyboard.up(key)
    tab.page.keyboard.down("ArrowUp")
    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    assert not held(tab)
    tab.page.keyboard.press("Escape")
    assert tab.dialog.get_attribute("id") == "menu"
    tab.page.keyboard.press("Enter")
    tab.choose("Menu")
    tab.choose("Close")
    tab.page.wait_for_selector("#screen:focus")
    tab.page.keyboard.down("Enter")
    assert held(tab) == {"START"} and not tab.dialog.count()


def test_the_keyboard_reaches_the_invitation_after_a_dialog_and_comes_back_to_the_game(visit):
    tab = visit(CHALLENGE, **DESKTOP)
    keyboard = tab.page.keyboard
    for _ in range(2):
        keyboard.press("Shift+Tab")
        keyboard.press("Enter")
        assert tab.dialog.get_attribute("id") == "invitation"
        keyboard.press("Escape")
        tab.page.wait_for_selector("#screen:focus")
    for key in ("Shift+Tab", "Shift+Tab", "ArrowDown"):
        keyboard.press(key)
    keyboard.down("Space")
    assert held(tab) == {"A"}


def test_on_a_small_phone_a_long_dialog_shows_how_to_close_it(visit):
    tab = visit(CHALLENGE, locale="de")
    for (width, height), tool in itertools.product([(320, 480), (568, 300)], ["#open-menu", "#invite"]):
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.click(tool)
        for scrolled in (0, 1000):
            tab.dialog.evaluate("(dialog, top) => dialog.scrollTo({ top })", scrolled)
            box = tab.dialog.locator(".main").bounding_box()
            assert box["y"] > 0 and box["y"] + box["height"] < height - 8
        tab.choose("Schließen")


def test_a_gamepad(visit):
    tab = visit(before="window.pads = []; navigator.getGamepads = () => pads")

    def holding(button=-1, tilt=0):
        pad = {"index": 0, "mapping": "standard", "axes": [tilt, 0]}
        tab.page.evaluate(
            "(pad) => { pads = [pad] }", pad | {"buttons": [{"pressed": at == button} for at in range(16)]}
        )
        tab.page.evaluate("dispatchEvent(new Event('gamepadconnected'))")
        tab.run(("wait", 50))
        return held(tab)

    assert [holding(tilt=tilt) for tilt in (0.5, 0.9, 0.5, 0.3)] == [set(), {"RIGHT"}, {"RIGHT"}, set()]
    assert [holding(button) for button in (13, 0)] == [{"DOWN"}, {"A"}]
    tab.page.evaluate("pads = []")
    tab.settle()
    assert tab.words.startswith("All results") and not held(tab)


NOTE_SOUND_AND_WAKING = """
    window.tones = []; window.locks = [];
    const { set } = Object.getOwnPropertyDescriptor(AudioParam.prototype, "value");
    Object.defineProperty(AudioParam.prototype, "value", {
        set(hertz) { tones.push(hertz); set.call(this, hertz); },
    });
    navigator.wakeLock.request = async () => {
        locks.push({ released: false, release() { this.released = true; } });
        return locks.at(-1);
    };
    navigator.storage.persist = async () => { window.askedToPersist = true; };
"""


def test_lights_sound_persistence_and_staying_awake(visit):
    tab = visit(before=NOTE_SOUND_AND_WAKING)
    glow = tab.page.locator("#lights i").first
    assert "rgb" not in glow.get_attribute("style")
    tab.page.tap("[data-key=A]")
    tab.settle()
    tab.press("A B A")
    assert "rgb(255 192 0" in glow.get_attribute("style")  # the first seat's yellow
    assert {330, 440, 523} <= set(tab.page.evaluate("tones"))  # the rattle of the dice
    assert tab.page.evaluate("askedToPersist")
    assert tab.page.evaluate("locks.map((lock) => lock.released)") == [False]
    tab.run(("wait", 16 * 60_000))
    assert tab.page.is_visible("#asleep") and tab.page.evaluate("locks[0].released")
    tab.press("B")
    assert tab.page.is_hidden("#asleep") and not tab.page.evaluate("locks.at(-1).released")


def test_while_nothing_happens_it_looks_once_a_second(tab):
    tab.press(INTO_A_GAME)
    tab.run(("wait", 3000))
    tab.page.evaluate(
        "{ const real = setTimeout; window.timers = 0; setTimeout = (...all) => ++timers && real(...all) } 0"
    )
    tab.run(("wait", 30_000))
    assert tab.page.evaluate("timers") == 30


@pytest.mark.parametrize(
    ("locale", "settings", "menu"),
    [("de-AT", "Optionen", "Menü"), ("es-MX", "Ajustes", "Menú"), ("ja-JP", "Settings", "Menu")],
)
def test_it_starts_in_the_browsers_language(visit, locale, settings, menu):
    tab = visit(locale=locale)
    assert settings in tab.words and tab.page.text_content("#open-menu span") == menu


def test_a_chosen_language_wins_and_settings_have_only_what_means_something(visit):
    tab = visit(locale="de")
    tab.press("LEFT A DOWN DOWN DOWN LEFT")
    assert tab.words.startswith("Settings Sound medium Lights medium Animation on Language English People")
    tab.press("UP UP UP UP")
    assert "Erase everything" in news(tab)
    assert "Settings" in tab.reload().words and tab.page.get_attribute("html", "lang") == "en"


def test_a_screen_reader_gets_labels_words_and_the_cursor(tab):
    assert tab.page.locator("#handheld button:visible").evaluate_all(
        "all => all.map((button) => button.ariaLabel ?? button.innerText)"
    ) == ["Up", "Left", "Right", "Down", "A: choose", "B: back", "SELECT: more", "START: pause", "Menu"]
    assert "A: open Arrows: move" in tab.words and news(tab).startswith("Chosen: Flower Shower")
    tab.page.get_by_role("button", name="Right").dispatch_event("click")
    tab.settle()
    assert news(tab) == "Chosen: Ouch!"
    tab.press("A")
    assert news(tab).startswith("Chosen: New game")


@pytest.mark.parametrize("language", language_codes())
def test_no_word_of_the_page_is_left_out(visit, language):
    page = visit(locale=language).page
    words = page.locator("[data-word], [data-label]").evaluate_all(
        "all => all.map((each) => each.dataset.word ? each.textContent : each.ariaLabel)"
    )
    assert len(words) > 30 and all(words) and ("Download the save" in words) == (language == "en")


def test_garbage_is_collected_between_keys(tab):
    tab.press("A B " * 40)
    assert tab.page.evaluate("Module._malloc(1 << 20)") < 2 << 20  # where the memory in use ends


def test_the_self_test_passes_with_a_heap_of_its_true_size(tab):
    tab.press("LEFT A UP UP A")
    assert "Generator passed" in tab.words and "Battery" not in tab.words
    assert 100 < int(re.search(r"Free heap (\d+) KiB", tab.words)[1]) < 4096
