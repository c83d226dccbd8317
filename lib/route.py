"""A route names a screen, or any other code, without loading it yet."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


def route(path: str) -> Callable[[], Any]:
    """A function that imports "package.module.Name" and returns it.

    Write the path out in the call: mypy reads it to check what the route is given, and so does the build.
    """
    module, _, name = path.rpartition(".")
    return lambda: getattr(__import__(module, None, None, (name,)), name)
