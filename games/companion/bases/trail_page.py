"""A page whose changes B takes back along a trail."""

from __future__ import annotations

from games.companion.bases.mode import TAKEN_BACK, Mode
from games.companion.parts import trail
from lib.core.sound import CLICK


class TrailPage(Mode):
    """Its game lists the names of its pages in `PAGES`. A page undoes only the steps that it has taken."""

    _has_stepped = False  # with the last change

    def open(self, names: list[str], faces: list[int]) -> None:
        self._key, self.game.page = self.manifest.key + "-undo", self.page
        self._steps = b"" if self.corrects() else self.app.store.read(self._key, trail.checked_trail)
        self._saved: bytes = self.game.pack()
        self._undone: list[tuple[bytes, str]] = []  # each save, and what its undo said
        super().open(names, faces)

    def took_back(self, later: bytes) -> str:
        """What to say after an undo. `later` is the save before it."""
        raise NotImplementedError

    def save_step(self) -> None:
        """As one that B takes back. What a held key does is one step."""
        steps, before, now = self._steps, self._saved, self.game.pack()
        if self.app.keys.repeats and self._has_stepped:
            steps, before = trail.step_back(steps, before)
        self._write(trail.extended(steps, self.game.PAGES.index(self.page), before, now), [])
        self._has_stepped = before != now

    def save_and_show(self) -> None:
        self.save_step()
        self.paint()
        self.app.sound.play(CLICK)

    def save_for_good(self) -> None:
        """After chance has had its say: nothing before it can be taken back."""
        self._write(b"", [])

    def _write(self, steps: bytes, undone: list[tuple[bytes, str]]) -> None:
        self._saved, self._steps, self._undone = self.game.pack(), steps, undone
        self._has_stepped = False
        self.save()
        if not self.corrects():
            self.app.store.put(self._key, steps)

    def can_undo(self) -> bool:
        return bool(self._steps) and self._steps[0] == self.game.PAGES.index(self.page)

    def undo(self) -> None:
        later = self._saved
        try:
            steps, earlier = trail.step_back(self._steps, later)
            self.game = self.model(earlier)
        except ValueError:
            self._write(b"", [])
        else:
            self.remark = self.took_back(later)
            self._write(steps, self._undone[-5:] + [(later, self.remark)])
        self.app.sound.play(TAKEN_BACK)
        self.paint()

    def redoes(self) -> str:
        """What the last undo said, if `redo` can put that back."""
        return self._undone[-1][1] if self._undone else ""

    def redo(self) -> None:
        self.game, undone = self.model(self._undone[-1][0]), self._undone[:-1]
        self.save_and_show()
        self._undone = undone
