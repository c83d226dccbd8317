"""The ways to the screens that all modes share."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.companion.screens.ask_number import AskNumber
    from games.companion.screens.correct_totals import CorrectTotals
    from games.companion.screens.correcting import Correcting
    from games.companion.screens.finished import Finished
    from games.companion.screens.large_totals import LargeTotals
    from games.companion.shelf import Shelf
    from lib.screens.result_page import ResultPage


def ask_number() -> type[AskNumber]:
    from games.companion.screens.ask_number import AskNumber

    return AskNumber


def correct_totals() -> type[CorrectTotals]:
    from games.companion.screens.correct_totals import CorrectTotals

    return CorrectTotals


def correcting() -> type[Correcting]:
    from games.companion.screens.correcting import Correcting

    return Correcting


def finished() -> type[Finished]:
    from games.companion.screens.finished import Finished

    return Finished


def large_totals() -> type[LargeTotals]:
    from games.companion.screens.large_totals import LargeTotals

    return LargeTotals


def shelf() -> type[Shelf]:
    from games.companion.shelf import Shelf

    return Shelf


def result_page() -> type[ResultPage]:
    from lib.screens.result_page import ResultPage

    return ResultPage
