"""The pictures that all modes share."""
