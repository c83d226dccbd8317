"""The pad's screens that Continue comes back to."""
