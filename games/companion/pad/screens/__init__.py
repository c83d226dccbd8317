"""The pad's pages, and its menu."""
