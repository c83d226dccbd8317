"""The main loop, and the services that it runs: keys, power, lights, sound and dice."""

from lib import UNLINKED

if UNLINKED:
    # Compiling strews the whole heap with pieces, and adds names until their table needs 9 kB to double. So a
    # large gap is set aside first of all, which the loader gives up when it is first needed.
    SPARE = [0] * 5000
