"""The pad with its people, as the pages and menus hold it: naming its columns, and saving it."""

from __future__ import annotations

from games.companion.pad import MANIFEST
from games.companion.pad.pad import Pad
from games.companion.pad.scoring import events
from games.companion.parts.leaves import put_in_play, read_game, write_game
from lib.people.seating import Seating

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.app import App

_UNDONE = {
    events.SCORE: "Undone: {name}'s {value}",
    events.CORRECT: "Undone: {name}'s correction",
    events.MOON: "Undone: {name}'s moon",
    events.LEAVE: "Undone: {name} leaving",
    events.COME_BACK: "Undone: {name}'s return",
    events.JOIN: "Undone: someone joining",
    events.DEAL: "Undone: {name} dealing",
    events.PLAY_ON: "Undone: playing on",
}


def _name(team: range, names: list[str], faces: list[int]) -> str:
    """Such as "Ada+Ben", in eight letters. A team with a guest has only its number."""
    if len(team) == 1:
        return names[team[0]]
    if all(faces[person] for person in team):
        return "+".join([names[person][: 9 // len(team) - 1] for person in team])
    return f"Team {team[0] + 1}"


class Scribe:
    """`names` and `faces` are the columns'."""

    def __init__(self, app: App, pad: Pad, names: list[str], faces: list[int]) -> None:
        columns, self._app, self.pad = len(pad.sheet.cells), app, pad
        teams = [range(seat, len(names), columns) for seat in range(columns)]
        self.names = [_name(team, names, faces) for team in teams]
        self.faces = faces[:columns]
        self._saved = [b""] + pad.leaves() if pad.has_begun else None

    def save(self) -> None:
        saved = [self.pad.pack()] + self.pad.leaves()
        write_game(self._app.store, MANIFEST.entry, saved, self._saved)
        self._app.store.offer(MANIFEST.key, self.pad.has_begun)
        self._saved = saved

    def turn_to(self, page: str) -> None:
        self.pad.page = page
        self.save()
        self._app.play(MANIFEST)

    def put_away(self) -> None:
        """A game in which nothing was written has no result."""
        put_in_play(self._app.store, MANIFEST, [])
        self._app.home()

    def words_for_undone(self) -> str:
        if not self.pad.can_redo():
            return ""
        kind, seat, value, _ = self.pad.undone[-1]
        if kind >= events.BOX:
            return f"Undone: {self.names[seat]}'s {self.pad.sheet.cards[seat].names[kind - events.BOX]}"
        return _UNDONE.get(kind, "").format(name=self.names[seat], value=value)


def as_saved(app: App) -> Scribe:
    """For a menu, whose page has read the pad and saved it."""
    pad = Pad(*read_game(app.store, MANIFEST.entry))
    table = Seating(app.store, bytes(pad.players), MANIFEST.key)
    return Scribe(app, pad, table.names, table.faces)
