import pocket_garden  # noqa: F401 - puts the firmware on the path
