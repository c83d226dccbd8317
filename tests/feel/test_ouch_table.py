"""Ouch! at the table: the flip, the end, and the gloves."""

import random

import pytest

from games.ouch.cards import BLUE, RED, TOP
from games.ouch.rules import DEAL, DISCARDING, FLIP, GENTLE, Ouch
from games.ouch.views import sounds
from handheld import saved, says, state, tap, watch
from lib.game import CHANCE, NOBODY
from lib.match import BEST, HUMAN, Match, new_log
from pocket_garden.cli import main
from pocket_garden.monkey.used_drive import longest_match
from pocket_garden.records.writer import to_record
from workshop.steps import choose, new_game, open_card, press_until, seat

FACES = (BLUE * 3, BLUE * 3 + 1, BLUE * 3 + 2, RED * 3, 7, 9)


def dealt(seats=bytes(2), options=b"\0"):
    return new_log(seats, options) + bytes(DEAL + face for face in FACES)


def test_a_riskier_card_takes_longer_and_only_then_does_the_turn_pass(resume):
    waits = []
    for place in range(3):
        device = resume("ouch", dealt())
        device.press("RIGHT " * place + "A")

        def look(device=device):
            verdict = "Yo!" in device.text or any(text.startswith("+") for text in device.text)
            return verdict, device.app.lights.seat, device.now

        seen = watch(device, "A", look=look)
        shown = next(now for verdict, _, now in seen if verdict)
        waits.append(shown - seen[0][2])
        assert all(lit == 0 for _, lit, now in seen if now < shown + 800)
    assert 1200 < waits[0] < waits[1] < waits[2]


def test_the_held_edge_is_shown_last(resume):
    device = resume("ouch", dealt())
    device.press("A DOWN")
    back_class, edges = device.modules["games.ouch.views.pictures"].Back, []
    show_edge = back_class.show_edge
    back_class.show_edge = lambda back, edge, *rest: (
        edges.append((edge, rest[1:])),
        show_edge(back, edge, *rest),
    )
    device.press("A")
    assert [edge for edge, one_by_one in edges if one_by_one == (True,)][:3] == [3, 0, 1]


@pytest.mark.parametrize("how", ["a key", "the setting"])
def test_the_suspense_can_be_skipped(switch_on, how):
    settings = bytes((2, 2, 2, how == "a key"))
    device = switch_on({"ouch": dealt(), "recent": b"ouch", "settings": settings})
    device.press("A A")
    tap(device, "A")
    if how == "a key":
        tap(device, "DOWN")
    assert "Yo!" in device.text or "+1" in device.text


@pytest.mark.parametrize("seed", range(4))
def test_nobody_is_called_to_a_turn_that_does_not_come(switch_on, seed):
    log = longest_match("ouch")
    log = new_log(bytes(5), b"\0") + log[len(new_log(bytes(5), b"\0")) : -8]
    device = switch_on({"ouch": log, "recent": b"ouch"}, seed=seed)
    called = False
    while device.screen != "ouch-scores":
        called, last = says(device, "is next"), device.text
        device.press("A")
    assert not called and "The end" in last


def test_every_decided_game_is_known_to_be_so_before_its_last_deal():
    chance = random.Random(1)
    for _ in range(300):
        game = Ouch(chance.randint(2, 5), b"\0")
        while game.actor != NOBODY:
            was_decided = game.is_decided()
            game.apply(chance.choice(game.actions()))
            assert was_decided == (game.actor == NOBODY) or game.is_decided()
            assert not (was_decided and game.actor >= 0)


@pytest.mark.parametrize("key", ["A", "B", "DOWN", "SELECT"])
@pytest.mark.parametrize("every_ms", [100, 600])
def test_no_key_delays_a_bots_discard(switch_on, key, every_ms):
    log = dealt(bytes((BEST, HUMAN))) + bytes((0, FLIP + 2, DEAL + 6, 4, FLIP + 6, DEAL + 10, 12, FLIP + 1))
    assert Match(Ouch, log).state.phase == DISCARDING

    def time_to_discard(key):
        device = switch_on({"ouch": log, "recent": b"ouch"})
        tap(device, "A")
        start = device.now
        while state(device).hands[0]:
            assert device.now - start < 10_000
            if key and (device.now - start) % every_ms == 0:
                tap(device, key)
            else:
                device.wait(100)
        return device.now - start

    assert time_to_discard(key) <= time_to_discard(None)


def test_a_glove_turns_one_prick_into_a_safe_flip():
    game = Match(Ouch, dealt(options=bytes((0, 1, 0))) + bytes((12 + TOP, FLIP + 1))).state
    assert (game.pricked(), list(game.gloves), game.hands, game.actor) == (False, [0, 0], [[0], []], CHANCE)
    for action in (DEAL + 6, 0 + TOP, FLIP + 2, DEAL + 6, 4 + TOP, FLIP + 3):
        game.apply(action)
    assert game.pricked() and game.hands[0] == [0]


def test_a_safe_flip_uses_no_glove():
    assert list(Match(Ouch, dealt(options=bytes((0, 3, 1))) + bytes((0, FLIP + 2))).state.gloves) == [3, 1]


@pytest.mark.parametrize("options", [(0, 4, 0), (0, 1), (0, 1, 1, 1)])
def test_wrong_gloves_are_refused(options):
    with pytest.raises(ValueError, match=r"gloves|options"):
        Ouch(2, bytes(options))


def test_little_kids_gives_people_two_gloves_and_ends_in_flowers(switch_on):
    device = switch_on()
    open_card(device, "Ouch!")
    seat(device, 1, "Pip")
    choose(device, "Little kids")
    device.press("A")
    new_game(device)
    assert (state(device).options, list(state(device).gloves)) == (GENTLE, [2, 0])
    press_until(device, "A", lambda: says(device, "[A]scores"), 300)
    flowers = sum(row[0] for row in state(device).score_table())
    device.tones.clear()
    device.press("A")
    assert all(pitch % 40 == 0 for pitch in device.tones[:flowers]) and flowers > 5
    assert str(list(sounds.VICTORY[-8::2]))[1:-1] in str(list(device.tones))
    press_until(device, "A", lambda: device.screen == "ouch-scores")  # past any new sticker
    assert says(device, "flowers") and "Total" not in device.text
    assert "ouch" not in saved(device)


def test_gloves_are_in_the_record_and_its_replay(tmp_path, capsys):
    record = to_record("ouch", dealt(options=bytes((0, 1, 0))) + bytes((12 + TOP, FLIP + 1)))
    for line, scores in (("gloves 1 0", "[6, 0]"), ("gloves 0 1", "[0, 0]")):
        (tmp_path / "game.txt").write_text(record.replace("gloves 1 0", line))
        assert main(["replay", "--json", str(tmp_path / "game.txt")]) == 0
        assert f'"scores": {scores}' in capsys.readouterr().out
    for line in ("gloves 1", "gloves 1 4", "gloves 1 x", "gloves 1 0\ngloves 1 0"):
        (tmp_path / "game.txt").write_text(record.replace("gloves 1 0", line))
        assert main(["replay", str(tmp_path / "game.txt")]) == 1


def test_a_bot_with_a_glove_takes_the_richest_card():
    from games.ouch.bot import think

    for gloves, place in ((3, 2), (0, 3)):
        *_, action = think(Match(Ouch, dealt(options=bytes((0, gloves, 0)))).state, BEST, int)
        assert (action // 4 == 2) == (place == 2)


def test_while_a_discard_flies_to_the_box_the_legend_offers_only_to_skip(resume):
    device = resume("ouch", dealt() + bytes((0, FLIP + 2, DEAL + 6, 4, FLIP + 6, DEAL + 10, 12, FLIP + 1)))
    device.press("A")
    assert device.screen == "ouch-discard"
    tap(device, "A", 300)
    assert "[A]skip" in device.text and says(device, "Into the box")


def test_a_rivals_words_get_a_frame_of_their_own_and_then_stay(switch_on):
    """Together with the rest of the outcome, they would take the board longer than a frame may."""
    device = switch_on({"ouch": dealt(bytes((BEST, BEST))), "recent": b"ouch"})
    seen = watch(device, "A", 60_000, look=lambda: (device.screen, device.text))
    legends = [text[-1] for screen, text in seen if screen == "ouch-flip" and any(": " in at for at in text)]
    assert legends[0] == "[A]skip" and legends[1].startswith("[A]go on")
