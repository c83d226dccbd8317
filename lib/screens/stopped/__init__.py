"""What the display says when the main loop cannot run."""
