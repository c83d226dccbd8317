"""The people who play on this device, the bots that play against them, and what they have achieved."""
