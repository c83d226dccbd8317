"""A mode written on `Mode`, as the author's page describes it."""

from at_the_table import people
from handheld import saved


def add_counter(device):
    """A mode of two pages: A counts, SELECT turns to the other page, and B finishes."""
    home = device.modules["lib.screens.routes"].home
    route = device.modules["lib.route"].route
    text, keys = device.modules["lib.ui.kit"].Text, device.modules["lib.core.keys"]

    class Count:
        players = 2

        def __init__(self, data):
            self.count, self.page = data[0], ("play", "total")[data[1]]

        def pack(self):
            return bytes((self.count, self.page == "total"))

    def page_named(name):
        class Counting(route("games.companion.bases.mode.Mode")()):
            model, page = Count, name

            def build(self):
                self.line = text(self.group, 0, 0, width=30)

            def paint(self):
                self.line.show(f"{self.page}: {self.name_of(1)} has {self.game.count}")

            def key(self, key):
                if key == keys.A:
                    self.game.count += 1
                    self.save()
                    self.paint()
                elif key == keys.SELECT:
                    self.turn_to("total" if self.page == "play" else "play")
                else:
                    self.finish()

        Counting.manifest, Counting.pages = manifest, {"total": lambda: page_named("total")}
        return Counting

    manifest = device.modules["lib.manifest"].Manifest(
        "count", "Count", "games.pig", home, lambda: page_named("play")
    )
    return manifest


def test_it_saves_turns_its_pages_and_comes_back_to_the_one_left_open(switch_on):
    device = switch_on(people("Ada", "Bo") | {"count": b"\7\1", "table": b"\2\1"})
    device.app.play(add_counter(device))
    device.settle()
    assert "total: Ada has 7" in device.text
    device.press("SELECT A")
    assert "play: Ada has 8" in device.text and saved(device)["recent"] == b"count"
    device.press("B")
    assert device.screen == "home" and saved(device)["count"] == b"\x08\0" and "recent" not in saved(device)
