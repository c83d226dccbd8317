"""Keeps what was written for 1.0 working: its module paths, their names, and games built on its base classes.

This file only notices that an old name is wanted. A build that needs none leaves the whole folder out.
"""

from __future__ import annotations

import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from lib.manifest import Manifest

_builtins: Any = builtins
_import = _builtins.__import__


def _import_old_or_new(name: str, scope: Any = None, _: Any = None, names: Any = None, level: int = 0) -> Any:
    if level or name.partition(".")[0] not in ("lib", "games") or name.startswith("lib.legacy"):
        return _import(name, scope, None, names, level)
    wanted = names if isinstance(names, tuple) else ()  # the board passes True for a bare submodule
    try:
        module = _import(name, scope, None, names, 0)
        # `routes` is a submodule that 1.0 never had, and not worth loading the table of old names for.
        if names is True or (wanted and all(each == "routes" or hasattr(module, each) for each in wanted)):
            return module
    except ImportError as error:
        if f"'{name}'" not in str(error) or wanted == ("__name__",):  # which is how `provide` itself asks
            raise
    from lib.legacy.names import provide

    provide(name, wanted)
    return _import(name, scope, None, names, 0)


def answer_to_old_names(wanted: bool) -> None:
    finders = getattr(sys, "meta_path", None)
    if finders is None:
        _builtins.__import__ = _import_old_or_new if wanted else _import
    elif wanted:  # CPython has a proper hook
        from lib.legacy.names import Finder

        finders.append(Finder())


def as_manifests(menu: Sequence[Any]) -> list[Manifest]:
    """`games.MENU`, whose lines may be tuples. If none is, imports go back to their full speed."""
    if not any(isinstance(line, tuple) for line in menu):
        answer_to_old_names(False)
        return list(menu)
    from lib.legacy.games import manifest_of

    return [manifest_of(*line) if isinstance(line, tuple) else line for line in menu]
