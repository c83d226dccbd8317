"""Writing where people keep their own files."""

from pathlib import Path

from pocket_garden.errors import UserError


def inside(folder: Path, path: str) -> Path:
    """`folder / path`, unless a link on the way would take a write somewhere else."""
    file = folder
    for part in Path(path).parts:
        file = file / part
        if file.is_symlink() or not file.resolve().is_relative_to(folder.resolve()):
            raise UserError(f"{file} is a link or leads out of {folder}: remove it, or choose another folder")
    return file
