"""What CircuitPython does on a board: starting programs, importing, and giving them time."""
