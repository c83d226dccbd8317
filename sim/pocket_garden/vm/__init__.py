"""The built drive on a real MicroPython with a capped heap. docs/memory-and-speed.md has the method."""
