"""What the screens of the modes derive from."""
