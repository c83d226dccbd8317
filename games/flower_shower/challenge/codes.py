"""A challenge's number, and the code that people pass on. Codes are stored data: none of this can change."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from lib.core.app import App

SIGNS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # without I, L, O and U
CODE_LENGTH = 7
SEEDS = 1 << 20  # a number is its garden times this, plus its seed
GARDENS = 26  # the house's two, and then the trail's
_PRIME, _REMAINDER = 1021, 1


def code_of(number: int) -> str:
    """Five signs for the number, and two that make the remainder of all seven come out right."""
    whole = number * 1024 + (_REMAINDER - number * 1024) % _PRIME
    return spaced("".join([SIGNS[whole >> 5 * at & 31] for at in range(CODE_LENGTH - 1, -1, -1)]))


def shared_code(app: App, number: int) -> str:
    """The code, for a screen to show. A board's host is told, so that it can pass it on."""
    code = code_of(number)
    if app.device.host:
        app.device.host.show(code)
    return code


def spaced(signs: str) -> str:
    return signs[:4] + "-" + signs[4:]


def number_of(signs: str) -> int:
    """Raises ValueError for signs that are not a code."""
    signs, number = signs.replace("-", ""), 0
    for sign in signs[: CODE_LENGTH - 2]:
        number = 32 * number + SIGNS.index(sign)
    if number >= GARDENS * SEEDS or code_of(number) != spaced(signs):
        raise ValueError("that is not a code")
    return number
