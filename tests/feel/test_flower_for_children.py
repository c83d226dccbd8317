"""Flower Shower for a child who cannot yet add or read: the cans, the lit rows, the lesson and the cheers."""

import pytest

from games.flower_shower.garden import CACTI, CLOVER, Garden
from games.flower_shower.houses import HOUSE_A, HOUSE_B, NUDGE
from games.flower_shower.rules import FACE
from games.flower_shower.trail.gardens import trail_garden
from games.flower_shower.views import tiles
from handheld import rolled, saved, says, state
from lib.match import new_log
from lib.people.career import write_career
from lib.people.own import is_little, set_little
from lib.ui.colours import LIME, RED, RGB, WHITE
from pocket_garden.drive.contents import firmware_files
from pocket_garden.monkey.family import Entries
from pocket_garden.monkey.used_drive import LARGEST_GARDEN
from workshop.steps import choose, move_to, new_game, open_card, selected_row, set_to
from workshop.tour.family import finish

SMALL = bytes((NUDGE, 1, 5, 1, 7, 1, 8, 0, 0))
TWO = {"people": b"\1Ada     \2Ben     " + b"\0        " * 10}


def turns(*writes):
    """Of a solo game. Each write is a number and its line."""
    return b"".join(bytes((FACE + n // 2, FACE + n - n // 2, line)) for n, line in writes)


def pixels_of(device, colour, box):
    colours = device.image().convert("RGB").crop(box).getcolors()
    wanted = [part >> 3 for part in RGB[colour].to_bytes(3)]  # the display drops the lowest bits
    return sum(count for count, rgb in colours if [part >> 3 for part in rgb] == wanted)


def with_little_ada():
    store = Entries(TWO)
    set_little(store, 1, True)
    return dict(store)


def test_a_can_fills_and_counts_down(resume):
    seen = []
    for numbers in ((), (2,), (2, 11), (2, 11, 12)):
        device = resume("flower", new_log(bytes(1), HOUSE_A) + turns(*[(n, 8) for n in numbers]))
        can = device.app.screen.desk.view.layout.cans[8]
        inside = (can.words.x - 1, can.words.y, can.words.x, can.words.y + 8)
        seen.append((can.words.text.strip(), 8 - pixels_of(device, WHITE, inside)))
    assert seen == [("25", 0), ("23", 2), ("12", 5), ("+5", 8)]


@pytest.mark.parametrize(("number", "look"), [(4, tiles.LOST_CAN), (5, tiles.FULL_CAN), (6, tiles.SPILT_CAN)])
def test_too_dry_perfect_and_too_wet_each_have_a_can(resume, number, look):
    device = resume("flower", new_log(bytes(1), HOUSE_A) + turns((number, 0)))
    assert device.app.screen.desk.view.layout.grids[0][5] == look


def lit_rows(device):
    rows = [grid for grid in device.app.screen.desk.view.layout.grids[:CLOVER] if grid is not None]
    return [
        at for at, row in enumerate(rows) if pixels_of(device, LIME, (row.x, row.y, row.x + 50, row.y + 9))
    ]


def test_the_rows_that_fit_exactly_are_lit_for_the_little_kid_alone(switch_on):
    garden = bytes((NUDGE, 1, 7, 2, 7, 1, 7, 0, 0))
    device = switch_on(with_little_ada() | {"flower": rolled(3, 4, 4, garden=garden), "recent": b"flower"})
    device.press("A")
    assert lit_rows(device) == [0, 2]
    device.press("A A")
    assert (device.screen, state(device).seat, lit_rows(device)) == ("flower-play", 1, [])
    device.press("B A")
    assert lit_rows(device) == [0, 2]


def test_only_the_setting_itself_makes_someone_little():
    store = Entries()
    write_career(store, 1, {"bolittle": 1, "g": 7, "olittles": 1})
    assert not is_little(store, 1)
    set_little(store, 1, True)
    assert is_little(store, 1) and not is_little(store, 2)


def test_the_light_follows_a_bonus(switch_on):
    garden = SMALL[:7] + bytes((1, 1, 6, 1, 7, 2, 9, 0, 0))
    log = new_log(bytes(1), garden) + turns((5, 0), (7, 1), (8, 2), (6, 3))[:-1]
    device = switch_on(with_little_ada() | {"flower": log, "recent": b"flower"})
    device.press("A")
    assert lit_rows(device) == [3]
    device.press("SELECT")
    choose(device, "One more")
    assert lit_rows(device) == [4]


def test_a_little_kid_is_offered_the_short_garden_but_may_have_another(switch_on):
    device = switch_on(with_little_ada())
    open_card(device, "Flower")
    move_to(device, "Garden")
    assert selected_row(device)[1] == "First Sprout" and "9 turns." in device.text
    set_to(device, "Garden", "House B")
    new_game(device)
    device.power_cycle()
    open_card(device, "Flower")
    assert device.app.screen.options == HOUSE_B


def test_the_short_garden_comes_and_goes_with_little_kids(switch_on):
    device = switch_on(TWO)
    open_card(device, "Flower")
    for garden in (trail_garden(0).data, HOUSE_A):
        choose(device, "Little kids")
        device.press("A B")
        assert device.app.screen.options == garden


def test_the_trail_the_challenges_and_the_lesson_are_in_view(switch_on):
    device = switch_on({"flower": rolled(2, 3), "recent": b"flower"})
    open_card(device, "Flower")
    assert {"Continue", "Garden trail", "The same dice", "First lesson"} <= set(device.text)


@pytest.mark.parametrize("garden", [HOUSE_A, HOUSE_B, trail_garden(6).data, LARGEST_GARDEN])
def test_the_cursor_reaches_every_line_and_covers_no_other_number(resume, garden):
    lines = Garden(garden).lines
    begun = [(10, line) for line in lines if Garden(garden).droplets[line] > 1]
    device = resume("flower", new_log(bytes(1), garden) + turns(*begun, (2, 0))[:-1])
    spots = [device.app.screen.desk.view.layout.spot(line, 1) for _, line in begun]
    reached, looks = set(), set()
    for _ in lines:
        device.press("DOWN")
        reached.add(device.app.screen.pen.line)
        looks.add(b"".join(device.image().crop((x, y, x + 10, y + 9)).tobytes() for x, y in spots))
    assert reached == set(lines) and len(looks) == 1


def test_every_tip_fits_the_lawn_and_covers_nothing_else(resume):
    device = resume("flower", rolled(2, 3, garden=HOUSE_B))
    assert says(device, "A can shows what its row needs.") and "5 of 6, too dry: -1" in device.text
    device.press("SELECT B DOWN")
    assert says(device, "A can shows what its row needs.") and len(saved(device)["flower-tips"]) == 1
    assert all(piece.x > 100 and 67 <= piece.y < 98 for piece in device.app.screen.desk.cards[0])
    for tip in firmware_files()["games/flower_shower/teaching/tips.txt"].decode().splitlines():
        assert tip.count("|") < 4 and max(map(len, tip.split("|"))) <= 11, tip


def test_a_tip_is_laid_once_as_the_dice_land_and_stays_through_the_menu_and_a_hint(resume):
    device = resume("flower", new_log(bytes(1), HOUSE_B))
    cards, seen = device.app.screen.desk.cards, []
    device.app.device.display.refresh = lambda: seen.append((device.screen, cards[0] if len(cards) else None))
    device.press("A SELECT B SELECT UP A")
    card = cards[0]
    assert device.app.screen.match.hinted and seen[0] == ("flower-handover", None)
    assert seen[seen.index(("flower-handover", card)) + 1] == ("flower-play", card)
    assert all(each is card for screen, each in seen if screen != "flower-handover")


def test_the_fullest_sheet_keeps_its_tips_for_later(resume):
    assert "flower-tips" not in saved(resume("flower", rolled(2, 3, garden=LARGEST_GARDEN)))


def test_the_lesson_has_every_kind_of_line_and_lets_the_child_find_them(switch_on):
    device = switch_on()
    open_card(device, "Flower")
    choose(device, "First lesson")
    lesson, first_looks, written = device.app.screen, {}, {}
    while "[A]done" not in device.text:
        if says(device, "[@]move") and not lesson._pen.bonuses:
            is_framed = pixels_of(device, RED, (20, 12, 64, 76)) > 30
            first_looks.setdefault(lesson._step, (lesson._pen.line, says(device, "where"), is_framed))
            written[lesson._step] = lesson._pen.line
        device.press("A")
    assert len(first_looks) == 7 and first_looks[0][2]
    assert all(line != written[step] for step, (line, _, _) in first_looks.items())
    assert [is_framed for _, is_question, is_framed in first_looks.values() if is_question] == [False, False]
    sheet = lesson._state.sheets[0]
    assert (sheet.filled[2], sheet.points[2], sheet.points[CLOVER], sheet.points[4]) == (2, 5, 36, -2)


@pytest.mark.parametrize(
    ("clover", "cacti", "title", "cheer"),
    [
        ((2, 3, 4), (9, 10, 11), "All watered", 0),
        ((12, 12, 11), (2, 2, 2), "A fine garden!", 1),
        ((12, 12, 12), (2, 2, 2), "A perfect garden!", 2),
    ],
)
def test_the_celebration_fits_the_result(switch_on, clover, cacti, title, cheer):
    writes = [(5, 0), (7, 1), (8, 2), *[(n, CLOVER) for n in clover], *[(n, CACTI) for n in cacti]]
    device = switch_on({"flower": new_log(bytes(1), SMALL) + turns(*writes), "recent": b"flower"})
    finish(device)
    has_confetti, has_crown = (
        pixels_of(device, LIME, (40, 0, 160, 38)),
        pixels_of(device, RED, (12, 4, 26, 14)),
    )
    assert title in device.text and (bool(has_confetti), bool(has_crown)) == (cheer > 0, cheer > 1)


def test_the_dark_dies_reroll_names_the_others_sums(resume):
    device = resume("flower", rolled(2, 1, 3, 6))
    device.press("SELECT RIGHT")
    assert "Others' sums too: 5, 8" in device.text


def test_the_review_tells_rows_with_the_same_can_apart(switch_on):
    garden = bytes((NUDGE, 2, 12, 1, 12, 1, 7, 0, 0))
    writes = [(7, 2), *[(8, CLOVER)] * 3, *[(3, CACTI)] * 3, (12, 0), (6, 1), (6, 0)]
    device = switch_on({"flower": new_log(bytes(1), garden) + turns(*writes), "recent": b"flower"})
    finish(device)
    device.press("SELECT A")
    assert {"You: 12 in row 1", "Better: 12 in row 2"} <= set(device.text)


def test_a_hint_is_put_down_to_whoever_asked(switch_on):
    device = switch_on(TWO | {"flower": rolled(2, 3, 4, garden=SMALL), "recent": b"flower"})
    device.press("A A A SELECT")
    choose(device, "Hint")
    finish(device)
    assert says(device, "Ben had hints")


def test_the_sheets_and_the_review_outlast_the_start_of_a_rematch(switch_on):
    device = switch_on(TWO | {"flower": rolled(2, 3, 4, garden=SMALL), "recent": b"flower"})
    finish(device)
    score = max(state(device).scores())
    device.press("A A A A A START")
    log = saved(device)["flower"]
    choose(device, "Last game")
    device.press("RIGHT")
    assert device.screen == "flower-finished-sheets" and says(device, f"'s sheet: {score} point")
    device.press("B SELECT")
    assert "Ada's expected score" in device.text
    device.press("B A")
    assert device.app.screen.names == ["Ben", "Ada"] and saved(device)["flower"] == log
