"""Every text of Flower Shower against the width of its place, since the walks cannot meet them all."""

import re
import textwrap

import pytest

from games.flower_shower.ending.scoring import CATEGORIES, rating
from games.flower_shower.garden.store import OWN_NAMES
from games.flower_shower.trail.gardens import trail
from pocket_garden.drive.contents import firmware_files
from pocket_garden.translations.catalogue import catalogues, forms, language_codes, po_files
from workshop.languages import marked

FOLDER, NOTE, LEGEND = "games/flower_shower/", 31, 32
WIDEST = dict.fromkeys(("number", "count", "other", "total", "water", "fewest", "most", "turn"), 52)
WIDEST |= {"name": "Gwendoly", "points": -52, "score": -152, "odds": 17, "code": "2PET-A4M"}
WIDEST |= {"what": "12, 12, 12", "verb": ""}
RATINGS = {rating(score)[1] for score in range(100)}

# A file's texts, but for its legends, stand on a note line unless it is named here.
BY_FILE = {
    "teaching/tips.txt": 11,
    "teaching/lesson.txt": 26,
    "stickers.txt": 24,
    "ending/final_view.py": 20,
    "ending/outcome.py": 21,
    "ending/scores.py": 21,
}
NARROW = {
    3: ("max", "min"),
    6: ("par", "luck", "slips", "score", "start", "slip"),
    8: (*CATEGORIES, "Lesson", "You", "{number} of {count}", "turn {number}"),
    9: ("Bonus!",),
    10: ("rolls", "writes"),
    11: ("no slips", "Stalks yes", "Stalks  no", "Cost: {points}"),
    12: (
        *("Reroll light", "Reroll dark", "Bonus reroll", "Ignore light", "Ignore dark"),
        *("One more", "One less", "Don't use", "All sheets", "Hint"),
    ),
    13: (*(garden.name for garden in trail()), *OWN_NAMES, "House A", "House B", "Garden trail"),
    16: ("{name}, again", "{name}, hints"),
    20: ("Type the code", "Own gardens", "Was it luck?"),
    25: ("The dark die shows", "Light die of {name}"),
    26: ("{name} plays your dice", "{name}'s game", "{name}'s expected score", "How did it grow?"),
}
BY_TEXT = {english: width for width, texts in NARROW.items() for english in texts}
# Where a placeholder holds something else than usual.
VALUES = {
    "{name}: a can is out of reach": lambda say: {"name": say("Own 1")},
    "{name} plays your dice": lambda say: {"name": "Salbei"},  # a rival leaves room for its number
    "Turn {number}, dice: {what}": lambda say: {"what": "6, 6, 6, 6, ?"},
    "[A]next [B]back   {number}/{count}: turn {turn}": lambda say: {"number": 3, "count": 3},
    "{name}'s sheet: {count} point": lambda say: {"count": -152},
    "Better: {what}": lambda say: {"what": _longest(say, "ending/slips.py", ("{number}", "reroll", "the "))},
}


@pytest.fixture(scope="module")
def texts():
    """Each message, and its file."""
    places = [(each, path) for each in marked() for path, _ in each.locations]
    return [(each, path.removeprefix(FOLDER)) for each, path in places if path.startswith(FOLDER)]


@pytest.fixture(params=language_codes())
def say(request, texts):
    """Gives the longest form of a translation. `say.all` has each text's file, English and translation."""
    catalogue, found = catalogues(po_files()).get(request.param), []
    for each, path in texts:
        words = catalogue.get(each.id, each.context).string if catalogue else each.id
        found.append((path, forms(each.id)[0], max(forms(words), key=len)))

    def say(english):
        return next(words for _, other, words in found if other == english)

    say.all = found
    return say


def _longest(say, file, starts):
    found = [words for path, english, words in say.all if path == file and english.startswith(starts)]
    return max((words.format(**WIDEST) for words in found), key=len)


def _is_prose(path, english):
    return english in RATINGS or english.startswith(("Its best score", "The link is")) or path == "help.txt"


def test_each_line_fits_its_place(say):
    assert set(BY_TEXT) | set(VALUES) <= {english for _, english, _ in say.all}
    too_long = []
    for path, english, words in say.all:
        width = BY_TEXT.get(english) or (LEGEND if "[" in english else BY_FILE.get(path, NOTE))
        values = WIDEST | (VALUES[english](say) if english in VALUES else {})
        lines = [] if _is_prose(path, english) else words.format(**values).split("|")
        too_long += [(line, width) for line in lines if len(line) > width]
    assert too_long == []


def test_each_rating_fits_beside_the_table(say):
    for english in RATINGS:
        lines = textwrap.wrap(say(english), 13, break_long_words=False)
        assert len(lines) <= 4 and max(map(len, lines)) <= 13, lines


def test_the_legends_that_are_put_together_fit(say):
    for on_a in ("[A]roll", "[A]ready", "[A]write", "[A]scores"):
        assert len(say(on_a) + say("[B]undo") + say("[SELECT]more")) <= LEGEND
    for on_a in ("[A]slips", "[A]next", "[A]done"):
        assert len(" ".join([say(on_a), say("[B]back"), say("[^]player")])) <= LEGEND
    for verb in ("rank", "trail"):
        assert len(say("[A]{verb}[B]home").format(verb=say(verb)) + say("[SELECT]review")) <= LEGEND
    assert len(say("[<>]sheets")) <= NOTE - BY_FILE["ending/scores.py"]


def test_no_words_are_padded_by_a_format_since_the_board_would_count_their_bytes():
    sources = {
        path: text for path, text in firmware_files().items() if re.fullmatch(FOLDER + r".*\.py", path)
    }
    assert sources and not [path for path, text in sources.items() if re.search(rb"%-?\d+s", text)]
