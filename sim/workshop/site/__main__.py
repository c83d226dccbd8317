"""Writes the site to build/web."""

import sys

from pocket_garden import FIRMWARE
from pocket_garden.errors import UserError
from workshop.site import site_files, write_site


def main() -> None:
    files = site_files()
    write_site(FIRMWARE / "build" / "web", files)
    size = sum(map(len, files.values()))
    print(
        f"Wrote build/web: {len(files)} files, {size / 1000:.0f} kB. To try it, run\n\n"
        "    python3 -P -m http.server --bind 127.0.0.1 --directory build/web 8000\n\n"
        "and open http://localhost:8000. For phones, copy the files to any folder of a host with HTTPS."
    )


if __name__ == "__main__":
    try:
        main()
    except UserError as error:
        sys.exit(str(error))
