"""Write the complete contents of the CIRCUITPY drive to a folder or a zip file."""

import argparse
from pathlib import Path

from pocket_garden import FIRMWARE
from pocket_garden.cli import compiling
from pocket_garden.drive import backups, save_files
from pocket_garden.drive.archive import write_zip
from pocket_garden.drive.board.finder import from_root
from pocket_garden.drive.contents import PACKAGES
from pocket_garden.drive.install import install
from pocket_garden.drive.manifest import with_manifest
from pocket_garden.drive.plan import plan_update
from pocket_garden.errors import UserError

EXAMPLES = ["build build/drive", "build pocket-garden.zip"]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("target", type=Path, metavar="DIR|FILE.zip", help="where to write it")
    compiling.add_option(parser)


def run(args: argparse.Namespace) -> int:
    target = from_root(args.target)
    files = compiling.built_files(args.mpy_cross)
    if target.suffix.lower() == ".zip":
        if backup := write_zip(target, files):
            print(backups.describe([target.name], backup))
        step = "Unpack it onto the CIRCUITPY drive"
    else:
        _write_folder(target, files)
        has_save = any(save_files.in_save_folder(each.name) for each in target.iterdir())  # from a simulator
        step = f"Copy all that it holds{' except the folder saves' * has_save} onto the CIRCUITPY drive"
    written = with_manifest(files)
    print(f"Built {target}: {len(written)} files, {sum(map(len, written.values())) // 1024} KiB.")
    print(f"{step}, or let 'pocket-garden deploy' do that.")
    return 0


def _write_folder(folder: Path, files: dict[str, bytes]) -> None:
    real = folder.resolve()
    if real == FIRMWARE or any(real.is_relative_to(FIRMWARE / package) for package in PACKAGES):
        raise UserError(f"{folder} holds the firmware's own source: name another folder, such as build/drive")
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file: name a folder, or a file that ends in .zip")
    plan = plan_update(folder, files)
    if plan.owners:
        print(backups.describe(plan.owners, backups.back_up(folder, plan.owners)))
    install(plan)
