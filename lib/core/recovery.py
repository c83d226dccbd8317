"""What follows an exception. Nothing is lost by it, since every move was saved before it was shown.

A fault gets an apology. A lack of memory gets three answers in turn, so that it can neither loop nor end at
the console: open the match again; restart the board and open it then; show a message that needs no memory.
"""

from __future__ import annotations

import traceback

from lib.core.keys import NO_KEY, A, B
from lib.core.loader import collect
from lib.screens import routes
from lib.screens.stopped.out_of_memory import show_message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.app import App

RESTARTED, RESTARTED_IN_MATCH = 1, 2  # Device.restarted
_REOPEN, _RESTART = 1, 2  # by the count of failures
FORGIVEN_AFTER_PRESSES = 100
_MOST_FAULTS = 2


class Recovery:
    def __init__(self, app: App) -> None:
        self._app = app
        self.error: Exception | None = None  # until it has been dealt with
        self._faults = self._shortages = self._presses = 0
        self._message_is_up = False

    def start(self) -> None:
        """Open the first screen: home, or the match that a restart has interrupted."""
        app = self._app
        restarted = app.device.restarted
        if restarted:
            self._shortages = _RESTART
        app.playing = app.unfinished() if restarted == RESTARTED_IN_MATCH else None
        self._go_back()

    def count_press(self) -> None:
        self._faults = 0
        self._presses += 1
        if self._presses == FORGIVEN_AFTER_PRESSES:
            self._shortages = 0

    def note(self, error: Exception) -> None:
        """Takes no memory. Raises if even the apology fails, which leaves the traceback on the display."""
        self.error, self._presses = error, 0
        if isinstance(error, MemoryError):
            self._shortages += 1
        else:
            self._faults += 1
            if self._faults > _MOST_FAULTS:
                raise error

    def step(self, elapsed: int) -> None:
        """Takes the place of the loop's work while there is an error. It may fail in its turn."""
        app, error = self._app, self.error
        if self._message_is_up:
            self._wait_for_key(elapsed)
        elif not isinstance(error, MemoryError):
            self._clear_up()
            traceback.print_exception(error)
            app.go(routes.trouble, "crash")
        elif self._shortages == _REOPEN:
            self._clear_up()
            traceback.print_exception(error)
            self._go_back()
        else:
            try:
                app.close_everything()
                traceback.print_exception(error)
            except MemoryError:
                pass
            # With saving off, a restart would lose the match.
            if self._shortages == _RESTART and not app.store.journal.problem:
                app.device.restart(RESTARTED_IN_MATCH if app.playing else RESTARTED)
            self._message_is_up = True
            show_message(app.device.display)

    def _wait_for_key(self, elapsed: int) -> None:
        app = self._app
        app.power.tick(elapsed)
        key = app.keys.poll(elapsed)
        if key != NO_KEY and not app.keys.repeats:
            app.power.stir()
        if key == A or key == B:  # noqa: SIM109 - a tuple would need memory
            self._message_is_up = False
            self._clear_up()
            app.home()

    def _clear_up(self) -> None:
        self._app.close_everything()
        collect()
        self._app.loader.run_and_unload(self._app.store.revert)  # half of a change must not be saved
        self.error = None

    def _go_back(self) -> None:
        app = self._app
        if app.playing and app.playing.key in app.store.recent():
            app.play(app.playing)
        else:
            app.home()
