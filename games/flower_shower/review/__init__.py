"""Was it luck? A finished game, looked at again."""
