"""The ways to the pad's screens."""

from __future__ import annotations

from games.companion.pad import MANIFEST, PAGE_NAMES, is_format_1
from lib.route import route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.bases.mode import Pages
    from lib.saves.store import Store
    from lib.ui.screen import Route


scores = route("games.companion.pad.screens.scores.Play")
history = route("games.companion.pad.screens.history.History")
result = route("games.companion.pad.screens.result.PadResult")
sums = route("games.companion.pad.screens.sums.Sums")
more = route("games.companion.pad.screens.more.PadMore")
setup = route("games.companion.pad.screens.setup.PadSetup")
favourites = route("games.companion.pad.screens.favourites.Favourites")
mixer = route("games.companion.pad.screens.mixer.Mixer")
stake = route("games.companion.pad.screens.stake.Stake")
upgrading = route("games.companion.pad.screens.upgrading.Upgrading")
PAGES: Pages = {"dice": MANIFEST.setup, "scores": scores, "history": history, "result": result, "sums": sums}
_PAGE_AT = 2  # in a save; the page itself finds out whether the rest is sound


def page_left_open(store: Store) -> Route[[]]:
    saved = store.get(MANIFEST.key)
    page = saved[_PAGE_AT] if len(saved) > _PAGE_AT and not is_format_1(saved) else 0
    return PAGES[PAGE_NAMES[page % len(PAGE_NAMES)]]
