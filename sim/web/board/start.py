"""What the page calls. This board has no USB to give the drive to, so it runs code.py without boot.py."""

import builtins
import json
import sys

from web.board import display, heap, link  # noqa: F401 - importing it provides the display
from web.board.system import Asleep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_OWN_PATH = list(sys.path)  # the firmware sets another
_main: "dict[str, Any]" = {"__name__": "__main__"}

queue_key = link.queue_key


def run_pass() -> str:
    """Run the firmware up to its next sleep, and return what it has done, as JSON."""
    link.news.clear()
    try:
        if "app" in _main:
            _main["app"].run()
        else:
            builtins.execfile("/code.py", _main)  # type: ignore[attr-defined]
    except Asleep:
        pass
    if "picture" not in link.news:
        heap.tidy()
    return json.dumps(link.news)


def stop_saving() -> None:
    _main["app"].stop_saving()


def fault_in_save(path: str) -> str:
    """Why this journal must not replace the save, or "". The firmware's own reader decides."""
    firmware_path, loaded = list(sys.path), list(sys.modules)
    sys.path[:] = _OWN_PATH
    try:
        from lib.saves import NEWER, READ_ONLY
        from lib.saves.journal import Journal
        from lib.saves.listing import lost_pages

        journal = Journal(path, lambda: None, False)
        is_whole = journal.problem == READ_ONLY and not (journal.damaged or lost_pages(journal))
        journal.close()
        if journal.problem == NEWER:
            return "newer"
        return "damaged" if not is_whole else "" if journal.sequence else "empty"
    finally:
        sys.path[:] = firmware_path
        for name in [name for name in sys.modules if name not in loaded]:
            del sys.modules[name]
