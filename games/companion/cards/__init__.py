"""Ouch! beside the real cards."""
