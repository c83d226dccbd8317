"""The monkey: seeded random key presses that hunt for faults, on either interpreter."""
