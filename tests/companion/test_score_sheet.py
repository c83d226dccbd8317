"""The score sheet by its buttons, as a host would use it."""

import pytest

from at_the_table import cells, games_and_wins, load, pad, people, presses, results, start
from handheld import assert_turn_light, saved
from pocket_garden.monkey.numbers import touching_numbers
from workshop.steps import choose, move_to, open_card, selected_row, set_to
from workshop.tour.companion import finish, pick, score, start_on_the_pad

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


@pytest.fixture
def device(switch_on):
    return switch_on(people(*NAMES), seed=5)


def says(device, words):
    """However wide the gaps are."""
    return words in " ".join(" ".join(device.text).split())


def rows_of_menu(device):
    device.press("SELECT")
    labels = [row[1] for row in device.app.screen.shown]
    device.press("B")
    return labels


def touching(device):
    return list(touching_numbers(device.machine.program.display.root_group))


def crowns(device):
    party = next(layer for layer in device.app.screen.group if getattr(layer, "scale", 0) and len(layer) > 2)
    return len(party[-1])


def test_any_seat_writes_first_and_the_round_waits(device):
    start(device, "Rummy 500", 2)
    device.press(score(480, 470) + "RIGHT")
    assert_turn_light(device, 1, 2)
    device.press(score(40) + "LEFT " + score(5))
    assert device.screen == "pad-scores" and says(device, "Round 2 is not complete.")
    device.press("LEFT " + score(60))
    assert {"Ada wins!", "540", "510"} <= set(device.text) and says(device, "1 480 470 2 60 40")


def test_hit_points_follow_no_turns(device):
    start(device, "Any game", 3)
    device.press("LEFT " + score(-4) + "LEFT " + score(-3) + "RIGHT " + score(-150))
    assert cells(device) == [[], [-150], [-4, -3]]


def test_anyone_leaves_and_keeps_their_column_but_cannot_win(device):
    start(device, "Golf", 3)
    device.press(score(*[1, 5, 4] * 8) + "RIGHT " + score(5, 4))
    pick(device, "Players")
    device.press("RIGHT")
    assert "Cy wins!" in device.text and "Ada" in " ".join(device.text)
    finish(device)
    assert [(result.scores, result.winners, result.who) for result in results(device)] == [
        ([8, 45, 36], [2], b"\1\2\3")
    ]
    assert games_and_wins(device, 1) == (1, 0)


def test_a_late_arrival_is_named_but_not_as_someone_who_plays(device):
    start(device, "Any game", 2)
    device.press(score(1, 2))
    pick(device, "Players")
    choose(device, "Someone joins")
    device.press("RIGHT A")
    assert says(device, "plays already")
    choose(device, "Someone joins")
    device.press("RIGHT " * 5 + "A B LEFT " + score(9))
    pick(device, "End the game")
    assert "Ed wins!" in device.text
    finish(device)
    assert (results(device)[0].who, results(device)[0].scores) == (b"\1\2\0\5", [1, 2, 0, 9])


def test_darts_refuse_what_cannot_be_thrown_and_show_a_way_out(device):
    start(device, "Darts 301", 2)
    device.press(score(300))
    assert says(device, "No three darts score 300.") and not pad(device).sheet.written
    device.press("UP LEFT UP")
    assert device.app.screen.wheels.value() == 1
    device.press("B " + score(131, 180))
    assert "T20 T20 Bull" in device.text
    device.press(score(0, 120))
    assert says(device, "Bo is bust: still 121") and pad(device).totals() == [170, 121]


def test_a_correction_changes_the_winner_or_opens_the_leg_again(device):
    start(device, "Darts 301", 2)
    device.press(score(180, 180, 120, 121))
    assert "Bo wins!" in device.text
    pick(device, "Whole sheet")
    device.press("LEFT A UP A SELECT")
    assert "Ada wins!" in device.text and says(device, "(121)")
    finish(device)
    device.press("A " + score(180, 180, 100, 120, 21))
    finish(device)
    assert games_and_wins(device, 1) == (2, 2)
    device.press("SELECT A UP A SELECT")
    assert says(device, "not over")
    device.press("B")
    assert (device.screen, len(results(device))) == ("result", 2) and "0" in map(str.strip, device.text)
    device.press("SELECT A UP A SELECT")
    choose(device, "Reopen the game")
    device.hold("A")
    assert (device.screen, pad(device).totals(), len(results(device))) == ("pad-scores", [21, 121], 1)
    assert games_and_wins(device, 1) == (1, 1)


def test_a_hand_of_hearts_that_is_not_26_is_questioned(device):
    start(device, "Hearts", 4)
    device.press(score(0, 3, 10) + "UP A")
    assert says(device, "comes to 27")
    device.press("B DOWN A " + score(1, 1, 1) + "DOWN A A")
    assert cells(device) == [[0, 1], [3, 1], [10, 1], [13, 22]]
    device.press(score(26, 26, 26) + "A")
    assert device.screen == "pad-scores" and cells(device)[3][-1] == 0


def test_a_game_without_a_score_is_not_recorded(device):
    start(device, "Hearts", 4)
    pick(device, "End the game")
    assert device.screen == "home" and "Continue" not in device.text
    assert results(device) == [] and games_and_wins(device, 1) == (0, 0)


@pytest.mark.parametrize("players", [2, 3, 8])
def test_a_tie_crowns_everyone_and_can_be_played_on_or_shared(device, players):
    start(device, "Rummy 500", players)
    device.press(score(*[500] * players))
    assert crowns(device) == players and says(device, "[A]share") and not device.clipped_text
    pick(device, "Play on")
    device.press(score(*[1] * players))
    finish(device)
    assert results(device)[0].winners == list(range(players))


@pytest.mark.parametrize("keys", ["SELECT UP A", "SELECT", "START", "SELECT DOWN A", "SELECT DOWN DOWN A"])
def test_closing_never_undoes(device, keys):
    start(device, "Rummy 500", 2)
    device.press(score(7) + keys + " B B B B")
    assert (device.screen, pad(device).totals()) == ("pad-scores", [7, 0])


def test_nor_does_closing_the_sheet_above_an_ending(device):
    start(device, "Rummy 500", 2)
    device.press(score(500, 1))
    pick(device, "Whole sheet")
    device.press("B B B")
    assert device.screen == "pad-result"


def test_an_undo_says_what_it_took_and_can_be_redone_after_a_power_cut(device):
    start(device, "Rummy 500", 2)
    device.press(score(7, 8, 500, 9) + "B")
    assert device.screen == "pad-scores" and says(device, "Undone: Bo's 9")
    device.press("LEFT B")
    assert says(device, "Undone: Ada's 500")
    device.power_cycle()
    device.press("A")
    pick(device, "Redo")
    pick(device, "Redo")
    assert "Ada wins!" in device.text and pad(device).totals() == [507, 17]


def test_teams_share_a_column_and_its_win(device):
    start(device, "Any game", 4, Teams="2")
    assert says(device, "Ada+Cy Bo+Di")
    device.press(score(3, 4))
    pick(device, "End the game")
    assert "Bo+Di win!" in device.text
    finish(device)
    assert [games_and_wins(device, person) for person in (1, 2, 3, 4)] == [(1, 0), (1, 1), (1, 0), (1, 1)]
    device.press("A")
    assert (len(pad(device).sheet.cells), pad(device).seat, pad(device).sheet.dealer) == (2, 0, 1)


def test_farkle_scores_itself(device):
    start(device, "Farkle", 2)
    load(device, 1, 1, 1, 2, 3, 4)
    device.press("A A")
    assert says(device, "Hold a die that scores")
    device.press("UP RIGHT UP RIGHT UP RIGHT UP DOWN A")
    assert says(device, "Every held die must score.")
    device.press("UP")
    assert "Bank 1000" in device.text and presses(device, "DOWN A") == 2
    assert (pad(device).totals(), pad(device).seat) == ([1000, 0], 1)
    device.press("B")
    assert "Bank 1000" in device.text and pad(device).totals() == [0, 0]
    pick(device, "Other amount")
    device.press("LEFT LEFT UP A")
    assert (device.screen, pad(device).totals()) == ("pad-farkle", [1100, 0])


def test_farkle_loses_the_turn_visibly_and_rolls_all_again_after_six(device):
    start(device, "Farkle", 2)
    load(device, 1, 1, 1, 5, 5, 2, 1, 2, 6, 4, 6, 3, 4)
    device.press("A" + " UP RIGHT" * 5 + " A UP A")
    assert "Farkle!" in device.text and says(device, "1200 lost")
    device.press("B")
    assert pad(device).tray.faces == [2, 6, 4, 6, 3, 4]
    device.press("A")
    assert (cells(device), pad(device).seat, pad(device).tray.pot) == ([[0], []], 1, 0)


def test_farkle_gives_the_others_a_last_turn_also_with_real_dice(device):
    start(device, "Farkle", 2, Dice="real")
    device.press(score(5000, 5000, 4950, 5000))
    assert "last turn!" in device.text and pad(device).seat == 0
    device.press(score(50))
    assert pad(device).sheet.winners == [0, 1]


def test_five_dice_show_what_each_box_would_score(device):
    start(device, "Five dice", 2)
    load(device, 6, 1, 6, 2, 3, 6, 4, 4, 5, 5, 5)
    device.press("A UP RIGHT RIGHT UP A")
    assert says(device, "Full house +25") and says(device, "Sixes +18") and says(device, "4 alike +0")
    device.press("DOWN")
    assert not pad(device).sheet.written
    device.press("LEFT DOWN DOWN DOWN A LEFT")
    assert says(device, "Sixes 18") and says(device, "Bonus 18 of 63")
    device.press("A")
    assert says(device, "not this seat's turn")
    load(device, 1, 2, 3, 4, 5)
    device.press("RIGHT A B")
    assert says(device, "cannot be undone") and pad(device).totals() == [18, 0]


def test_five_real_dice_are_entered_and_a_slip_is_taken_back(device):
    start(device, "Five dice", 2, Dice="real")
    device.press("A UP A A UP UP UP A A UP A")
    assert says(device, "Full house +0")
    device.press("B DOWN A A")
    assert pad(device).totals() == [25, 0] and device.app.dice.counts() == [0] * 6


def test_several_own_rules_by_name(device):
    open_card(device, "Dice")
    pick(device, "New game")
    for game, keys in (("Darts 501", "A"), ("Golf", "RIGHT A")):
        set_to(device, "Game", game)
        choose(device, "Make own rules")
        device.press(f"A {keys} B")
        move_to(device, "Start at".ljust(19) + ("501" if game != "Golf" else "  0"))
        device.press("A UP A B")
    device.power_cycle()
    open_card(device, "Dice")
    start_on_the_pad(device, "A", 2)
    assert pad(device).totals() == [502, 502] and pad(device).rules.is_double_out()
    start_on_the_pad(device, "B", 2)
    assert (pad(device).totals(), pad(device).rules.rounds) == ([1, 1], 9)
    pick(device, "New game")
    choose(device, "Change the rules")
    device.press("UP A")
    device.hold("A")
    set_to(device, "Game", "A")
    device.press("RIGHT")
    assert selected_row(device) == ("Game", "Any game") and len(saved(device)["sheet-own"]) == 36


def test_menus_show_only_what_the_game_uses(device):
    start(device, "Darts 501", 2)
    assert rows_of_menu(device) == ["Large totals", "Whole sheet", "End the game", "Players", "New game"]
    start_on_the_pad(device, "Hearts", 4)
    assert rows_of_menu(device)[0] == "Shoot the moon" and "Deals" in rows_of_menu(device)
    device.press("SELECT")
    set_to(device, "Deals", "Di")
    device.press("B")
    assert "Di deals" in device.text and says(device, "Cy Di") and pad(device).sheet.size() == 3


@pytest.mark.parametrize("players", range(2, 9))
def test_no_two_numbers_touch(device, players):
    start(device, "Any game", players)
    for scores in ((20, 16, 12, 52, 4), (-40, 10, 15, -99), (999, 888), (-999, 1015), (-9999,)):
        device.press(score(*(scores * 8)[:players]))
        assert not touching(device) and not device.clipped_text
        pick(device, "Large totals")
        assert not touching(device)
        device.press("B")


def test_numbers_that_touch_are_found(device):
    start(device, "Any game", 7)
    grid, kit = device.app.screen._grid, device.modules["lib.ui.kit"]
    grid._lines[0].show("     -4010151015")
    kit.Text(device.app.screen.group, 10, 45, "20")
    kit.Text(device.app.screen.group, 21, 45, "16")
    kit.Text(device.app.screen.group, 0, 2, "7-3 d100-1")
    assert set(touching(device)) == {"-4010151015", "20 and 16", "7 and -3"}
