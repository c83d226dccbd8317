"""Words that no walk is sure to meet must fit too."""

import re
from collections import defaultdict
from functools import cache
from random import Random

import pytest

from games.ouch.rules import GENTLE, Ouch
from lib.match import HINTED, Match, new_log
from lib.play.starting import MOST_SHELVED
from pocket_garden.saves import write_save
from pocket_garden.translations.catalogue import catalogues, forms, language_codes, po_files
from random_play import choose as choose_action
from workshop.proofreading import Proofreader
from workshop.steps import choose, go_home, new_game, no_picture, open_card, page_through_help, set_players

in_every_language = pytest.mark.parametrize("code", language_codes())
LEGEND, NOTE = 32, 31
ROOM = {  # by the end of a file's path: the letters of each part of a line, between the bars
    "stickers.txt": (20, 24),
    "reactions.txt": (6, *[16] * 6),
    "tips.txt": (NOTE,),
    "games/ouch/bot/hint.py": (28,),
    "games/ouch/views/flip_view.py": (10, 10),
    "games/ouch/views/sequel.py": (10, 10),
    "games/ouch/views/scoring.py": (10, 10),
    "games/ouch/views/table_view.py": (10,),
    "lib/saves/losses.py": (25,),
}
WRAPPED = ("help.txt", "gardens.txt", "games/flower_shower/ending/scoring.py")
LONGEST = {"name": "Wolfgang", "game": "Flower Shower", "what": "10 in row 1"}


def filled(words):
    return re.sub(r"\{(\w+)[^}]*\}", lambda found: LONGEST.get(found[1], "10"), words)


@pytest.mark.parametrize("code", language_codes()[1:])
def test_what_is_one_line_in_english_is_one_line_in_translation(code):
    too_long, checked = [], defaultdict(int)
    for message in catalogues(po_files())[code]:
        english, words = (filled(forms(each)[-1]).split("|") for each in (message.id, message.string))
        paths = [path for path, _ in message.locations if path.startswith(("games/", "lib/"))]
        if end := next((end for end in ROOM if any(path.endswith(end) for path in paths)), None):
            room = ROOM[end]
        elif len(english[0]) <= LEGEND and any(not path.endswith(WRAPPED) for path in paths):
            room = [LEGEND if "[" in english[0] else max(NOTE, len(english[0]))] * len(english)
        else:
            continue
        checked[end] += 1
        too_long += [part for part, most in zip(words, room, strict=False) if len(part) > most]
    assert too_long == []
    assert set(checked) == {None, *ROOM}


@in_every_language
def test_every_page_of_help(firmware, code):
    found, files = {}, sorted(firmware.glob("games/**/help.txt"))
    with Proofreader(found, firmware, code) as device:
        for file in files:
            if file.parent.name != "pig":  # it has no catalogue
                path = "/" + file.relative_to(firmware).as_posix()
                device.app.push(device.modules["lib.screens.routes"].help_pages, path)
                device.settle()
                assert device.screen == "help"
                page_through_help(device, no_picture, "")
    assert found == {} and len(files) > 4


@cache
def ouch_with_winners(count, options):
    """Of five people, who have all had hints, and with a score of two figures."""
    random = Random(1)
    while True:
        match = Match(Ouch, new_log(bytes(5), bytes((options,)), HINTED))
        while match.state.actions():
            match.play(choose_action(match.state, random))
        if len(match.state.winners()) == count and max(match.state.scores()) > 9:
            return bytes(match.log)


@in_every_language
@pytest.mark.parametrize(("winners", "options"), [(1, GENTLE), (1, 0), (2, 0), (3, 0)])
def test_a_shared_win_with_hints(firmware, tmp_path, code, winners, options):
    found = {}
    write_save(tmp_path, {"ouch": ouch_with_winners(winners, options), "recent": b"ouch"})
    with Proofreader(found, firmware, code, drive=tmp_path) as device:
        device.press("A A")
        assert device.screen == "ouch-scores" and any("hints" in text for text in device.english)
    assert found == {}


@in_every_language
def test_a_full_shelf_names_five_people(firmware, code):
    found = {}
    with Proofreader(found, firmware, code) as device:
        for _ in range(MOST_SHELVED + 1):
            open_card(device, "Ouch!")
            set_players(device, 5)
            new_game(device)
            device.press("A A")
            go_home(device)
        open_card(device, "Ouch!")
        choose(device, "New game")
        assert "Make room?" in device.english
    assert found == {}
