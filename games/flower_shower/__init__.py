"""Flower Shower, by Sven M. Kuebler (NSV): write dice totals into a garden."""
