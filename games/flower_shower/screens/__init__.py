"""Setting up and playing a game of Flower Shower, and the parts that the play screen is made of."""
