"""A connected board: finding its drive, and telling from that what it is and how it started."""
