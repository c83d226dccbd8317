"""The pad's dice."""
