"""The main loop: a key goes to the top screen, what changed is saved, and only then is it shown."""

from __future__ import annotations

from displayio import Group

from lib.core.dice import Dice, GeneratorFault
from lib.core.keys import NO_KEY, RIGHT, START, A, Keys
from lib.core.lights import Lights
from lib.core.loader import Loader, collect, learn_names
from lib.core.power import Power
from lib.core.recovery import Recovery
from lib.core.sound import Sound
from lib.core.stack import Stack
from lib.languages import ENGLISH, speak, spoken
from lib.saves import ERASING, FAILED, OK, SAVE_FILE
from lib.saves.journal import Journal
from lib.saves.store import ANIMATION, Store
from lib.screens import routes
from lib.screens.stopped.out_of_memory import word_message
from lib.ui.colours import INK, WHITE
from lib.ui.icons import BATTERY, NO_SAVE, NONE
from lib.ui.kit import HEIGHT, ICONS, LEGEND_Y, WIDTH, Text, put, rect, redraw_all, refresh, sprite
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any, ParamSpec

    from lib.device import Device
    from lib.manifest import Manifest
    from lib.ui.screen import AnyRoute, Route

    P = ParamSpec("P")
    # How many screens to close; the one to open, or else an answer to give; the arguments for either.
    Change = tuple[int, AnyRoute | None, Callable[..., object] | None, tuple[Any, ...]]

DOUBLE_TAP_MS = 400
_TICKS_MASK = (1 << 29) - 1
_EVERY_SCREEN = 99
_HOME: Change = (_EVERY_SCREEN, routes.home, None, ())
_NO_TIMER = -1
_COLLECTION_MS = 30  # a pause between two frames that is long enough for one


class App:
    def __init__(self, device: Device, menu: Sequence[Manifest]) -> None:
        self.device, self.menu = device, menu
        device.reload_on_change(False)  # a computer can trigger it without editing anything
        self.loader = Loader()
        self._stack = Stack(self.loader)
        journal = self.loader.run_and_unload(lambda: Journal(SAVE_FILE, device.sync, device.owns_drive))
        self.store = Store(journal)
        self.keys = Keys(device.key_event)
        self.dice = Dice(device.random_bytes, self.store)
        self.lights = Lights(device.pixels, self.store)
        self.sound = Sound(device.tone, self.store)
        self.power = Power(device, self.store, self.lights)
        self.playing: Manifest | None = None  # the game to come back to after a mishap
        self.screen = self._blank = Screen(self)
        self._root = Group()
        rect(self._root, INK, 0, 0, WIDTH, HEIGHT)
        self._root.append(self._stack.group)
        self._legend = Text(self._root, 0, LEGEND_Y + 1, width=32, colour=WHITE)
        self._signs = sprite(self._root, ICONS, NONE, WIDTH - 24, LEGEND_Y - 12, 2)
        self._change: Change | None = None
        self._back_to = _HOME
        self._animation: Iterator[int] | None = None
        self._timer = _NO_TIMER
        self._guard = self._known_problem = self._shown_seat = 0
        self._last_pass = device.ticks()
        self._shown_name = self._legend_before_a = ""
        self._untidy = self._unsaved = self._generator_failed = self._has_been_pressed = False
        self._recovery = Recovery(self)
        self._recovery.start()
        if list(journal.held) == [ERASING] and not (journal.pages.listing[0] or journal.problem):
            self.go(routes.erasing)  # the power failed before it was through

    # A change of screen waits until its caller has returned, so that the caller's code can be unloaded first.

    def push(self, route: Route[P], *args: P.args, **_: P.kwargs) -> None:
        """Open a screen above this one. The arguments, given by position, are for its `enter`."""
        self._change = (0, route, None, args)

    def replace(self, route: Route[P], *args: P.args, **_: P.kwargs) -> None:
        self._change = (1, route, None, args)
        self.store.journal.pages.forget()  # what was looked up lies scattered over the heap

    def replace_all(self, route: Route[P], *args: P.args, **_: P.kwargs) -> None:
        """Like `go`, but a visit goes on: `pop` still leads back to where it began."""
        self._change = (_EVERY_SCREEN, route, None, args)

    def go(self, route: Route[P], *args: P.args, **_: P.kwargs) -> None:
        """Close every screen, and open this one. The arguments must not be parts of what closes."""
        self._change, self._back_to = (_EVERY_SCREEN, route, None, args), _HOME

    def visit(self, route: Route[P], *args: P.args, **_: P.kwargs) -> None:
        """Like `push`, but a game or set-up underneath is closed meanwhile, and opened again on `pop`."""
        game = self._stack.screens[0] if self._stack.screens else self._blank
        if game.reopens:
            self._back_to = (_EVERY_SCREEN, self._stack.bottom, None, game.bookmark())
        self._change = (_EVERY_SCREEN if game.reopens else 0, route, None, args)
        self.store.journal.pages.forget()

    def play(self, game: Manifest) -> None:
        """Open a game as it was saved."""
        self.playing = game
        self.go(game.play or game.setup)

    def home(self) -> None:
        self.playing = None
        self._change = self._back_to = _HOME

    def pop(self) -> None:
        """Return to the screen below, or else to the game that was closed for a visit, or else home."""
        self._change = (1, None, None, ())
        if len(self._stack.screens) < 2:
            self._change, self._back_to = self._back_to, _HOME

    def answer(self, callback: Callable[P, object], *args: P.args, **_: P.kwargs) -> None:
        """Return to the screen below, and make this call there in place of its `uncovered`."""
        self._change = (1, None, callback, args)

    def after(self, milliseconds: int) -> None:
        """Call the screen's `tick` once, after this long."""
        self._timer = milliseconds

    def animate(self, frames: Iterator[int]) -> None:
        """Run a generator that yields the milliseconds between its frames. A key skips to its end."""
        self._animation, self._timer = frames, 0
        self._advance(not self.store.setting(ANIMATION))

    def guard(self) -> None:
        """Ignore A for a moment, so that a double tap cannot answer what is about to be shown.

        The loop does so after each change of screen, of seat, or of what A does, and after each animation.
        """
        self._guard = DOUBLE_TAP_MS if self._has_been_pressed else 0

    def unfinished(self) -> Manifest | None:
        """The game that Continue opens."""
        for key in self.store.recent():
            for game in self.menu:
                if game.key == key:
                    return game
        return None

    def close_everything(self) -> None:
        self.screen, self._change, self._animation, self._timer = self._blank, None, None, _NO_TIMER
        self.sound.hush()
        self.loader.end_loan()
        self._stack.close(_EVERY_SCREEN)

    def stop_saving(self) -> None:
        """For a board that learns only after `sync` that its drive has failed."""
        self.store.journal.problem, self._unsaved = FAILED, True

    def run(self) -> None:
        """A board that cannot wait may leave through its `sleep`, and call this again for the next pass."""
        device, recovery, is_cold = self.device, self._recovery, True
        while True:
            try:
                now = device.ticks()
                elapsed, self._last_pass = (now - self._last_pass) & _TICKS_MASK, now
                if recovery.error:
                    recovery.step(elapsed)
                elif self._change or self._step(elapsed):
                    while self._change:
                        self._navigate(*self._change)
                    self._present()
                    self._last_pass = device.ticks()  # timers count from when the picture can be seen
                elif self._untidy and (not self._animation or self._timer >= _COLLECTION_MS):
                    self._untidy = False
                    collect()  # now, while nobody waits
                if not recovery.error:
                    self.lights.tick(elapsed)
                    self.sound.tick(elapsed)
                device.sleep(0.25 if self.power.asleep else 0.01)
                if is_cold:  # the first picture need not wait for these
                    is_cold = False
                    learn_names()
                    device.tone(0, 0)
            except GeneratorFault:
                self._generator_failed = True
            except Exception as error:
                recovery.note(error)

    def _step(self, elapsed: int) -> bool:
        """Returns whether there may be something new to show."""
        if self._generator_failed:
            self._generator_failed = False
            self.visit(routes.trouble, "generator")
            return True
        if self._guard > 0:
            self._guard -= elapsed
        if self._timer > 0:  # also in a pass that goes to a key, which would otherwise hold a bot up
            self._timer = max(0, self._timer - elapsed)
        changed = self.power.tick(elapsed) or (self._unsaved and not self.keys.is_repeating())
        key = self.keys.poll(elapsed)
        if key != NO_KEY:
            was_asleep = self.power.asleep
            if not self.keys.repeats:  # a key jammed in a bag must not keep the board awake
                self.power.stir()
            if not was_asleep:
                self._recovery.count_press()
                self._press(key)
                return True
            self.keys.stop_repeat()
        if self._timer or self.power.asleep:
            return changed
        self._timer = _NO_TIMER
        if self._animation:
            self._advance(False)
        else:
            self.screen.tick()
        return True

    def _press(self, key: int) -> None:
        screen, legend, self._has_been_pressed = self.screen, self.screen.legend, True
        if self._animation:
            self._advance(True)
        elif key == START and screen.help:
            self.visit(routes.pause, screen.help)
        elif key != A or self._guard <= 0:
            self._guard = 0
            screen.key(key)
            if key >= RIGHT:
                self._shown_seat = self.lights.seat  # pointing at a seat does not hand the device on
            elif key == A:
                self._legend_before_a = legend

    def _advance(self, to_the_end: bool) -> None:
        frames, self._animation, self._timer = self._animation, None, _NO_TIMER
        for wait in frames or ():
            if not to_the_end:
                self._animation, self._timer = frames, wait
                return
        self.guard()

    def _present(self) -> None:
        journal, self._untidy = self.store.journal, True
        # What a held key changes is saved when it is let go, unless chance had a part in it. Rewriting a
        # save of an older format waits for the first picture.
        can_wait = self.keys.is_repeating() or not (self._shown_name or journal.changes)
        self._unsaved = can_wait and journal.is_behind() and not self.dice.has_drawn
        if not self._unsaved:
            if journal.is_behind():
                self.loader.run_and_unload(self.store.commit)  # a large save loads code of its own
            self.dice.has_drawn = False
        if self.screen.name not in ("trouble", "loss") and self._warn():
            return  # the warning comes before the picture
        if self._legend_before_a not in ("", self.screen.legend):
            self.guard()
        self._legend_before_a = ""
        if self.screen.is_about_to_change:
            return
        if self.screen.name != self._shown_name or self.lights.seat != self._shown_seat:
            self._shown_name, self._shown_seat = self.screen.name, self.lights.seat
            self.guard()
        self._legend.show(self.screen.legend)
        low = self.power.battery_low
        put(self._signs, 0, BATTERY if low and journal.problem else NONE)
        put(self._signs, 1, NO_SAVE if journal.problem else BATTERY if low else NONE)
        refresh(self.device.display, self._root)

    def _warn(self) -> bool:
        """Open the screen for whatever has newly gone wrong with the save. Returns whether anything has."""
        journal = self.store.journal
        known, self._known_problem = self._known_problem, journal.problem
        is_problem = journal.problem not in (OK, known)
        if is_problem or self.store.found_damage or (journal.damaged and not journal.loss_is_known):
            from lib.screens.saving.warnings import warn

            warn(self, is_problem)
            return True
        return False

    def _tidy_save(self, opening: AnyRoute | None) -> None:
        """While no screen is open."""
        journal, game = self.store.journal, self.playing
        if journal.problem:
            from lib.saves.unsaved import gather_unsaved

            gather_unsaved(journal, bool(game and opening is game.play))
        else:
            if journal.is_far_behind():  # the next screen may leave no room for filing
                self.store.commit()
            journal.tidy(game.entry if game else "")
        journal.pages.forget()

    def _navigate(
        self,
        closing: int,
        route: AnyRoute | None,
        answer: Callable[..., object] | None,
        args: tuple[Any, ...],
    ) -> None:
        self._change, self._animation, self._timer = None, None, _NO_TIMER
        self.keys.stop_repeat()
        self.screen.leave()
        self.loader.end_loan()
        self.sound.hush()  # loading would stretch the note
        self.guard()
        was_small, self.screen = self.screen.is_small and closing == 1, self._blank
        self._stack.close(closing, keep_code=closing == 1 and route is not None)
        redraw_all(not was_small)
        if closing == _EVERY_SCREEN and (code := self.store.language() or ENGLISH) != spoken():
            speak(code)
            word_message()
        if closing == _EVERY_SCREEN and route is not routes.home:
            self.loader.run_and_unload(lambda: self._tidy_save(route))
        if route:
            self.screen = self._stack.open(self, route)
            redraw_all(not self.screen.is_small)
            self.screen.enter(*args)
        else:
            self.screen = self._stack.screens[-1]
            (answer or self.screen.uncovered)(*args)
