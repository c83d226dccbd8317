import pytest

from handheld import saved, says, state, tap
from workshop.steps import choose, open_card

MINUTE = 60_000


def test_dims_then_sleeps_and_swallows_only_the_waking_key(switch_on):
    device = switch_on()
    device.press("A A B A")
    bright, lights = device.brightness, device.pixels
    device.wait(2 * MINUTE)
    assert 0.2 <= device.brightness < bright and device.pixels == lights
    device.press("A")
    assert (device.screen, device.brightness) == ("flower-handover", bright)
    device.wait(14 * MINUTE)
    assert device.brightness > 0
    device.wait(MINUTE + 1000)
    assert (device.brightness, set(device.pixels)) == (0, {(0, 0, 0)})
    device.press("A")
    assert (device.screen, device.brightness) == ("flower-handover", bright)
    assert (0, 0, 0) not in device.pixels
    device.press("A")
    assert device.screen == "flower-play"


def test_a_held_direction_repeats_but_keeps_nothing_awake(switch_on):
    device = switch_on()
    device.press("A A B A")
    device.down("DOWN")
    notes = set()
    for _ in range(20):
        device.wait(100)
        notes.add(tuple(device.text))
    assert len(notes) > 5
    device.wait(16 * MINUTE)
    assert device.brightness == 0


def test_a_held_a_acts_once(switch_on):
    device = switch_on()
    device.down("A")
    device.wait(5000)
    assert device.screen == "flower-setup"


def test_bounce_is_one_press(switch_on):
    device = switch_on()
    device.down("RIGHT")
    device.wait(60)
    device.up("RIGHT")
    device.wait(20)
    tap(device, "RIGHT")
    device.press("A")
    assert device.screen == "ouch-setup"


def test_a_full_key_queue_leaves_no_key_held(switch_on):
    device = switch_on()
    device.press("A A B A")
    device.down("DOWN")
    device.wait(100)
    shown, log = device.text, saved(device)["flower"]
    for _ in range(40):  # no time passes, so the queue overflows and the release below is lost
        device.down("A")
        device.up("A")
    device.up("DOWN")
    device.wait(3000)
    assert (device.text, saved(device)["flower"]) == (shown, log)


def test_the_stick_does_not_flutter_at_its_threshold(switch_on):
    device = switch_on(board="pygamer")
    for value in (50100, 49900, 50100, 49000, 50100, 32768):
        device.knobs.analog["JOYSTICK_X"] = value
        device.wait(40)
    device.press("A")
    assert device.screen == "ouch-setup"


@pytest.mark.parametrize("wrap_after_ms", range(0, 601, 100))
def test_the_tick_counter_may_wrap_in_a_double_tap(switch_on, wrap_after_ms):
    rehearsal = switch_on()
    rehearsal.press("A A B A")
    device = switch_on(ticks_start=(1 << 29) - rehearsal.now - wrap_after_ms)
    device.press("A A B A")
    tap(device, "A")
    tap(device, "A", 600)
    assert (device.screen, device.brightness) == ("flower-handover", rehearsal.brightness)
    device.settle()
    device.press("A")
    assert device.screen == "flower-play"


def test_the_battery_sign_comes_and_goes_without_flicker(switch_on):
    device = switch_on()
    plain = device.image()
    for volts, sign in ((3.6, False), (3.4, True), (3.6, True), (3.8, False), (0.1, False)):
        device.knobs.battery = volts
        device.wait(11_000)
        assert (device.image() != plain) == sign


def test_an_exception_leads_home_with_the_match_saved(switch_on, error=ZeroDivisionError):
    device = switch_on(expect_faults=True)
    device.press("A A B A A")
    log = saved(device)["flower"]

    def fail(key):
        raise error

    device.app.screen.key = fail
    device.press("A")
    assert error.__name__ in device.console and says(device, "Oops")
    assert "games.flower_shower.screens.play" not in device.modules
    device.press("A A")
    assert bytes(device.app.screen.match.log) == log and len(device.faults) == 1


def test_a_lack_of_memory_reopens_the_match_then_restarts_then_says_so(switch_on):
    device = switch_on(expect_faults=True)
    device.press("A A B A A")
    log = saved(device)["flower"]

    def run_out():
        def fail(key):
            raise MemoryError

        device.app.screen.key = fail
        device.press("A")

    for restarts in (0, 1):
        run_out()
        assert (bytes(device.app.screen.match.log), device.machine.restarts) == (log, restarts)
    for _ in range(2):
        run_out()
        assert says(device, "Out of memory") and device.machine.restarts == 1
        device.press("A A")
    device.press("UP " * 100)  # forgiven, after a while without trouble
    run_out()
    assert device.screen.startswith("flower") and saved(device)["flower"] == log
    device.power_cycle()
    assert device.screen == "home"


def test_a_home_menu_that_fails_waits_for_a_key(switch_on):
    device = switch_on(expect_faults=True, missing=["lib.screens.home"])
    device.wait(MINUTE)
    assert says(device, "Oops") and len(device.faults) == 1


@pytest.mark.parametrize("generator", ["stuck", "absent"])
@pytest.mark.parametrize(("keys", "screen"), [("A A B", "flower-play"), ("RIGHT A A B A", "ouch-flip")])
def test_a_failed_generator_stops_the_dice_until_it_works(switch_on, generator, keys, screen):
    device = switch_on()
    device.press(keys)
    device.knobs.generator = generator
    device.press("A")
    assert "The dice are stuck" in device.text
    assert "dice" not in saved(device)
    device.knobs.generator = "sound"
    device.press("A")
    if device.screen != screen:
        device.press("A")
    assert device.screen == screen
    assert state(device).dice[0] if screen == "flower-play" else state(device).thorns


def test_a_brown_out_is_recovered_once_until_the_board_has_run_well(switch_on):
    device = switch_on()
    for ran_for, recovers in ((0, True), (0, False)):
        device.wait(ran_for)
        device.power_cycle(safe_mode="BROWNOUT", settle=False)
        device.wait(10_000)
        assert (device.screen == "home") == recovers
    device.power_cycle()
    device.wait(MINUTE + 5000)
    device.power_cycle(safe_mode="BROWNOUT", settle=False)
    device.wait(10_000)
    assert device.screen == "home"


@pytest.mark.parametrize(("reason", "volts"), [("BROWNOUT", 3.4), ("PROGRAMMATIC", 4.0)])
def test_safe_mode_stays_on_a_flat_battery_or_if_it_was_asked_for(switch_on, reason, volts):
    device = switch_on(safe_mode=reason, battery=volts)
    device.wait(MINUTE)
    assert device.screen is None


@pytest.mark.parametrize("reason", ["HARD_FAULT", "STACK_OVERFLOW", "WATCHDOG"])
def test_a_crash_leads_back_to_the_game_once_and_is_then_explained(switch_on, reason):
    device = switch_on()
    device.press("A A B A")
    device.power_cycle(safe_mode=reason)
    assert "Continue" in device.text
    device.power_cycle(safe_mode=reason)
    device.wait(5 * MINUTE)
    assert says(device, "keep crashing") and not device.clipped_text and device.machine.restarts == 1
    device.power_cycle()
    device.wait(MINUTE + 5000)
    device.power_cycle(safe_mode=reason)
    assert "Continue" in device.text


def test_the_screen_says_when_to_let_go_of_select(switch_on):
    device = switch_on(held="SELECT")
    assert says(device, "Let go of SELECT") and says(device, "then switch off and on.")
    device.up("SELECT")
    device.press("A")
    open_card(device, "Settings")
    choose(device, "Connect to computer")
    device.hold("A")
    assert says(device, "Saving is off") and not says(device, "SELECT")


@pytest.mark.parametrize("library", ["neopixel", "adafruit_display_text"])
def test_a_missing_library_is_named_on_the_screen(switch_on, library):
    assert library in switch_on(missing=[library]).text


def test_another_board_gets_a_clear_message_and_keeps_its_drive(switch_on):
    device = switch_on(board_id="pyportal")
    assert says(device, "PyGamer, but the board is pyportal")
    assert device.evaluate("__import__('storage').getmount('/').readonly")


@pytest.mark.parametrize(("generator", "verdict"), [("sound", "passed"), ("stuck", "FAILED")])
def test_the_self_test(switch_on, generator, verdict):
    device = switch_on(generator=generator, battery=3.81)
    open_card(device, "Settings")
    choose(device, "Self-test")
    assert says(device, "Generator " + verdict) and says(device, "Battery 3.8")
    device.tones.clear()
    lit = set()
    tap(device, "A")
    for _ in range(60):
        lit |= {(at, colour.index(max(colour))) for at, colour in enumerate(device.pixels) if any(colour)}
        device.wait(100)
    assert len(lit) == 15 and device.tones
    device.press("B UP B")
    assert device.screen == "self-test"
    device.press("B")
    assert device.screen == "settings"
