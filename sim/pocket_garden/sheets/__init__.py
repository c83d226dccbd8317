"""Flower Shower sheets to print, of our own design, for any garden (docs/companion.md)."""
