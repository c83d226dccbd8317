"""The benchmark of memory and speed on MicroPython. docs/memory-and-speed.md has the method."""
