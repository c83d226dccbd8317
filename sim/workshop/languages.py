"""Brings each .po file in lib/languages up to date with the source, and lists what is left to translate."""

import argparse
import io
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract
from babel.messages.pofile import write_po

from lib.languages import ENGLISH
from pocket_garden import FIRMWARE
from pocket_garden.drive.contents import firmware_files
from pocket_garden.errors import UserError
from pocket_garden.translations import texts
from pocket_garden.translations.catalogue import (
    ON_PAPER,
    ON_THE_WEB,
    PLACE,
    is_translated,
    language_codes,
    read,
)

_EXAMPLE = "games/pig/"  # it shows that a game needs no catalogue
_SHEETS = "sim/pocket_garden/sheets"
_SHELL = "sim/web/shell/words.ts"


def marked(root: Path = FIRMWARE) -> Catalog:
    """All that the firmware, the printed sheets and the browser's shell mark, in the order of their files."""
    files = firmware_files(root)
    files |= {f"{_SHEETS}/{file.name}": file.read_bytes() for file in (root / _SHEETS).glob("*.py")}
    found = Catalog()
    for path, content in sorted(files.items()):
        if path.startswith((_EXAMPLE, PLACE)):
            continue
        if texts.is_text(path):
            for line, place, text in texts.messages_in(path, content):
                found.add(text, locations=[(path, line)], context=place)
        elif path.endswith(".py") and (b"_(" in content or b"gettext(" in content):
            marks = extract(
                "python", io.BytesIO(content), comment_tags=["Translators:"], strip_comment_tags=True
            )
            for line, words, notes, context in marks:
                context = ON_PAPER if path.startswith(_SHEETS) else context
                found.add(words, locations=[(path, line)], auto_comments=notes, context=context)
    with (root / _SHELL).open("rb") as shell:
        for line, words, _, _ in extract("javascript", shell):
            found.add(words, locations=[(_SHELL, line)], context=ON_THE_WEB)
    return found


def untranslated(catalogue: Catalog, source: Catalog) -> list[Message]:
    known = {(each.context, each.id) for each in catalogue if is_translated(each)}
    return [each for each in source if each.id and (each.context, each.id) not in known]


def _begin(code: str) -> Catalog:
    try:
        name = Locale.parse(code).english_name
    except (ValueError, UnknownLocaleError):
        name = None
    if not name or len(code) != 2 or code == ENGLISH:
        raise UserError(f"'{code}' is not the two-letter code of a language other than English, such as fr")
    return Catalog(code, header_comment=f"# Pocket Garden in {name}.", project="Pocket Garden", fuzzy=False)


def update(code: str, source: Catalog, root: Path = FIRMWARE) -> Catalog:
    """The translation of English that is gone stays at the file's end, as a comment."""
    file = root / PLACE / f"{code}.po"
    catalogue = read(f"{PLACE}/{code}.po", file.read_bytes()) if file.exists() else _begin(code)
    catalogue.update(source, no_fuzzy_matching=True, update_creation_date=False)
    written = io.BytesIO()
    write_po(written, catalogue, width=110, include_lineno=False)
    file.write_bytes(written.getvalue().rstrip() + b"\n")
    return catalogue


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="*", type=str.lower, metavar="CODE", help="also begin this language")
    codes = sorted({*language_codes()[1:], *parser.parse_args().new})
    try:
        source = marked()
        for code in codes:
            left = untranslated(update(code, source), source)
            print(f"{PLACE}/{code}.po: {len(left)} of {len(source)} texts to translate")
    except UserError as error:
        raise SystemExit(str(error)) from None


if __name__ == "__main__":
    main()
