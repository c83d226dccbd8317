"""The .po files: whole, checked, and read alike from the source and from the built drive."""

import pytest

import lib.languages
from edited import checkout
from lib.people.roster import ANIMAL_NAMES
from lib.people.seating import RIVALS
from pocket_garden import FIRMWARE, translations
from pocket_garden.bytecode import build
from pocket_garden.errors import UserError
from pocket_garden.translations.catalogue import PLACE, catalogues, for_the_desktop, language_codes, po_files
from pocket_garden.translations.flash import compile_languages
from pocket_garden.translations.texts import for_the_board
from pocket_garden.virtual import Simulator
from pocket_garden.vm import MicroPythonDevice
from real_interpreter import interpreter_or_skip
from workshop import languages
from workshop.steps import choose, open_card

OTHERS = language_codes()[1:]
POLISH = r"""
msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "light"
msgstr "léger"

msgctxt "a die"
msgid "light"
msgstr "clair"

msgid "{n} cat"
msgid_plural "{n} cats"
msgstr[0] "{n} kot"
msgstr[1] "{n} koty"
msgstr[2] "{n} kotów"

msgid "dog"
msgid_plural "dogs"
msgstr[0] ""
msgstr[1] ""
msgstr[2] ""

#, fuzzy
msgid "unsure"
msgstr "nie"
"""
SPEAKER = """
import time
from lib.languages import N_, _, ngettext, pgettext, speak
KEPT = N_("light")
def say():
    cats = [ngettext("{n} cat", "{n} cats", n).format(n=n) for n in (1, -1, 2, 5, 112, 1022)]
    others = _("light"), _(KEPT), KEPT, pgettext("a die", "light"), ngettext("dog", "dogs", 5)
    print(", ".join(cats + list(others) + [_("unsure"), _("unknown"), _("")]))
def main():
    say()
    for code in ("pl", "zz"):
        speak(code)
        say()
    while True:
        time.sleep(1)
"""


def speaker(main=SPEAKER):
    files = {"code.py": "from lib.a import main\nmain()\n", "lib/__init__.py": "", "lib/a.py": main}
    files |= {
        f"{PLACE}/pl.po": POLISH,
        f"{PLACE}/__init__.py": (FIRMWARE / PLACE / "__init__.py").read_text(),
    }
    return {path: text.encode() for path, text in files.items()}


@pytest.fixture(scope="module")
def source():
    return languages.marked()


@pytest.mark.parametrize("code", OTHERS)
def test_all_that_is_marked_is_translated_and_nothing_else(source, code):
    catalogue = catalogues(po_files())[code]
    assert [each.id for each in languages.untranslated(catalogue, source)] == [], "run: make languages"
    assert len(catalogue) == len(source) > 400


@pytest.mark.parametrize("code", OTHERS)
def test_names_have_at_most_eight_letters(code):
    _ = for_the_desktop(code).gettext
    names = [
        *map(_, ANIMAL_NAMES),
        *(f"{_(rival)} 5" for rival in RIVALS),
        _("Player {number}").format(number=8),
    ]
    assert max(map(len, names)) <= 8 and len(set(names)) == len(names)


def test_the_built_drive_says_what_the_source_says_without_holding_the_english():
    interpreter_or_skip()
    files, built = speaker(), build(speaker()).files
    english = "1 cat, -1 cat, 2 cats, 5 cats, 112 cats, 1022 cats, light, light, light, light, dogs"
    polish = "1 kot, -1 kot, 2 koty, 5 kotów, 112 kotów, 1022 koty, léger, léger, light, clair, dogs"
    for drive in (files | compile_languages(files).files, built):
        with MicroPythonDevice(files=drive) as device:
            said = [line for line in device.console.splitlines() if "light" in line]
        assert said == [f"{words}, unsure, unknown, " for words in (english, polish, english)]
    code = b"".join(content for path, content in built.items() if path.endswith(".mpy"))
    assert b"unknown" in code and b"cats" not in code and b"unsure" not in code


@pytest.mark.parametrize(
    ("main", "cause"),
    [
        ('TITLE = _("light")\ndef main():\n    print(TITLE)', "lib/a.py:2: this module stays loaded"),
        ('def main():\n    a, _ = 1, 2\n    print(_("light"))', "lib/a.py:4: .* _ as a variable"),
    ],
)
def test_the_build_refuses_a_mark_that_cannot_work(main, cause):
    with pytest.raises(UserError, match=cause):
        build(speaker(f"from lib.languages import _\n{main}\n"))


@pytest.mark.parametrize(
    ("english", "words", "cause"),
    [
        ("{name} wins", "{nom} gagne", "placeholders .* {name}"),
        ("{name} wins", "gagné", "placeholders"),
        ("wins", "{name} gagne", "placeholders .* none"),
        ("{name} wins", "{name gagne", "placeholders"),
        ("[A]go", "[B]va", r"buttons .* \[A\]"),
        ("off|on", "non oui", "1 of the bar"),
        ("ten", "dziesięć", "column 7 .*e with ogonek"),
    ],
)
def test_the_build_refuses_a_translation_that_cannot_be_shown(english, words, cause):
    with pytest.raises(UserError, match=f"fr.po:2: .*{cause}"):
        build(speaker() | {f"{PLACE}/fr.po": f'\nmsgid "{english}"\nmsgstr "{words}"\n'.encode()})


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("fr", 'msgid "a"\nmsgstring "b"', "fr.po:2"),
        ("fr", 'msgid "a"\nmsgstr "unclosed', "fr.po:2: .*quote"),
        ("fr", 'msgid "a"\nmsgstr bare', "fr.po:2: .*quote"),
        ("fr", 'msgid "a"\nmsgstr "a "word" inside"', "fr.po:2: .*quote"),
        ("fr", 'msgid "a"\n\nmsgid "b"\nmsgstr "c"', "fr.po:1: .*missing msgstr"),
        ("fr", 'msgid "a"\nmsgstr "b"\n\nmsgid "a"\nmsgstr "c"', 'fr.po:4: an earlier entry .*msgid "a"'),
        ("fr", 'msgid "ab"\nmsgstr ""\nmsgid ""\n"a"\n"b"\nmsgstr "c"', "fr.po:3: an earlier entry"),
        ("fr", 'msgctxt "x"\nmsgid "a"\nmsgstr "b"\n\n' * 2, "fr.po:6: an earlier entry"),
        ("French", "", "two small letters"),
        ("en", "", "English"),
    ],
)
def test_a_file_that_is_no_catalogue_is_named(name, content, cause):
    with pytest.raises(UserError, match=cause):
        compile_languages({f"{PLACE}/{name}.po": content.encode()})


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_words_may_be_saved_as_any_editor_saves_them(encoding):
    def saved(text):
        return text.replace("\n", "\r\n").encode(encoding)

    path = f"{PLACE}/pl.po"
    assert compile_languages({path: saved(POLISH)}) == compile_languages({path: POLISH.encode()})
    assert for_the_board("games/pig/help.txt", saved("Olé\nZoë\n")) == "Olé\nZoë\n".encode()


def test_signs_and_accents_may_be_typed_as_any_editor_types_them():
    def compiled(words):
        return compile_languages({f"{PLACE}/pl.po": POLISH.replace("léger", words).encode()})

    assert compiled("«l\u2019e\u0301te\u0301»\u202f!\u2026") == compiled(r"\"l'été\" !...")


def test_the_simulator_reads_a_text_file_as_the_build_would(tmp_path):
    page = "\ufeffZoe\u0308\r\n/lib/art/dice 1\r\n{}\r\n\r\n"
    firmware = checkout(tmp_path, 'listed("games.pig")', {"games/pig/help.txt": page.format("Roll").encode()})
    with Simulator(firmware=firmware, language="de", expect_faults=True) as device:
        open_card(device, "Pig")
        choose(device, "How to play")
        assert device.text[:2] == ["Zoë", "Roll"], "a game with no catalogue stays English"
        (firmware / "games/pig/help.txt").write_bytes(page.format("Don\u2019t").encode())
        device.press("B")
        choose(device, "How to play")
        assert "games/pig/help.txt:3: the fonts lack the character in column 4" in device.console


def test_the_simulator_does_not_start_with_a_faulty_catalogue(tmp_path):
    firmware = checkout(tmp_path, files={f"{PLACE}/br.po": b'msgid "{name} wins!"\nmsgstr "{anv}"'})
    with pytest.raises(UserError, match=r"br\.po:1: .*placeholders"):
        Simulator(firmware=firmware)


def test_a_new_language_is_one_file_and_a_restart_takes_up_an_edit(tmp_path, source):
    firmware = checkout(tmp_path)
    assert len(languages.untranslated(languages.update("br", source, firmware), source)) == len(source)
    file = firmware / PLACE / "br.po"
    with Simulator(firmware=firmware, language="br") as device:
        assert "Settings" in device.text
        file.write_text(
            file.read_text().replace('"Settings"\nmsgstr ""', '"Settings"\nmsgstr "Réglages"'), "utf-8"
        )
        languages.update("br", source, firmware)
        device.power_cycle()
        assert "Réglages" in device.text and "Results" in device.text


def test_the_desktops_constants_are_the_firmwares():
    names = [name for name in vars(translations) if name.isupper()]
    assert len(names) == 6
    assert [getattr(translations, name) for name in names] == [getattr(lib.languages, name) for name in names]
