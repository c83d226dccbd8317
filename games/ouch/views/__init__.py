"""The pictures that the screens show."""
