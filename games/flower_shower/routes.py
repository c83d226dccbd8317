"""The ways to the code that is loaded only when it is needed, beyond those in the manifest."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from games.flower_shower.editor.edit_garden import Editor
    from games.flower_shower.editor.own_gardens import OwnGardens
    from games.flower_shower.review.finished_sheets import FinishedSheets
    from games.flower_shower.review.slips import Slips
    from games.flower_shower.review.summary import ReviewScreen
    from games.flower_shower.rules import FlowerShower
    from games.flower_shower.screens.actions_menu import ActionsMenu
    from games.flower_shower.screens.all_sheets import AllSheets
    from games.flower_shower.screens.typed_dice import TypedDice


def actions_menu() -> type[ActionsMenu]:
    from games.flower_shower.screens.actions_menu import ActionsMenu

    return ActionsMenu


def all_sheets() -> type[AllSheets]:
    from games.flower_shower.screens.all_sheets import AllSheets

    return AllSheets


def typed_dice() -> type[TypedDice]:
    from games.flower_shower.screens.typed_dice import TypedDice

    return TypedDice


def own_gardens() -> type[OwnGardens]:
    from games.flower_shower.editor.own_gardens import OwnGardens

    return OwnGardens


def editor() -> type[Editor]:
    from games.flower_shower.editor.edit_garden import Editor

    return Editor


def review() -> type[ReviewScreen]:
    from games.flower_shower.review.summary import ReviewScreen

    return ReviewScreen


def finished_sheets() -> type[FinishedSheets]:
    from games.flower_shower.review.finished_sheets import FinishedSheets

    return FinishedSheets


def slips() -> type[Slips]:
    from games.flower_shower.review.slips import Slips

    return Slips


def hint_reason() -> Callable[[FlowerShower, int], str]:
    from games.flower_shower.bot.hint import reason

    return reason
