"""Editing an own garden, on the sheet itself. Every change is saved."""

from __future__ import annotations

from games.flower_shower.garden import CLOVER, MAX_DROPLETS, ORANGE, SECTION_BYTES, Garden
from games.flower_shower.garden.draft import BLUE_LIMIT, ORANGE_LIMIT, SECTIONS, STALKS, Draft
from games.flower_shower.garden.store import OWN_NAMES, checked, erase_garden, has_twin, own_key, whole_key
from games.flower_shower.sheet import Sheet
from games.flower_shower.views.sheet_layout import CORNER_BOTTOM, SIDE, STEP, TOP
from games.flower_shower.views.sheet_view import SheetView
from games.flower_shower.views.tiles import BLANK
from lib.core.keys import SELECT, A, B, across, down
from lib.languages import _, ngettext
from lib.screens import routes
from lib.ui.colours import NAVY, RED, WHITE
from lib.ui.fonts import note_line
from lib.ui.frame import Frame
from lib.ui.kit import WIDTH, Text, drop, put, recolour, rect
from lib.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_BONUSES = (_("Bonus: plus or minus 1"), _("Bonus: ignore a die"), _("Bonus: reroll"))
_NOTES = {
    SECTIONS: _("Sections, of 3 rows each"),
    STALKS: _("Does it have the stalks?"),
    ORANGE_LIMIT: _("Orange stalk: at most {number}"),
    BLUE_LIMIT: _("Blue stalk: at least {number}"),
}


class Editor(Screen):
    """Left and right change the framed value; down or A goes to the next, and up to the one before.

    B answers with the garden's English name, and SELECT erases the garden after asking.
    """

    name = "flower-editor"
    legend = _("[@]edit [B]done [SELECT]erase")

    def enter(self, number: int, on_done: Callable[[str], None]) -> None:
        self._on_done = on_done
        self._number, self._title, store = number, _(OWN_NAMES[number - 1]), self.app.store
        self._draft = Draft(bytes(store.get(own_key(number))), store.read(whole_key(number), checked))
        self._field = SECTIONS
        self._build()

    def _build(self) -> None:
        group, values = self.group, self._draft.values
        while len(group):
            drop(group)
        self._view = SheetView(group, Garden(self._draft.garden()))
        self._bar = rect(group, NAVY, 0, 0, WIDTH, TOP - 1)
        self._heading = Text(group, 2, 1, width=31, colour=WHITE)
        rect(group, WHITE, SIDE, TOP, WIDTH - SIDE, CORNER_BOTTOM - TOP - 1)
        Text(group, SIDE + 2, TOP + 4, _("Sections {count}").format(count=values[SECTIONS]))
        Text(group, SIDE + 2, TOP + 18, _("Stalks yes") if values[STALKS] else _("Stalks  no"))
        self._note = note_line(group)
        self._frame = Frame(group)
        self._show_values()

    def _show_values(self) -> None:
        garden, layout = Garden(self._draft.garden()), self._view.layout
        sheet = Sheet(garden)
        self._view.show(sheet)
        for line in garden.lines:
            for at in range(garden.droplets[line], MAX_DROPLETS if line < CLOVER else 0):
                layout.put(line, 1 + at, BLANK)
        for section, bonus in enumerate(garden.bonuses):
            put(layout.bonuses[section], 0, bonus)
        self._hopeless = [line for line in garden.lines if line < CLOVER and sheet.is_lost(line)]
        recolour(self._bar, RED if self._hopeless else NAVY)
        about = ngettext("{name}: {count} turn", "{name}: {count} turns", garden.turns)
        if self._hopeless:
            about = _("{name}: a can is out of reach")
        self._heading.show(about.format(name=self._title, count=garden.turns))
        self._point()

    def _locate(self) -> tuple[int, int, int, str]:
        """The current field's corner and width, and what it means."""
        field, layout = self._field, self._view.layout
        if field >= SECTIONS:
            return SIDE + 1, TOP + 4 + 14 * (field - SECTIONS), 56, _NOTES[field]
        if field >= ORANGE_LIMIT:
            limit = layout.cans[ORANGE + field - ORANGE_LIMIT].words
            return limit.x - 5, limit.y, 18, _NOTES[field].format(number=self._draft.values[field])
        section, part = divmod(field, SECTION_BYTES)
        if not part:
            return 2, layout.bonuses[section].y, 8, _BONUSES[self._draft.values[field]]
        row = section * 3 + (part - 1) // 2
        grid, droplets = layout.grids[row], self._draft.values[field - 1 + part % 2]
        warning = ""
        if row in self._hopeless:
            warning = _("Dice give only {fewest} to {most} here")
            warning = warning.format(fewest=2 * droplets, most=12 * droplets)
        if part % 2:
            return grid.x + STEP, grid.y, MAX_DROPLETS * STEP - 1, warning or _("Droplets in this row")
        return grid.x + (1 + MAX_DROPLETS) * STEP, grid.y + 1, 18, warning or _("The number on its can")

    def _point(self) -> None:
        x, y, width, note = self._locate()
        self._note.show(note)
        self._frame.around(x, y, width, 24 if x < STEP else 9)

    def key(self, key: int) -> None:
        draft = self._draft
        if key == B:
            self._on_done(OWN_NAMES[self._number - 1])
            self.app.pop()
        elif key == SELECT:
            text = _("Its best score goes with it. A game in play keeps its own copy.")
            if has_twin(self.app.store, draft.garden()):
                text = _("Its best score stays with its twin. A game in play keeps its own copy.")
            self.app.push(
                routes.loss, _("Erase {name}?").format(name=self._title), text, _("erase"), self._erase
            )
        elif across(key):
            draft.change(self._field, across(key))
            self._save()
            if self._field >= SECTIONS:
                self._build()
            else:
                self._show_values()
        elif key == A or down(key):
            fields = draft.fields()
            self._field = fields[(fields.index(self._field) + (down(key) or 1)) % len(fields)]
            self._point()

    def _save(self) -> None:
        garden, whole = self._draft.garden(), self._draft.whole()
        self.app.store.put(own_key(self._number), garden)
        self.app.store.put(whole_key(self._number), b"" if whole == garden else whole)

    def _erase(self) -> None:
        erase_garden(self.app.store, self._number)
        self.app.pop()
