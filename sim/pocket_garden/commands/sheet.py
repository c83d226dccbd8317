"""Write a page of Flower Shower sheets for a garden, as a PDF to print and cut apart."""

import argparse
from pathlib import Path

from games.flower_shower.garden import Garden
from lib.languages import ENGLISH
from pocket_garden.cli import language
from pocket_garden.cli.outputs import Outputs
from pocket_garden.errors import UserError
from pocket_garden.files import MIB, holds
from pocket_garden.records.built_in import built_in_gardens, find_garden
from pocket_garden.sheets.layout import printable_title
from pocket_garden.sheets.page import CREATOR, PAPERS, page_of_sheets, sheets_on_a_page
from pocket_garden.translations.catalogue import for_the_desktop

EXAMPLES = [
    "sheet house-a.pdf",
    "sheet --garden beanstalks --language de bohnen.pdf",
    "sheet --garden my-pad.txt --paper letter my-pad.pdf",
]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", type=Path, metavar="FILE.pdf", help="the file to write")
    add("--garden", metavar="NAME|FILE", help="see 'pocket-garden gardens' (default: House A)")
    add("--paper", type=str.lower, choices=PAPERS, default="a4", help="its size (default: %(default)s)")
    language.add_option(parser, "the language of the sheets (default: en)")


def run(args: argparse.Namespace) -> int:
    file: Path = args.file
    if file.suffix.lower() != ".pdf":
        raise UserError(f"cannot write {file}: its name must end in .pdf. To name a garden, use --garden")
    named = built_in_gardens()[0] if args.garden is None else find_garden(args.garden)
    outputs = Outputs({"the sheets": file}, {})
    if file.is_file() and not _may_replace(file):
        raise UserError(f"{file} exists and is not one of our sheets: choose another name")
    code = args.language or ENGLISH
    name = for_the_desktop(code).gettext(named.name) if named in built_in_gardens() else named.name
    garden, title = Garden(named.data), printable_title(name)
    pdf = page_of_sheets(garden, title, args.paper, code)
    if not holds(file, pdf):
        outputs.make_way([file])  # the user may have edited an earlier sheet
        file.write_bytes(pdf)
        outputs.note_repeatable([file])
    print(f"Wrote {file}: {sheets_on_a_page(garden)} sheets of {title}, on {args.paper.capitalize()} paper.")
    return 0


def _may_replace(file: Path) -> bool:
    with file.open("rb") as stream:
        start = stream.read(MIB)
    return not start or (start.startswith(b"%PDF") and f"/Creator ({CREATOR})".encode() in start)
