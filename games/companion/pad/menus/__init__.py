"""The pad's screens that Continue does not come back to."""
