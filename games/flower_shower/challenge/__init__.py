"""Challenges: a short code for a garden and a whole solo game's dice. See docs/challenges.md."""
