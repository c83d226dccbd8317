"""Setting up, playing and ending a game of Flower Shower."""
