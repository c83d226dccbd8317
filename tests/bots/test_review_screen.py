"""The review, by buttons."""

from games.flower_shower.ending.luck import Review
from pocket_garden.virtual import Simulator
from workshop.steps import new_game, open_card, press_until, set_players
from workshop.steps import seat as sit


def test_each_person_sees_the_sum_and_the_slips():
    with Simulator(seed=3) as device:
        open_card(device, "Flower")
        set_players(device, 3)
        sit(device, 1, "Pip")
        new_game(device)
        press_until(device, "A", lambda: device.screen == "flower-scores", 400)
        log, loaded = device.app.screen.log, set(device.modules)
        names = device.app.screen.seating.names
        device.press("SELECT")
        for seat in (0, 2):
            review = Review(log, seat)
            list(review.study())
            assert device.screen == "flower-review"
            assert f"{names[seat]}'s expected score" in device.text
            assert "Par is a good player's score" in device.text
            shown = [
                int(device.text[device.text.index(card) + 1]) for card in ("par", "luck", "slips", "score")
            ]
            assert shown == [review.par, review.luck, -review.slips, sum(shown[:3])]
            assert len(review.worst) == 3
            for cost, turn, *_ in review.worst:
                assert not device.clipped_text
                device.press("A")
                assert device.screen == "flower-review-slip"
                assert f"Cost: {cost}" in device.text
                assert any(text.endswith(f"turn {turn}") for text in device.text)
                assert any(text.startswith("Better: ") for text in device.text)
            device.press("A")
        assert device.screen == "flower-scores"
        assert set(device.modules) <= loaded

        device.press("SELECT DOWN")
        assert f"{names[2]}'s expected score" in device.text
        device.press("RIGHT RIGHT LEFT LEFT")
        assert device.screen == "flower-review"
        device.press("A B B")
        assert device.screen == "flower-scores"

        device.press("SELECT DOWN A A A")
        for _ in range(2):  # a double tap on the last page must not start a new game
            device.down("A")
            device.wait(60)
            device.up("A")
            device.wait(60)
        device.settle()
        assert device.screen == "flower-scores"

        device.down("SELECT")
        device.wait(100)
        device.up("SELECT")
        assert device.screen == "flower-review-wait"
        device.press("B")
        assert device.screen == "flower-scores"
