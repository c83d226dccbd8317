"""Who will sit where in the match that is being set up.

A new device offers its empty seats as animals, so that even a first game has faces and stickers.
"""

from __future__ import annotations

from lib.people.own import is_little
from lib.people.roster import GUEST, read_people, read_table
from lib.people.seating import Seating

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from lib.manifest import Manifest
    from lib.saves.store import Store


class Table:
    """`people` has 0 for a guest or a bot. With `offers`, guests are shown as the animals they may become."""

    def __init__(self, store: Store, kinds: list[int], offers: bool) -> None:
        seating, table = Seating(store, bytes(kinds)), read_table(store)
        self._store, self.names, self.faces = store, seating.names, seating.faces
        self.people = [
            table[seat] if self.faces[seat] and not kind else GUEST for seat, kind in enumerate(kinds)
        ]
        self.little = [is_little(store, number) for number in self.people]
        self._offered: list[tuple[int, int]] = []
        if offers:
            self._offer()

    def _offer(self) -> None:
        from lib.people.changes import animal, free_faces

        empty = [seat for seat, face in enumerate(self.faces) if not face]
        self._offered = list(zip(empty, free_faces(read_people(self._store))))
        for seat, face in self._offered:
            self.names[seat], self.faces[seat] = animal(face), face

    def take_offers(self, menu: Sequence[Manifest]) -> None:
        for seat, face in self._offered:
            from lib.people.places import welcome

            welcome(self._store, seat, face, [game.key for game in menu])
