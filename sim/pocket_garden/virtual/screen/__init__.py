"""The virtual board's screen: drawing it, and reading its text."""
