"""The first lesson, and the tips of a first few games."""
