"""The screens that ask about the save itself, or work on it."""
