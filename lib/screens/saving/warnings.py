"""Which screen tells of trouble with the save."""

from __future__ import annotations

from lib.route import route
from lib.saves import NO_FILES, READ_ONLY
from lib.screens import routes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.app import App

_damage = route("lib.screens.saving.damage.Damage")
_new_files = route("lib.screens.saving.new_files.NewFiles")


def warn(app: App, is_problem: bool) -> None:
    """Of the journal's problem, or else of damage."""
    journal = app.store.journal
    if is_problem and journal.problem == NO_FILES:
        app.visit(_new_files)
    elif is_problem:
        app.visit(routes.trouble, journal.problem if app.device.owns_drive else READ_ONLY)
    elif journal.damaged and not journal.loss_is_known:
        app.go(_damage, True)  # what is open was built without the lost part
    else:
        app.visit(_damage, False)
