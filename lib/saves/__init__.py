"""What outlives the power switch. Only the journal and the store stay loaded; the rest comes when needed."""

OK, READ_ONLY, FULL, FAILED, NEWER, DAMAGED, NO_FILES = 0, 1, 2, 3, 4, 5, 6  # Journal.problem
SAVE_FILE = "/saves/journal.bin"
ERASING = "erasing"  # the only entry there is, while what has been erased is being rubbed out
