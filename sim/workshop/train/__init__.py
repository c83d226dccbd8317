"""Learns the bots' tables by self-play: `python -m workshop.train --help`."""

import pocket_garden  # noqa: F401 - puts the firmware on the path
