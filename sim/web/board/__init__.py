"""Runs inside MicroPython in a browser: what the stand-ins for CircuitPython's modules need to be a board."""
