"""Dice and a score pad for any game."""
