"""Who played in a result, and what it was."""

from __future__ import annotations

from lib.languages import _
from lib.people.changes import read_since, still_known
from lib.people.roster import person, read_people
from lib.people.seating import guest_name, rival_face, rival_name
from lib.results.result import RIVAL, SAME_DICE, SECOND_TRY, WITH_HINTS
from lib.results.result_book import ResultBook

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from lib.manifest import Manifest
    from lib.results.result import Result
    from lib.saves.store import Store


class Cast:
    def __init__(self, store: Store) -> None:
        self._people, self._since = read_people(store), read_since(store)
        if any(self._since):
            self._since = read_since(store, ResultBook(store).next_serial())

    def of(self, result: Result) -> list[tuple[str, int]]:
        """Each seat's name and face, as they are today."""
        cast = []
        for seat, who in enumerate(still_known(result, self._since)):
            kind = who - RIVAL
            name, face = (rival_name(kind), rival_face(kind)) if kind > 0 else person(self._people, who)
            cast.append((name or guest_name(seat), face))
        return cast


def title_of(result: Result, menu: Sequence[Manifest]) -> str:
    return ([_(game.title) for game in menu if game.key == result.key] or [result.key])[0]


def remarks(result: Result) -> list[str]:
    words = ((SAME_DICE, _("challenge")), (SECOND_TRY, _("second try")), (WITH_HINTS, _("hints")))
    return [word for flag, word in words if result.flags & flag]


def about(result: Result, menu: Sequence[Manifest], room: int = 31) -> str:
    """With its last remark, if there is room for that."""
    what = _(result.label) if result.label else title_of(result, menu)
    whole = ", ".join([what] + remarks(result)[-1:])
    return whole if len(whole) <= room else what
