"""The parts of a set-up: its picture, and the two pages behind it."""
