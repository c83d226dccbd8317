"""What a board that is part of a larger device takes from it, on the way to the home menu."""

from __future__ import annotations

from lib.languages.choice import choose_language, codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.app import App
    from lib.device import Host


def follow_host(app: App, host: Host) -> None:
    """Its language, if none has been chosen yet, and then a link that it has been given."""
    if not app.store.language() and host.get("language") in codes():
        choose_language(app.store, host.get("language"))
        app.home()
        return
    for game in app.menu:
        if game.on_link and (code := host.get("link")):
            app.go(game.on_link, code)
