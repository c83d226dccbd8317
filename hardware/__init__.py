"""Board profiles and drivers: the only code that touches pins."""
