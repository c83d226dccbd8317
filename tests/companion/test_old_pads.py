"""Pads of formats 1 and 2. old_pads.json has entries that those releases wrote, and what they showed."""

import json
import struct
from pathlib import Path

import pytest

from at_the_table import games_and_wins, pad, people, results
from games.companion.old_formats.pads import OldPad
from games.companion.pad.pad import Pad, fresh
from games.companion.pad.scoring.events import SCORE, event
from games.companion.pad.scoring.rules import DARTS, STRAIGHT_OUT, Rules
from games.companion.pad.scoring.sheet import BLANK
from handheld import saved, says
from lib.results.result import LOWEST_WINS, Result
from pocket_garden.records import parse_record
from pocket_garden.records.score_sheet import to_text
from workshop.steps import choose, move_to, open_card, selected_row
from workshop.tour.companion import finish, pick, score

SAMPLES = json.loads(Path(__file__).with_name("old_pads.json").read_text())


def entries(sample):
    return {key: bytes.fromhex(value) for key, value in sample["entries"].items()}


class Entries(dict):
    def read(self, key, parse):
        return parse(self.get(key, b""))


def assert_same_figures(sheet, sample):
    seats = range(len(sheet.cells))
    rows = [[sheet.round_of(row)] + [sheet.cell(seat, row) for seat in seats] for row in range(sheet.rows())]
    wanted = [[BLANK if cell is None else cell for cell in row] for row in sample["rows"]]
    assert rows == [row for row in wanted if set(row[1:]) != {BLANK}]
    assert (sheet.starts, sheet.totals) == (sample["start"], sample["totals"])
    assert sheet.playing == list(range(sample["players"]))


def as_kept(sample):
    result = Result(
        "pad", sample["totals"][: sample["players"]], b"\1", sample["name"], LOWEST_WINS * sample["lowest"]
    )
    kept = {key.replace("pad", "kept-pad-0"): value for key, value in entries(sample).items()}
    kept["kept-pad-0"] = bytes(4) + kept["kept-pad-0"]
    return kept | {"history": b"\3pad" + struct.pack("<I", 1), "history-pad-0": result.pack()} | people("Ada")


@pytest.mark.parametrize("name", SAMPLES)
def test_one_in_play_opens_with_its_figures_and_dice(switch_on, name):
    sample = SAMPLES[name]
    device = switch_on(entries(sample) | {"recent": b"pad", "pad-undo": b"\0\0\0\0"})
    device.press("A")
    new = pad(device)
    assert device.screen.startswith("pad-") and not [key for key in saved(device) if key.startswith("pad")]
    assert_same_figures(new.sheet, sample)
    assert (new.tray.faces, new.tray.held) == (sample["faces"], sample["held"])
    if new.sheet.is_over:
        assert new.winners() == sample["winners"]
    elif new.rules.name != "Farkle":
        assert not sample["over"] and new.seat == sample["seat"]
        assert new.sheet.dealer == sample["dealer"] or not new.rules.deals


@pytest.mark.parametrize("name", [name for name in SAMPLES if name.startswith("2")])
def test_a_kept_one_opens_with_its_figures_and_its_recorded_winner(switch_on, name):
    sample = SAMPLES[name]
    device = switch_on(as_kept(sample))
    open_card(device, "Results")
    device.press("A SELECT")
    assert device.screen == "pad-history"
    assert_same_figures(device.app.screen.game.sheet, sample)
    assert device.app.screen.game.winners() == sample["winners"] == results(device)[0].winners
    device.press("SELECT")
    assert device.screen == "result" and results(device)[0].winners == sample["winners"]


@pytest.mark.parametrize("is_kept", [False, True])
@pytest.mark.parametrize("name", SAMPLES)
def test_its_record_scores_the_same(name, is_kept):
    store = Entries(entries(SAMPLES[name]))
    new = OldPad(store, "pad", store["pad"]).as_today(is_kept)
    state = parse_record(to_text(Pad(*new).sheet, []).encode()).state
    assert (state.scores(), state.winners()) == (SAMPLES[name]["totals"], Pad(*new).sheet.winners)


def test_correcting_a_kept_one_moves_it_to_the_new_format(switch_on):
    sample = SAMPLES["2: more leaves than are kept"]
    device = switch_on(as_kept(sample))
    open_card(device, "Results")
    device.press("A SELECT DOWN A DOWN A SELECT")
    assert sum(results(device)[0].scores) == sum(sample["totals"]) - 1
    assert [key for key in saved(device) if key.startswith("kept") and "sheet-0-leaf" not in key] == [
        "kept-sheet-0"
    ]


def test_darts_stay_straight_out_and_a_game_is_played_on_to_its_end(switch_on):
    device = switch_on(entries(SAMPLES["2: Darts 301 2, in play"]) | people("Ada") | {"recent": b"pad"})
    open_card(device, "Dice")
    pick(device, "Scores")
    old = pad(device)
    assert (old.rules.kind, old.rules.options) == (DARTS, STRAIGHT_OUT)
    left = old.sheet.totals[old.seat]
    device.press(score(left - 101, 0, 0, 100, 0, 0, 1))
    finish(device)
    assert results(device)[0].winners == [old.seat] and games_and_wins(device, 1)[0] == 1


def test_one_that_was_taken_off_continue_is_not_replaced_unasked(switch_on):
    device = switch_on(entries(SAMPLES["1: short"]))
    open_card(device, "Dice")
    pick(device, "New game")
    choose(device, "New game")
    assert says(device, "gone for good")


def test_favourites_own_rules_and_the_last_set_up_come_along(switch_on):
    own = struct.pack("<12sii4B8s", b"Own rules   ", 20, 70, 0, 1, 0, 0, bytes(8))
    d20 = bytes((0, 0, 0, 0, 0, 1, 0, 256 - 3))
    device = switch_on({"pad-own": own, "pad-setup": b"\5" + own, "pad-favourites": d20 * 6})
    device.press("DOWN A DOWN")
    assert "d20-3" in device.text
    device.press("B SELECT DOWN A DOWN")
    assert selected_row(device) == ("Game", "Own rules")
    move_to(device, "Players")
    assert selected_row(device)[1] == "5"
    choose(device, "New game")
    assert (pad(device).totals(), pad(device).rules.target) == ([20] * 5, 70)


def test_any_changed_byte_is_refused_or_harmless():
    for name in ("1: short", "2: Farkle 7, in play", "2: darts with wild visits"):
        data = entries(SAMPLES[name])["pad"]
        for at in range(len(data)):
            for byte in (0, 1, 7, 100, 255):
                try:
                    new = OldPad(Entries(), "pad", data[:at] + bytes([byte]) + data[at + 1 :]).as_today(False)
                except ValueError:
                    continue
                assert Pad(*new).pack() == new[0]


def test_an_ending_that_1_2_had_marked_as_seen_opens_and_b_takes_nothing_back(switch_on):
    ended = fresh(Rules("Own", target=10), 1)
    ended.add(event(SCORE, 0, 12))
    ended.page = "result"
    data = bytearray(ended.pack())
    data[7] |= 2
    device = switch_on({"sheet": bytes(data), "recent": b"pad"})
    device.press("A B")
    assert (device.screen, pad(device).totals()) == ("pad-result", [12])
