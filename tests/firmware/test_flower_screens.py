import pytest

from games.flower_shower import rules
from games.flower_shower.garden import CACTI, CLOVER, CROSS, ORANGE, Garden
from games.flower_shower.garden.draft import Draft
from games.flower_shower.houses import HOUSE_A, HOUSE_B
from games.flower_shower.rules import FACE
from games.flower_shower.sheet import Sheet
from games.flower_shower.views import preview
from handheld import rolled, saved, says, state, tap
from lib.match import BEST, HINTED, TYPED_DICE, new_log
from workshop.steps import choose, go_home, move_to, open_card, press_until, selected_row, set_to, type_dice
from workshop.tour import flower_real_dice


def test_the_cursor_previews_and_skips_full_lines(resume):
    device = resume("flower", rolled(2, 3) + bytes((0, FACE + 3, FACE + 3)))
    assert "6 of 7, too dry: -1" in device.text
    device.press("UP")
    assert "The cacti hold 6" in device.text
    device.press("LEFT")
    assert "6 of 14, needs 8" in device.text


@pytest.mark.parametrize(
    ("line", "earlier", "number", "text"),
    [
        (0, [], 6, "6 of 6, perfect: +5"),
        (2, [9], 5, "14 of 12, too wet: -2"),
        (CLOVER, [7, 7], 7, "Three alike: +36"),
        (CACTI, [4, 4], 4, "Three alike cost nothing"),
        (CACTI, [4, 4], 5, "The cacti are full: -13"),
        (ORANGE, [4], 5, "Sum 9, at most 20"),
        (CROSS, [], 8, "Orange 8, blue 8"),
    ],
)
def test_the_preview_matches_the_result(line, earlier, number, text):
    sheet = Sheet(Garden(HOUSE_B))
    for written in earlier:
        sheet.write(line, written)
    assert preview.before(sheet, line, number) == text
    sheet.write(line, number)
    assert preview.after(sheet, line) == text


def test_a_double_tap_neither_plays_the_next_seat_nor_rolls(resume):
    device = resume("flower", rolled(2, 3, 4))
    for seat in (0, 1):
        before = len(saved(device)["flower"])
        tap(device, "A")
        tap(device, "A")
        device.settle()
        assert device.screen == "flower-handover"
        assert len(saved(device)["flower"]) == before + 1
        assert says(device, "[B]undo")
        tap(device, "A")
        tap(device, "A")
        device.settle()
        assert (device.screen, state(device).seat) == ("flower-play", 1)
        assert state(device).turn == seat


def test_undo_goes_back_to_the_roll_and_no_further(resume):
    log = rolled(2, 3, 4)
    device = resume("flower", log)
    device.press("DOWN A A A B B")
    assert saved(device)["flower"] == log
    assert device.app.screen.pen.line == 1
    device.press("B A SELECT A")
    rerolled = saved(device)["flower"]
    device.press("B")
    assert saved(device)["flower"] == rerolled != log


def test_undo_takes_a_bots_answer_back_too(resume):
    log = rolled(2, 3, 4, seats=bytes((0, BEST)))
    device = resume("flower", log)
    device.press("A")
    assert state(device).turn == 1
    assert says(device, "[A]roll")
    device.press("B")
    assert saved(device)["flower"] == log


def test_only_the_active_seat_is_offered_the_reroll(resume):
    device = resume("flower", rolled(2, 3, 4))
    device.press("SELECT")
    assert "Reroll dark" in [row[1] for row in device.app.screen.shown]
    device.press("B A A SELECT")
    assert "Reroll dark" not in [row[1] for row in device.app.screen.shown]
    choose(device, "All sheets")
    assert "Looking at Player 1's sheet" in device.text
    assert "+5" in device.text


def test_all_three_bonuses_in_one_write(switch_on):
    device = switch_on()
    flower_real_dice(device)
    device.press("B SELECT")
    choose(device, "Bonus reroll")
    type_dice(device, 6)
    for bonus in ("Ignore dark", "One less"):
        device.press("SELECT")
        choose(device, bonus)
    device.press("A")
    assert state(device).last_write == CLOVER + rules.IGNORE_DARK + rules.MINUS_ONE
    assert (state(device).sheets[0].totals[CLOVER], state(device).sheets[0].in_hand) == (5, 0)


def test_undo_goes_back_through_typed_dice(resume):
    log = new_log(bytes(2), HOUSE_A, TYPED_DICE)
    device = resume("flower", log)
    device.press("A")
    type_dice(device, 6, 2, 4)
    device.press("A")
    assert saved(device)["flower"] == log + bytes((FACE + 6, FACE + 2, FACE + 4, 0))
    device.press("B B")
    device.power_cycle()
    device.press("A")
    assert "Light die of Player 2" in device.text
    device.press("B B")
    assert saved(device)["flower"] == log
    assert "dice" not in saved(device)


@pytest.mark.parametrize("hinted", [False, True])
def test_a_hinted_game_sets_no_best_score(resume, hinted):
    device = resume("flower", rolled(2, 3))
    if hinted:
        device.press("SELECT")
        choose(device, "Hint")
        assert saved(device)["flower"][0] & HINTED
    press_until(device, "A", lambda: device.screen == "flower-scores")
    assert says(device, "A score to beat!") != hinted
    assert ("flower-bests" in saved(device)) != hinted
    device.press("A")
    assert not saved(device)["flower"][0] & HINTED


def test_typing_in_a_garden(switch_on):
    """Every can, one droplet count, a bonus and both stalks differ from House B."""
    device = switch_on()
    open_card(device, "Flower")
    choose(device, "Own gardens")
    choose(device, "New, from House B")
    keys = "A A LEFT A A RIGHT A A RIGHT A RIGHT A RIGHT RIGHT A A A LEFT A A LEFT A A RIGHT A LEFT A RIGHT B"
    device.press(keys)
    garden = bytes((2, 1, 7, 1, 9, 3, 14, 1, 2, 12, 2, 15, 3, 23, 19, 37))
    assert saved(device)["garden1"] == garden
    assert selected_row(device)[0] == "New game"
    device.press("A B")
    assert state(device).garden.data == garden


def test_editing_or_erasing_a_garden_leaves_its_match_alone(switch_on):
    garden = bytes((0, 1, 5, 1, 6, 1, 7, 0, 0))
    log = rolled(2, 3, garden=garden)
    device = switch_on({"garden1": garden, "flower": log, "flower-setup": log[:-2], "recent": b"flower"})
    open_card(device, "Flower")
    for keys in ("RIGHT B", "SELECT B SELECT"):
        choose(device, "Own gardens")
        device.press("A " + keys)
        if device.screen == "loss":
            device.hold("A")
        assert saved(device).get("garden1") != garden
    assert "garden1" not in saved(device)
    move_to(device, "Garden")
    assert selected_row(device)[1] == "House A"
    choose(device, "Continue")
    assert state(device).garden.data == garden


def test_six_gardens_are_kept(switch_on):
    device = switch_on()
    open_card(device, "Flower")
    for _ in range(6):
        choose(device, "Own gardens")
        choose(device, "New, from House A")
        device.press("B")
    set_to(device, "Garden", "Own 5")
    choose(device, "Own gardens")
    assert not says(device, "New, from")
    go_home(device)


@pytest.mark.parametrize("start", [HOUSE_A, HOUSE_B, bytes((2, 4, 52, 1, 1, 1, 1, 52, 1))])
def test_every_change_in_the_editor_gives_a_legal_garden(start):
    draft = Draft(start)
    assert draft.garden() == start
    for step in range(2000):
        fields = draft.fields()
        draft.change(fields[step * 7 % len(fields)], 1 if step % 5 else -1)
        assert Garden(draft.garden()).turns <= 49


def test_a_double_tap_on_continue_plays_nothing(switch_on):
    log = rolled(2, 3, 4)
    device = switch_on({"flower": log, "recent": b"flower"})
    tap(device, "A")
    tap(device, "A")
    assert (device.screen, saved(device)["flower"]) == ("flower-play", log)


def test_the_turn_is_as_it_was_after_the_help(resume):
    device = resume("flower", rolled(2, 3, 4))
    device.press("A A DOWN DOWN")
    before = device.image()
    device.press("START DOWN A B")
    assert device.image() == before


def test_a_reroll_that_a_stuck_generator_held_up_is_retried(resume):
    device = resume("flower", rolled(2, 3, 4))
    device.knobs.generator = "stuck"
    device.press("SELECT A A")
    assert device.screen == "trouble"
    device.knobs.generator = "sound"
    device.press("A")
    assert (device.screen, state(device).may_reroll) == ("flower-play", False)


def test_the_last_game_can_be_seen_again_and_is_listed_once(resume):
    device = resume("flower", rolled(2, 3))
    press_until(device, "A", lambda: device.screen == "flower-scores")
    entries, table = saved(device), device.text
    device.power_cycle()
    open_card(device, "Flower")
    choose(device, "Last game")
    assert saved(device) == entries
    assert [(old, new) for old, new in zip(table, device.text, strict=True) if old != new] == [
        ("A score to beat!   [<>]sheet", f"Best score: {state(device).scores()[0]:<7}[<>]sheet")
    ]
