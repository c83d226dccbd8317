"""`python -m pocket_garden`, for when the command is not on the PATH."""

import sys

from pocket_garden.cli import main

sys.exit(main())
