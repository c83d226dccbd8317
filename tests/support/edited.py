"""Copies of the firmware with a change in them."""

from pocket_garden.drive.contents import drive_files, firmware_files
from programs import write_program


def with_line(files, line):
    """One more line at the end of `games.MENU`."""
    menu = files["games/__init__.py"].decode()
    return files | {"games/__init__.py": (menu[: menu.rindex(")")] + f"    {line},\n)\n").encode()}


def planted(path, old, new):
    """The drive as source, with one replacement."""
    files = drive_files()
    assert old.encode() in files[path]
    return files | {path: files[path].replace(old.encode(), new.encode(), 1)}


def without_the_companion(files):
    """Builds in half the time."""
    lines = files["games/__init__.py"].splitlines(keepends=True)
    rest = {path: content for path, content in files.items() if not path.startswith("games/companion/")}
    return rest | {"games/__init__.py": b"".join(line for line in lines if b"games.companion" not in line)}


def checkout(folder, line=None, files=None):
    files = firmware_files() | (files or {})
    return write_program(folder, files=with_line(files, line) if line else files)
