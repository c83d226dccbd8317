"""The CIRCUITPY drive: what goes on it, how to find it and how to update it."""
