"""What outlives the power switch. `opening`, `filing` and `wiping` are loaded only while they work."""

OK, READ_ONLY, FULL, FAILED, NEWER, DAMAGED = 0, 1, 2, 3, 4, 5  # Journal.problem
