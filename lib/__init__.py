"""What every game shares. It knows no game by name, and is handed its devices."""

VERSION = "1.1.0"

# True wherever the modules stand as they are written. The build makes it False, and drops what it guards.
UNLINKED = True
if UNLINKED:
    from lib.legacy import answer_to_old_names

    answer_to_old_names(True)
