"""`python -m workshop.check`: prints each fault of the built drive, and exits 1 if there is one."""

import sys

from pocket_garden.drive.contents import drive_files
from pocket_garden.errors import UserError
from workshop.check import check

try:
    files = drive_files()
except UserError as error:
    sys.exit(str(error))
faults = check(files)
modules = sum(path.endswith(".py") for path in files)
print(*faults, f"{len(faults)} fault{'s' * (len(faults) != 1)} in {modules} modules.", sep="\n")
sys.exit(1 if faults else 0)
