"""What games and companion modes share: setting up, playing from a save, and ending."""
