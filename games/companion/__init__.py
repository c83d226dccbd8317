"""Dice, turn light and score keeper for games that lie on the table."""
