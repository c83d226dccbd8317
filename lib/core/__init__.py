"""The main loop, and the services that it runs: keys, power, lights, sound and dice."""

import gc

from lib import UNLINKED

CRAMPED = False
if UNLINKED:
    # Plain source on a board: the games then do without their longer animations.
    CRAMPED = __file__.endswith(".py") and hasattr(gc, "mem_free") and gc.mem_free() < 134_000

    # Compiling strews the whole heap with pieces, and adds names until their table needs 9 kB to double. So a
    # gap of that size is set aside first of all, and given up when memory is first short.
    # Bytecode needs less to start, and so can keep more for later.
    _SPARE = [0] * (2400 if __file__.endswith(".py") else 5000)
    _BYTES_FOR_A_PICTURE = 20_000

    def no_frames(*_: object) -> list[int]:
        return []

    def is_short() -> bool:
        return gc.mem_free() < _BYTES_FOR_A_PICTURE  # type: ignore[attr-defined, no-any-return]

    def give_up_spare() -> None:
        if _SPARE:
            _SPARE.clear()
            gc.collect()
            hasattr(gc, "asking makes this a new name")  # a full table doubles now, while the gap is whole
