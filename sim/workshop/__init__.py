"""Tools for working on Pocket Garden. They run from a checkout and are not in the wheel."""

import pocket_garden  # noqa: F401 - puts the firmware on the path
