"""Reading a person's own setting. It is a count in the career, which is slow to unpack whole."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.saves.store import Store

LITTLE, GLOVES = "olittle", "ogloves"


def own_setting(store: Store, number: int, name: str) -> int:
    """0 to 255; 0 if it was never set. A name follows its length, so it cannot be part of another."""
    after = bytes(store.get(f"person{number}")).partition(bytes((len(name),)) + name.encode())[2]
    return after[0] if after else 0
