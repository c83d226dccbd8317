"""The base of a mode's pages."""
