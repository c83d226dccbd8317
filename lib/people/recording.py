"""Puts a finished game into the results and into its people's careers, all within one save."""

from __future__ import annotations

from lib.people.career import BEAT, BEST, GAMES, LOST_TO, STICKERS, WINS, against, read_career, write_career
from lib.people.changes import read_since, still_known
from lib.people.roster import MOST_PEOPLE
from lib.results.hints import note_asked
from lib.results.result import RIVAL, SECOND_TRY
from lib.results.result_book import ResultBook

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from lib.results.result import Result
    from lib.saves.store import Store

    # A person; a new best score or None; new stickers of the game; new stickers of no game.
    News = tuple[int, int | None, int, int]

_REGULAR, _DEVOTED = 10, 50  # games


def _beats(result: Result, seat: int, other: int) -> bool:
    merits, winners = result.merits(), result.winners
    return (seat in winners, merits[seat]) > (other in winners, merits[other])


def _count(career: dict[str, int], result: Result, who: list[int], seat: int, step: int) -> None:
    names = [GAMES] + [WINS] * (len(who) > 1 and seat in result.winners)
    for other in range(len(who)):
        if who[other] and other != seat:
            names += [against(BEAT, who[other])] * _beats(result, seat, other)
            names += [against(LOST_TO, who[other])] * _beats(result, other, seat)
    for name in names:
        career[name] = max(0, career.get(name, 0) + step)


def _common_feats(career: dict[str, int], result: Result, seat: int) -> Sequence[object]:
    """In the order of stickers.txt."""
    has_won = len(result.who) > 1 and seat in result.winners
    beaten = [who for other, who in enumerate(result.who) if has_won and _beats(result, seat, other)]
    games = career[GAMES]
    return [True, has_won, games >= _REGULAR, games >= _DEVOTED] + [
        RIVAL + kind in beaten for kind in (1, 2, 3)
    ]


def _stick(career: dict[str, int], key: str, feats: Sequence[object]) -> int:
    """Returns a bit for each sticker that is new."""
    had = career.get(STICKERS + key, 0)
    new = sum([1 << at for at, feat in enumerate(feats) if feat]) & ~had
    if new:
        career[STICKERS + key] = had | new
    return new


def record(
    store: Store,
    result: Result,
    feats: Sequence[Sequence[object]] = (),
    best_at: str = "",
    asked: Sequence[int] = (),
) -> list[News]:
    """Returns what there is to celebrate. A second try is only listed.

    `feats` has for each seat a truth for each of the game's stickers. `best_at` names the best at stake,
    which the seats that have `asked` for hints cannot set.
    """
    ResultBook(store).add(result)
    note_asked(store, result, asked)
    news: list[News] = []
    for seat, number in enumerate(result.who):
        if 0 < number <= MOST_PEOPLE and not result.flags & SECOND_TRY:
            career, score = read_career(store, number), result.scores[seat]
            _count(career, result, list(result.who), seat, 1)
            before = career.get(BEST + best_at)
            is_best = bool(best_at) and seat not in asked and (before is None or score > before)
            if is_best:
                career[BEST + best_at] = score
            is_news = is_best and before is not None and score > 0
            own = _stick(career, result.key, feats[seat] if feats else ())
            common = _stick(career, "", _common_feats(career, result, seat))
            if is_news or own or common:
                news.append((number, score if is_news else None, own, common))
            write_career(store, number, career)
    return news


def _recount(store: Store, old: Result, new: Result | None = None) -> None:
    """Both have the same people."""
    who = still_known(old, read_since(store))
    for seat, number in enumerate(who):
        if 0 < number <= MOST_PEOPLE:
            career = read_career(store, number)
            _count(career, old, who, seat, -1)
            if new:
                _count(career, new, who, seat, 1)
            write_career(store, number, career)


def correct(store: Store, result: Result) -> None:
    """Replace the result that has this one's key and number, and count it in place of the old."""
    history = ResultBook(store)
    if old := history.get(result.key, result.number):
        result.serial = old.serial
        history.put(result)
        _recount(store, old, result)


def forget(store: Store, key: str, number: int) -> None:
    """Take a result out of the list and the careers. Stickers stay."""
    history = ResultBook(store)
    if old := history.get(key, number):
        history.remove(key, number)
        _recount(store, old)
