"""Where the modules of 1.0 have gone, and which of their names now stand for something else."""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

# By old package: "new place: old modules", with "old>new" where the module was renamed too.
_MOVES = {
    "lib": (
        "core: app dice keys lights power sound stack",
        "saves: journal results store",
        "ui: colours icons kit menu page screen words>fonts",
        "play: ending score_table seats setup turns",
    ),
    "lib.screens": (": notice>dialogs",),
    "games.flower_shower": (
        ": shelf>garden_store",
        "bot: features hint network outlook writes>write_values",
        "screens: play scores setup sheets>all_sheets tray>actions_menu typed_dice",
        "views: dice_view preview score_view sheet_view tiles",
        "editor: draft editor>edit_garden own_gardens",
        "review: luck luck_view>chart review>summary slips",
    ),
    "games.ouch": (
        "bot: hint judge outlook",
        "screens: discard play scores setup",
        "views: flip_view pictures score_view table_view",
    ),
    "games.companion": (": setup>shelf", "bases: mode more new_game>table_setup result"),
    "games.companion.cards": ("screens: draw more play>tally result setup",),
    "games.companion.pad": ("screens: dice history more play>scores result setup>dice", "views: felt rows"),
    "games.companion.paper": ("screens: more play>dice result setup sheet>sheet_entry",),
}

# By old module: the one in this folder that has its own form of some names, and those names.
_ADAPTED = {
    "lib.ending": "bases Ending",
    "lib.menu": "screen Menu",
    "lib.page": "text label paragraph",
    "lib.screen": "screen Screen",
    "lib.screens.notice": "pages Notice",
    "lib.setup": "pages Setup",
    "lib.stack": "games load unload_text_library",
    "lib.start": "games SPLASH_SECONDS",
    "lib.turns": "bases Turns",
    "games.companion.mode": "companion FINISH Mode",
    "games.companion.more": "companion More",
    "games.companion.new_game": "companion NewGame",
    "games.companion.result": "companion Result",
}
_RENAMED_SCREENS = {"games.flower_shower.sheets": "Sheets", "games.flower_shower.tray": "Tray"}


class _OldModule:
    pass


def new_name(old: str) -> str:
    package, _, module = old.rpartition(".")
    for line in _MOVES.get(package, ()):
        place, _, modules = line.partition(":")
        for move in modules.split():
            if move.split(">")[0] == module:
                return ".".join(part for part in (package, place, move.split(">")[-1]) if part)
    return old


def _load(name: str) -> Any:
    if name not in sys.modules:
        __import__(name, None, None, ("__name__",))
    return sys.modules[name]


def _alias(old: str) -> Any:
    """Make the old module's name importable, with all the names that it had."""
    source = module = _load(new_name(old))
    names = dict(source.__dict__)
    if old in _ADAPTED:
        place, *adapted = _ADAPTED[old].split()
        for name in adapted:
            names[name] = getattr(_load("lib.legacy." + place), name)
    for value in list(names.values()):
        if isinstance(value, type) and hasattr(value, "enter"):
            own = (
                value.__module__ == source.__name__
                and old not in _ADAPTED
                and "SCREEN" not in source.__dict__
            )
            if own or (old in _ADAPTED and value.__module__.startswith("lib.legacy")):
                names["SCREEN"] = names[_RENAMED_SCREENS.get(old, "SCREEN")] = value
    if source.__name__.startswith(old + "."):
        module = _load(old)  # its name has passed to a folder
    elif old in _ADAPTED and source.__name__ != old:
        module = _OldModule()
    for name, value in names.items():
        if not (name.startswith("__") or name in module.__dict__):
            setattr(module, name, value)
    sys.modules[old] = module
    package, _, last = old.rpartition(".")
    if package:
        setattr(_load(package), last, module)
    return module


def provide(module: str, wanted: Sequence[str]) -> None:
    """For `import module` or `from module import wanted`, where that has come to nothing."""
    moved = [f"{module}.{name}" for name in wanted if new_name(f"{module}.{name}") != f"{module}.{name}"]
    for name in moved or [module]:
        _alias(name)


class Finder:
    """CPython asks this for the modules that it cannot find."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> Any:
        spec_class: Any = type(sys.modules[__name__].__spec__)
        return spec_class(name, self) if new_name(name) != name else None

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        _alias(module.__name__)
