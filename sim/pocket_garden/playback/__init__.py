"""Runs of the simulator as files: scripts to play back, screenshots and GIFs."""
