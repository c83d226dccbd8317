"""The end of a game: its scores, what they earn, and the review that asks whether it was luck."""
