"""`python -m pocket_garden`, for when the command is not on the PATH."""

import os
import sys

# `python -m` puts the working folder first, where any file could stand in for a module that we import.
if not sys.flags.safe_path and os.path.isdir(sys.path[0]) and os.path.samefile(sys.path[0], os.curdir):
    sys.path.append(sys.path.pop(0))

from pocket_garden.cli import main

sys.exit(main())
