"""The main loop, and the services that it runs: keys, power, lights, sound and dice."""

import gc

from lib import UNLINKED

CRAMPED = False
if UNLINKED:
    # On a board, the games then do without longer animations, tips and the rivals' words.
    # The simulator, whose heap has no limit, reports that it has allocated nothing.
    _BOARDS_RAM = 192 * 1024
    CRAMPED = hasattr(gc, "mem_alloc") and gc.mem_alloc() > 0 and gc.mem_free() < _BOARDS_RAM  # type: ignore[attr-defined]

    # Compiling strews the whole heap with pieces, and adds names until their table needs 9 kB to double. So a
    # gap of that size is set aside first of all, and given up when memory is first short.
    # Bytecode needs less to start, and so can keep a second gap for later.
    _SPARE = [[0] * 2400 for _ in range(1 if __file__.endswith(".py") else 2)]
    _BYTES_FOR_A_PICTURE = 20_000

    def no_frames(*_: object) -> list[int]:
        return []

    def no_words(*_: object) -> str:
        return ""

    def is_short() -> bool:
        return gc.mem_free() < _BYTES_FOR_A_PICTURE  # type: ignore[attr-defined, no-any-return]

    def give_up_spare() -> None:
        if _SPARE:
            _SPARE.pop().clear()
            gc.collect()
            hasattr(gc, "asking makes this a new name")  # a full table doubles now, while the gap is whole
