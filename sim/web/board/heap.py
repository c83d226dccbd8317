"""The collector, which here waits for a pass with nothing to show. A browser has room for the garbage."""

import gc

from pocket_garden.vm.standins import provide

_GROWTH = 128 << 20  # this interpreter counts as free what its heap could grow by

_is_untidy = False


def _free_bytes() -> int:
    free: int = gc.mem_free()  # type: ignore[attr-defined]
    return free - _GROWTH


def _ask_to_collect() -> None:
    global _is_untidy
    _is_untidy = True


def tidy() -> None:
    """For the end of a pass that nobody waits for."""
    global _is_untidy
    if _is_untidy:
        _is_untidy = False
        gc.collect()


gc.threshold(-1)  # type: ignore[attr-defined]
provide("gc", collect=_ask_to_collect, mem_free=_free_bytes)
