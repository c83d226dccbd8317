"""The pad as release 1.0 saved it, and the way from there to today's."""
