"""Sets the trail's medals from how the bots score on each garden (docs/trail.md)."""
