"""`pocket-garden replay`: what it prints for good records, however they are saved, and for bad ones."""

import codecs
import json
from pathlib import Path

import pytest

from pocket_garden.cli import main
from pocket_garden.records import RecordError, parse_record

SAMPLES = Path(__file__).parent / "samples"
FLOWER = (SAMPLES / "flower-solo.txt").read_text()
OUCH = (SAMPLES / "ouch-gentle.txt").read_text()


def replay(capsys, *words):
    status = main(["replay", *map(str, words)])
    return status, *capsys.readouterr()


def test_json_has_a_line_for_each_file_and_goes_on_after_a_bad_one(tmp_path, capsys):
    bad = tmp_path / "bad.txt"
    bad.write_text("# a comment\n\ngame ouch\nplayers 9\n")
    files = SAMPLES / "flower-solo.txt", bad, tmp_path / "none.txt", SAMPLES / "ouch-gentle.txt"
    status, out, err = replay(capsys, "--json", *files)
    flower, refused, missing, ouch = map(json.loads, out.splitlines())
    assert status == 1
    assert flower == {"game": "flower-shower", "over": True, "scores": [55], "winners": [1]}
    assert ouch == {"game": "ouch", "over": False, "scores": [4, 1], "winners": []}
    assert (refused["line"], missing["line"]) == (4, 0)
    assert err.splitlines() == [f"{bad}:4: {refused['error']}", f"{files[2]}:0: {missing['error']}"]


def test_the_tables(capsys, monkeypatch):
    monkeypatch.chdir(SAMPLES)
    assert replay(capsys, "flower-solo.txt", "ouch-gentle.txt") == (
        0,
        """\
flower-solo.txt
Flower Shower  Seat 1
Flowers            15
Clover             36
Cacti              -7
Stalks             11
---------------------
Total              55
Rating 3 of 5: You're stopping to smell the roses.

ouch-gentle.txt
Ouch!          Seat 1  Seat 2
Flowers             4       1
Bouquets            0       0
Most red            0       0
-----------------------------
Total               4       1
Unfinished: waiting for a deal into place 2.
""",
        "",
    )


def test_a_shared_win_names_every_winner(tmp_path, capsys):
    places = ["1.1", "1.2", "1.3", *["clover", "cacti"] * 3]
    turns = "".join("roll 1 1 1 1\n" + f"write {place}\n" * 3 for place in places)
    file = tmp_path / "tie.txt"
    file.write_text("game flower-shower\nplayers 3\ngarden own\nsection nudge 1x2 1x2 1x2\n" + turns)
    assert replay(capsys, file)[1].endswith("Seats 1, 2 and 3 share the win.\n")


@pytest.mark.parametrize(("extra", "status"), [(0, 0), (1, 1)])
def test_the_limit_is_one_mib(tmp_path, capsys, extra, status):
    file = tmp_path / "long.txt"
    file.write_bytes(OUCH.encode().ljust(2**20 + extra))
    code, _, err = replay(capsys, file)
    assert (code, ":0: the file is larger than 1 MiB" in err) == (status, bool(status))


SAVED_AS = {
    "upper case": lambda text: text.upper().encode(),
    "CR LF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "line separators": lambda text: text.replace("\n", "\u2028").encode(),
    "blank lines, no last end": lambda text: text.replace("\n", "\n \t\n").strip().encode(),
    "a spreadsheet": lambda text: text.replace(" ", ";").replace("\n", ",,\n").encode(),
    "odd spaces": lambda text: text.replace(" ", "\xa0\t\u202f").encode(),
    "loose signs": lambda text: text.replace("1x", "1 x ").replace(" -1", " - 1").encode(),
    "UTF-8 with a BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16 LE": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "minus sign": lambda text: text.replace("-", "\u2212").encode(),
    "Windows-1252": lambda text: text.translate({45: "\u2013", 120: "\xd7", 32: "\xa0"}).encode("cp1252"),
    "UTF-8 that is Windows-1252 too": lambda text: f"# ½ °\n{text}\x1a".replace("x", "\xd7").encode(),
    "a misleading comment": lambda text: f"# coding: cp1252\n{text}".replace("x", "\xd7").encode(),
}


@pytest.mark.parametrize("text", [FLOWER, OUCH], ids=["flower", "ouch"])
@pytest.mark.parametrize("way", SAVED_AS)
def test_a_record_reads_the_same_however_it_is_saved(way, text):
    assert parse_record(SAVED_AS[way](text)).log == parse_record(text.encode()).log


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "holds no record"),
        (b"# only this\n", "holds no record"),
        (OUCH.encode("utf-16-le"), "NUL bytes"),
        (OUCH.encode("utf-16")[:-1], "NUL bytes"),
        (b"# \x81\n" + OUCH.encode(), "not in UTF-8, UTF-16 or Windows-1252"),
        (b"{\\rtf1 game ouch}", "rich text"),
        (b"players 2", "needs a 'game' line"),
        (b"game ouch", "needs a 'players' line"),
        (b"game flower-shower\nplayers 1", "needs a 'garden' line"),
    ],
)
def test_faults_of_the_whole_file_are_on_line_0(data, cause):
    with pytest.raises(RecordError, match=cause) as caught:
        parse_record(data)
    assert caught.value.line == 0


A = "game flower-shower/players 2/garden A/"
SOLO = "players 1/garden own/game flower-shower/section nudge 1x2 1x2 1x2/"
WON = "roll 1 1/write 1.1/roll 1 1/write 1.2/roll 1 1/write 1.3/"
TWO = SOLO.replace("players 1", "players 2")
BOTH_WON = "".join(f"roll 1 1 1/write 1.{row}/write 1.{row}/" for row in (1, 2, 3))
DEALT = "game ouch/players 2/deal red 1/" + "deal blue 3/" * 5

# Lines are divided by slashes here, and the last is the one at fault.
BAD = {
    "players 2/game chess": "the game must be flower-shower, ouch or score-sheet, not 'chess'",
    "game ouch/plyers 2": "'plyers' is not a header line or an event",
    "game ouch/deal red 1": "needs a 'players' line",
    "game ouch/players 1": "from 2 to 5, not '1'",
    "game ouch/players " + "9" * 5000: "from 2 to 5, not '999999999999999999999999...'",
    "game ouch/players \u0663": "from 2 to 5",
    "game ouch/players 2/players 2": "already, on line 2",
    "game ouch/players 2/garden A": "Ouch! has no 'garden' line",
    "game ouch/players 2/rules": "takes gentle, fennec-risk or both",
    "game ouch/players 2/rules harsh": "not 'harsh'",
    "game ouch/players 2/deal red 1/rules gentle": "must come before the first event",
    "game ouch/players 2/rules gentle/deal red 1": "a gentle game has no red cards",
    "game flower-shower/players 1/garden C": "A, B or own, not 'C'",
    "game flower-shower/players 1/garden own": "needs a section",
    A + "stalks 20 36": "belongs with 'garden own'",
    A + "pick 1 top": "an event of Flower Shower must be",
    A + "write 1.1": "turn 1 must start with a roll",
    A + "roll 1 2": "takes 3 faces",
    A + "roll 1 2 7": "from 1 to 6, not '7'",
    A + "roll 1 2 3/write 1.1/roll 1 2 3": "seat 2 must write before the next roll",
    A + "roll 1 2 3/reroll dark 1/reroll light 1": "rerolled in this turn already",
    A + "roll 1 2 3/write 1.1/reroll light 1": "seat 1 has written already",
    A + "roll 1 2 3/write": "takes section.row",
    A + "roll 1 2 3/write 1.4": "not '1.4'",
    A + "roll 1 2 3/write cross": "this garden has no stalks",
    A + "roll 1 2 3/write 1.1 1": "a bonus must be",
    A + "roll 1 2 3/write 1.1 ignore": "not 'ignore'",
    A + "roll 1 2 3/write 1.1 +1 -1": "nudge bonus only once",
    A + "roll 1 2 3/write 1.1 ignore dark ignore dark": "ignore bonus only once",
    A + "roll 1 2 3/write 1.1/bonus-reroll 2": "seat 2 has not won the reroll bonus",
    SOLO + "roll 1 1/write 2.1": "no section 2",
    SOLO + WON + "roll 1 1/write 1.2": "seat 1 has no empty droplet left in 1.2",
    SOLO + WON + "roll 1 1/write cacti +1 ignore dark": "has not won the ignore bonus",
    SOLO + WON + "roll 1 1/write cacti +1/roll 1 1/write cacti -1": "used its nudge bonus already",
    SOLO + "roll 1 1/reroll dark 2/write cacti/" * 3 + "roll 1 1/reroll dark 2": "all 3 rerolls",
    TWO + BOTH_WON + "roll 1 1 1/write cacti +1": "seat 2 is the active seat",
    FLOWER.replace("\n", "/") + "roll 1 1": "the game is over",
    "game ouch/players 2/pick 1 top": "the game waits for a deal into place 1",
    "game ouch/players 2/" + "deal red 1/" * 3 + "deal red 1": "the deck has no red 1 left",
    DEALT + "deal red 1": "waits for seat 1's pick",
    DEALT + "pass": "only a fennec's extra flip",
    DEALT + "pick 7 top": "from 1 to 6",
    DEALT + "pick 1 up": "top, right, bottom or left, not 'up'",
    DEALT + "pick 1 top/flip top left": "a red 1 has 1 thorny edge, not 2",
    DEALT + "pick 1 top/flip top snake": "only a card with 3 flowers",
    DEALT + "pick 2 top/flip top top left": "named twice",
    DEALT + "pick 2 top/flip snake top right left": "then at most one animal",
    DEALT + "pick 2 top/flip top right left snake/deal red 1/pick 3 top/flip top right left snake": (
        "every blue snake in the deck has been flipped"
    ),
    DEALT + "pick 2 top/flip top right left/deal red 1/pick 3 top/flip top right left/deal red 1/"
    "pick 4 top/flip top right left/deal red 2/pick 5 top/flip top right left": "every plain blue 3",
    DEALT + "pick 2 top/flip right bottom left fennec/deal red 1/pick 1 top/flip top/discard red 1": (
        "seat 1 holds no red 1"
    ),
}


@pytest.mark.parametrize("record", BAD, ids=BAD.values())
def test_a_bad_line_gets_its_number_and_cause(record):
    with pytest.raises(RecordError) as caught:
        parse_record(record.replace("/", "\r\n").encode())
    assert BAD[record] in caught.value.cause
    assert caught.value.line == record.count("/") + 1


def test_a_header_alone_is_a_record():
    record = parse_record(b"garden b\nplayers 4\ngame flower-shower")
    assert (record.over, record.state.scores()) == (False, [0] * 4)
