"""The pad as a whole, its rules and its sheet."""
