"""The main loop: a key goes to the top screen, what changed is saved, and only then is it shown."""

from __future__ import annotations

import gc
import traceback

from displayio import Group

from lib.colours import INK, WHITE
from lib.dice import Dice, GeneratorFault
from lib.icons import BATTERY, NO_SAVE, NONE
from lib.journal import READ_ONLY, Journal
from lib.keys import NO_KEY, START, A, Keys
from lib.kit import HEIGHT, ICONS, LEGEND_Y, WIDTH, Text, put, rect, sprite
from lib.lights import Lights
from lib.power import Power
from lib.screen import Screen
from lib.sound import Sound
from lib.stack import Stack
from lib.store import ANIMATION, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from lib.device import Device

    Entry = tuple[str, str, str, bool]  # a line of games.MENU
    Route = tuple[int, str, tuple[Any, ...]]  # how many screens to close, the one to open, its arguments

SAVE_FILE = "/saves/journal.bin"
DOUBLE_TAP_MS = 400
_TICKS_MASK = (1 << 29) - 1
_EVERY_SCREEN = 99
_HOME: Route = (_EVERY_SCREEN, "lib.screens.home", ())
_NO_TIMER = -1


class App:
    def __init__(self, device: Device, menu: tuple[Entry, ...]) -> None:
        self.device, self.menu = device, menu
        device.reload_on_change(False)  # a computer can trigger it without editing anything
        self.store = Store(Journal(SAVE_FILE, device.sync, device.owns_drive))
        self.keys = Keys(device.key_event)
        self.dice = Dice(device.random_bytes, self.store)
        self.lights = Lights(device.pixels, self.store)
        self.sound = Sound(device.tone, self.store)
        self.power = Power(device, self.store, self.lights)
        self.screen = self._blank = Screen(self)
        self._stack = Stack()
        self._root = Group()
        rect(self._root, INK, 0, 0, WIDTH, HEIGHT)
        self._root.append(self._stack.group)
        self._legend = Text(self._root, 0, LEGEND_Y + 1, width=32, colour=WHITE)
        self._signs = sprite(self._root, ICONS, NONE, WIDTH - 24, LEGEND_Y - 12, 2)
        self._route: Route | None = None
        self._back_to = _HOME
        self._animation: Iterator[int] | None = None
        self._timer = _NO_TIMER
        self._guard = self._known_problem = self._crashes = 0
        self.home()

    # Changes of screen wait until the caller has returned: its code can then be unloaded first, and
    # the next one is compiled at the bottom of the small Python stack.

    def push(self, module: str, *args: Any) -> None:
        self._route = (0, module, args)

    def replace(self, module: str, *args: Any) -> None:
        self._route = (1, module, args)

    def go(self, module: str, *args: Any) -> None:
        """Close every screen, and open this one."""
        self._route, self._back_to = (_EVERY_SCREEN, module, args), _HOME

    def visit(self, module: str, *args: Any) -> None:
        """Like `push`, but a game underneath makes room: it is closed, and opened again on `pop`."""
        game = self._stack.screens[0] if self._stack.screens else self._blank
        if game.reopens_as:
            self._back_to = (_EVERY_SCREEN, game.reopens_as, game.bookmark())
        self._route = (_EVERY_SCREEN if game.reopens_as else 0, module, args)

    def home(self) -> None:
        self._route = self._back_to = _HOME

    def pop(self, result: Any = None) -> None:
        """Return to the screen below, or else to the game that made room, or else home."""
        self._route = (1, "", (result,))
        if len(self._stack.screens) < 2:
            self._route, self._back_to = self._back_to, _HOME

    def after(self, milliseconds: int) -> None:
        """Call the screen's `tick` once, after this long."""
        self._timer = milliseconds

    def animate(self, frames: Iterator[int]) -> None:
        """Run a generator that yields the milliseconds between its frames. A key skips to its end."""
        self._animation, self._timer = frames, 0
        self._advance(not self.store.setting(ANIMATION))

    def guard(self) -> None:
        """Ignore A for a moment, so that a double tap cannot answer what is about to be shown."""
        self._guard = DOUBLE_TAP_MS

    def run(self) -> None:
        device = self.device
        device.display.root_group = self._root
        last, untidy = device.ticks(), False
        while True:
            now = device.ticks()
            elapsed, last = (now - last) & _TICKS_MASK, now
            try:
                if self._step(elapsed):
                    self._present()
                    last = device.ticks()  # timers count from when the picture is there to be seen
                    untidy = True
                elif untidy and not self._animation:
                    untidy = False
                    # While nobody waits. It also keeps what the next press saves low in the heap, where
                    # it does not cut a large gap in two.
                    gc.collect()
                self.lights.tick(elapsed)
                self.sound.tick(elapsed)
            except GeneratorFault:
                self.visit("lib.screens.trouble", "generator")
            except Exception as error:
                self._recover(error)
            device.sleep(0.25 if self.power.asleep else 0.01)

    def _step(self, elapsed: int) -> bool:
        """Returns whether there may be something new to show."""
        if self._route:
            return True
        if self._guard > 0:
            self._guard -= elapsed
        changed = self.power.tick(elapsed)
        key = self.keys.poll(elapsed)
        if key != NO_KEY:
            was_asleep = self.power.asleep
            if not self.keys.repeats:  # a key jammed in a bag must not keep the board awake
                self.power.stir()
            if not was_asleep:
                self._crashes = 0
                self._press(key)
                return True
            self.keys.stop_repeat()
        if self._timer == _NO_TIMER or self.power.asleep:
            return changed
        self._timer -= elapsed
        if self._timer > 0:
            return changed
        self._timer = _NO_TIMER
        if self._animation:
            self._advance(False)
        else:
            self.screen.tick()
        return True

    def _press(self, key: int) -> None:
        if self._animation:
            self._advance(True)
        elif key == START and self.screen.help:
            self.push("lib.screens.pause", self.screen.help)
        elif key != A or self._guard <= 0:
            self._guard = 0
            self.screen.key(key)

    def _advance(self, to_the_end: bool) -> None:
        frames, self._animation, self._timer = self._animation, None, _NO_TIMER
        for wait in frames or ():
            if not to_the_end:
                self._animation, self._timer = frames, wait
                return

    def _present(self) -> None:
        journal = self.store.journal
        while True:
            while self._route:
                self._navigate()
            self.store.commit()
            if journal.problem == self._known_problem:
                break
            self._known_problem = journal.problem
            if journal.problem:
                self.visit("lib.screens.trouble", journal.problem if self.device.owns_drive else READ_ONLY)
        self._legend.show(self.screen.legend)
        low = self.power.battery_low
        put(self._signs, 0, BATTERY if low and journal.problem else NONE)
        put(self._signs, 1, NO_SAVE if journal.problem else BATTERY if low else NONE)
        self.device.display.refresh()

    def _navigate(self) -> None:
        closing, module, args = self._route or (0, "", ())
        self._route, self._animation, self._timer = None, None, _NO_TIMER
        self.keys.stop_repeat()
        self.screen.leave()
        self.sound.hush()  # compiling would stretch the note
        if closing == _EVERY_SCREEN and self._stack.screens:
            self.store.commit()
            self._legend.show(" One moment...")  # loading a game takes the board a second or two
            self.device.display.refresh()
        self.screen = self._blank  # lets go of the old one
        self._stack.close(closing)
        if module:
            self.screen = self._stack.open(self, module)
            self.screen.enter(*args)
        else:
            self.screen = self._stack.screens[-1]
            self.screen.resume(*args)

    def _recover(self, error: Exception) -> None:
        # Free the heap first: printing may need some, and the lack of it may be the error.
        self.screen, self._animation = self._blank, None
        self._stack.close(_EVERY_SCREEN)
        self._crashes += 1
        if self._crashes > 2:  # even the apology fails, so stop and leave the traceback on the display
            raise error
        traceback.print_exception(error)
        self.go("lib.screens.trouble", "crash")
