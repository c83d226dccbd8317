"""The rules of a score sheet, given as records, and their properties."""

import random
from collections import Counter
from itertools import combinations_with_replacement, product

import pytest

from games.companion.pad.pad import Pad, fresh
from games.companion.pad.scoring import darts, events, farkle, five_dice
from games.companion.pad.scoring.events import BOX, CORRECT, SCORE, event
from games.companion.pad.scoring.presets import PRESETS
from games.companion.pad.scoring.refusals import why_not
from games.companion.pad.scoring.rules import DARTS, FARKLE, FIVE_DICE, HEARTS
from games.companion.pad.scoring.sheet import Sheet
from games.companion.pad.scoring.way_out import way_out
from pocket_garden.records import RecordError, parse_record
from pocket_garden.records.score_sheet import to_text

RULES = {rules.name: rules for rules, _, _ in PRESETS}


def play(rules, players, text):
    """Lines end at a slash, and a bare "2 40" is a score."""
    lines = [f"score {line}" if line.strip()[:1].isdigit() else line for line in text.split("/")]
    return parse_record(
        "\n".join(["game score-sheet", f"rules {rules}", f"players {players}", *lines]).encode()
    ).state


EIGHT_HOLES = "1 4/2 5/3 3/" * 8
FULL_CARD = (
    "box 1 five-alike 66666/"
    + "".join(
        f"box 1 {box} {str(face) * 5}/"
        for face, box in enumerate(["ones", "twos", "threes", "fours", "fives", "sixes"], 1)
    )
    + "".join(
        f"box 1 {box} 66666/"
        for box in ["three-alike", "four-alike", "full-house", "small-straight", "large-straight", "chance"]
    )
)


@pytest.mark.parametrize(
    ("rules", "players", "text", "scores", "winners"),
    [
        ("rummy-500", 2, "1 480/2 470/2 40", [480, 510], []),
        ("rummy-500", 2, "1 480/2 470/2 40/1 60", [540, 510], [1]),
        ("rummy-500", 3, "1 600/2 1/leave 1/3 2", [600, 1, 2], []),
        ("rummy-500", 2, "1 400/2 0/1 50/2 499/correct 1 1 500", [500, 0], [1]),
        ("rummy-500", 2, "1 400/2 0/1 50/2 499/correct 1 1 500/play-on", [550, 499], [1]),
        ("rummy-500", 2, "1 500/2 0/correct 1 1 50", [50, 0], []),
        ("rummy-500", 3, "1 500/2 500/3 500", [500] * 3, [1, 2, 3]),
        ("rummy-500", 3, "1 500/2 500/3 500/play-on/1 5/2 9", [505, 509, 500], []),
        ("rummy-500", 3, "1 500/2 500/3 500/play-on/1 -30/2 -20/3 -25", [470, 480, 475], [2]),
        ("golf", 3, EIGHT_HOLES + "1 4/2 5/leave 3", [36, 45, 24], [1]),
        ("golf", 3, "leave 1/" + "2 5/3 6/" * 9, [0, 45, 54], [2]),
        ("golf", 2, "1 4/2 5/" * 8 + "join/1 4/2 5/3 1", [36, 45, 41], [1]),
        ("golf", 2, "1 4/leave 2/1 4/come-back 2/2 5/1 4/finish", [12, 5], [2]),
        ("hearts", 4, "finish", [0] * 4, []),
        ("hearts", 4, "moon 2/" * 4, [104, 0, 104, 104], [2]),
        ("any", 2, "2 5/2 6/2 -1/finish", [0, 10], [2]),
        ("any", 4, "teams 2/1 5/2 6/join/finish", [5, 6], [2]),
        ("any", 2, "start 20/target -5/1 -25/2 -3", [-5, 17], [2]),
        ("darts-301", 2, "1 180/2 180/1 120/2 121/correct 1 2 121", [0, 121], [1]),
        ("darts-301", 2, "options straight-out/1 180/2 180/1 120/2 121/correct 1 2 121", [0, 121], [1]),
        ("darts-301", 2, "1 180/2 180/1 100/2 120/1 21", [0, 121], [1]),
        ("darts-301", 2, "1 180/2 180/1 100/2 120/1 21/correct 1 3 22", [21, 121], []),
        ("darts-301", 2, "options straight-out/1 180/2 180/1 100/2 120/1 21/correct 1 3 22", [21, 1], []),
        ("darts-301", 1, "1 121/1 180", [180], []),
        ("darts-301", 1, "1 142/1 159", [159], []),
        ("darts-301", 1, "1 131/1 170", [0], [1]),
        ("darts-301", 1, "options straight-out/1 121/1 180", [0], [1]),
        ("farkle", 1, "bank 1 111", [1000], []),
        ("farkle", 1, "bank 1 1 1 1", [300], []),
        ("farkle", 1, "bank 1 111 555 123456 5", [3050], []),
        ("farkle", 1, "options opening-500/1 450/1 500/1 50", [550], []),
        ("farkle", 2, "1 5000/2 5000/1 4950/2 5000", [9950, 10000], []),
        ("farkle", 2, "1 5000/2 5000/1 4950/2 5000/1 100", [10050, 10000], [1]),
        ("farkle", 3, "1 0/2 10000/3 0/1 0", [0, 10000, 0], [2]),
        ("farkle", 3, "1 0/2 10000/leave 2/3 50/1 0", [0, 10000, 50], []),
        ("farkle", 2, "1 10000/2 10000/play-on/1 0/2 50", [10000, 10050], [2]),
        ("five-dice", 1, FULL_CARD, [1575], [1]),
        ("five-dice", 1, FULL_CARD + "play-on/box 1 chance 12345", [1590], [1]),
        ("five-dice", 1, "box 1 five-alike 12345/box 1 twos 22222/box 1 large-straight 22222", [50], []),
        ("five-dice", 1, "box 1 full-house 44444/box 1 small-straight 65431", [30], []),
        (
            "five-dice",
            1,
            "box 1 sixes 66661/box 1 fives 55551/box 1 fours 44441/box 1 threes 31111",
            [98],
            [],
        ),
        ("five-dice", 1, "box 1 five-alike 33333/box 1 threes 33333/correct 1 1 0", [15], []),
    ],
)
def test_totals_and_winners(rules, players, text, scores, winners):
    state = play(rules, players, text)
    assert (state.scores(), [seat + 1 for seat in state.winners()]) == (scores, winners)
    assert state.sheet.is_over == (bool(winners) or text == "finish")


@pytest.mark.parametrize(
    ("rules", "text", "cause"),
    [
        ("rummy-500", "1 5/1 5", "round 1 is not complete"),
        ("rummy-500", "leave 1/1 5", "has left"),
        ("rummy-500", "leave 1/leave 2", "last seat"),
        ("rummy-500", "1 500/2 0/leave 1", "game is over"),
        ("rummy-500", "play-on", "has not ended"),
        ("rummy-500", "1 5/finish/play-on", "for good"),
        ("rummy-500", "correct 1 1 5", "nothing is written"),
        ("rummy-500", "bank 1 111", "for Farkle"),
        ("rummy-500", "box 1 ones 11111", "no boxes"),
        ("rummy-500", "moon 1", "whole hand"),
        ("rummy-500", "options straight-out", "no option of rummy-500"),
        ("rummy-500", "3 5", "from 1 to 2"),
        ("rummy-500", "1 1,000", "takes a seat and its points"),
        ("rummy-500", "1 1.000", "whole number"),
        ("darts-301", "1 300", "no three darts score 300"),
        ("darts-301", "1 -20", "no three darts score -20"),
        ("darts-301", "1 179", "no three darts"),
        ("darts-301", "1 60/correct 1 1 163", "no three darts"),
        ("darts-301", "1 180/2 0/1 121/play-on", "for good"),
        ("farkle", "bank 1 1112", "must score"),
        ("farkle", "bank 1 1111 555", "a roll of 2"),
        ("farkle", "2 0/1 10000/1 50", "no turn left"),
        ("five-dice", "1 20", "into boxes"),
        ("five-dice", "box 1 ones 11123/box 2 ones 11123/box 1 ones 11123", "filled"),
        ("five-dice", "box 1 five-alike 22222/box 2 ones 11123/box 1 chance 22222", "elsewhere"),
        ("five-dice", "box 1 twos 22213/correct 1 1 7", "cannot hold 7"),
        ("five-dice", "box 1 ones 11170", "from 1 to 6"),
    ],
)
def test_what_is_refused(rules, text, cause):
    with pytest.raises(RecordError, match=cause) as refusal:
        play(rules, 2, text)
    assert refusal.value.line == 4 + text.count("/")


def test_the_rolls_that_fit_each_box():
    rolls = [five_dice.faces_of(number) for number in range(five_dice.ROLLS)]
    fitting = [sum(five_dice.fits(box, faces) for faces in rolls) for box in range(6, 13)]
    assert fitting == [1656, 156, 300, 1200, 240, 6, 7776]
    assert [five_dice.number_of(faces) for faces in rolls] == list(range(7776))


def test_farkle_dice():
    assert sum(not farkle.can_score(list(roll)) for roll in product(range(1, 7), repeat=6)) == 1080
    wanted = {
        "1": 100,
        "15": 150,
        "2": 0,
        "12": 0,
        "222": 200,
        "2222": 1000,
        "1111": 1100,
        "11111": 2000,
        "22225": 1050,
    }
    wanted |= {"444444": 3000, "223344": 1500, "222233": 1500, "111155": 1500, "222333": 2500, "22233": 0}
    assert {dice: farkle.worth([int(face) for face in dice]) for dice in wanted} == wanted


@pytest.mark.parametrize("is_double_out", [True, False])
def test_every_way_out_is_possible_and_as_short_as_any(is_double_out):
    beds = {
        f"{ring}{number}": times * number
        for ring, times in (("", 1), ("D", 2), ("T", 3))
        for number in range(1, 21)
    }
    beds |= {"25": 25, "Bull": 50}
    last = {points for bed, points in beds.items() if bed[0] in "DB" or not is_double_out}
    fewest = {}
    for count in (2, 1, 0):
        for before in combinations_with_replacement(set(beds.values()), count):
            fewest |= {sum(before) + points: count + 1 for points in last}
    for left in range(1, 200):
        way = way_out(left, is_double_out)
        assert len(way) == fewest.get(left, 0), left
        assert not way or (
            sum(beds[bed] for bed in way) == left and (way[-1][0] in "DB" or not is_double_out)
        )
    assert is_double_out or [points for points in range(1, 181) if darts.is_visit(points)] == sorted(fewest)


def any_turn(chance, sheet, seat):
    kind = sheet.rules.kind
    if kind == FIVE_DICE:
        faces = chance.choice([chance.choices(range(1, 7), k=5), [chance.randint(1, 6)] * 5])
        return event(BOX + chance.choice(sheet.cards[seat].open_to(faces)), seat, five_dice.number_of(faces))
    if kind == DARTS:
        return event(SCORE, seat, chance.choice([chance.randint(0, 160), min(160, sheet.totals[seat])]))
    return event(SCORE, seat, chance.randint(0, {FARKLE: 3000, HEARTS: 26}.get(kind, 120)))


def any_game(chance, rules, extras=()):
    """Yields the pad after each event."""
    pad = fresh(rules, chance.randint(2, 5))
    for _ in range(110):
        seat = chance.randrange(len(pad.sheet.cells))
        if chance.random() > 0.15 or not extras:
            written = any_turn(chance, pad.sheet, seat)
        else:
            kind = chance.choice(extras)
            value = (
                pad.sheet.written if kind == events.PLAY_ON else chance.randint(0, 5) * 20 * (kind == CORRECT)
            )
            written = event(
                kind,
                seat * (kind not in (events.PLAY_ON, events.JOIN)),
                value,
                chance.randrange(4) * (kind == CORRECT),
            )
        if not pad.add(written):
            yield pad


def outcome(sheet):
    return sheet.totals, sheet.is_over, sheet.winners


def written_out(rules, people, log):
    """As far as the game allows."""
    sheet = Sheet(rules, people)
    for written in log:
        if not sheet.is_over:
            sheet.add(written)
    return sheet


ALL = (CORRECT, events.LEAVE, events.COME_BACK, events.JOIN, events.PLAY_ON, events.MOON, events.DEAL)


@pytest.mark.parametrize("name", [name for name, rules in RULES.items() if rules.kind not in (DARTS, FARKLE)])
def test_the_order_within_a_round_never_matters(name):
    for seed in range(30):
        chance, rules = random.Random(seed), RULES[name]
        one, other = Sheet(rules, 4), Sheet(rules, 4)
        while not one.is_over and one.open_row() < 20:
            turns = [any_turn(chance, one, seat) for seat in range(4)]
            for sheet in (one, other):
                for turn in chance.sample(turns, 4):
                    assert not why_not(sheet, turn)
                    sheet.add(turn)
            assert (outcome(one), one.cells, one.dealer) == (outcome(other), other.cells, other.dealer)


@pytest.mark.parametrize("name", [name for name, rules in RULES.items() if rules.kind != FIVE_DICE])
def test_correcting_a_cell_equals_having_written_it_rightly(name):
    changed_ends = Counter()
    for seed in range(60):
        chance = random.Random(seed)
        *_, pad = any_game(chance, RULES[name], (events.LEAVE, events.JOIN))
        log, was_over = list(events.unpack(pad.sheet.log)), pad.sheet.is_over
        at = chance.choice([at for at, written in enumerate(log) if written[0] == SCORE])
        seat, row = log[at][1], len(written_out(pad.rules, pad.sheet.set_up[0], log[:at]).cells[log[at][1]])
        log[at] = any_turn(chance, pad.sheet, seat)
        assert not pad.add(event(CORRECT, seat, log[at][2], row))
        rightly = written_out(pad.rules, pad.sheet.set_up[0], log)
        totals, *end = outcome(pad.sheet)
        assert (totals[: len(rightly.totals)], *end) == outcome(rightly)
        changed_ends[was_over, rightly.is_over] += 1
    assert changed_ends[True, False] or not (pad.rules.target or pad.rules.kind == DARTS)


@pytest.mark.parametrize("name", RULES)
def test_undo_then_redo_changes_nothing_and_nor_does_a_save_or_a_record(name):
    for seed in range(8):
        for pad in any_game(random.Random(seed), RULES[name], ALL):
            log, before, cells = pad.sheet.log[:], repr(outcome(pad.sheet)), repr(pad.sheet.cells)
            steps = min(3, len(list(events.unpack(log))))
            for _ in range(steps):
                pad.undo()
            for _ in range(steps):
                pad.redo()
            assert (pad.sheet.log, repr(outcome(pad.sheet)), repr(pad.sheet.cells), pad.undone) == (
                log,
                before,
                cells,
                [],
            )
        pad.page = pad.main_page()
        for again in (
            Pad(*pad.pieces()).sheet,
            parse_record(to_text(pad.sheet, []).encode()).state.sheet,
        ):
            assert (repr(outcome(again)), repr(again.cells)) == (before, cells)


@pytest.mark.parametrize(
    ("name", "players", "rounds"), [("Any game", 8, 72), ("Any game", 2, 288), ("Rummy 500", 8, 72)]
)
def test_a_long_game_keeps_its_totals_and_its_last_rounds(name, players, rounds):
    chance, pad, written = random.Random(1), fresh(RULES[name], players), [[] for _ in range(players)]
    for score in range(1500):
        seat, points = score % players, chance.randint(-9, 8)
        assert not pad.add(event(SCORE, seat, points)) and pad.sheet.size() <= 1900
        written[seat].append(points)
        assert pad.totals() == list(map(sum, written)) and pad.seat == (seat + 1) % players
        assert list(pad.sheet.cells[seat][-rounds:]) == written[seat][-rounds:]
        assert (pad.sheet.round_of(pad.sheet.open_row()), pad.sheet.dealer) == (
            1 + (score + 1) // players,
            (score + 1) // players % players,
        )
