"""Reads a language's .po file with Babel, and refuses a translation that the board could not show."""

import functools
import gettext
import io
import re
from collections.abc import Mapping
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from pocket_garden import FIRMWARE
from pocket_garden.errors import UserError
from pocket_garden.translations import CONTEXT_END, ENGLISH, FOLDER, FORM_END
from pocket_garden.translations.texts import as_typed, in_plain_signs, lack_in_fonts

PLACE = FOLDER.removeprefix("/")
ON_PAPER, ON_THE_WEB = "sheet", "web"
"""The contexts of the printed sheets' words and of the browser's, which the board does not need."""
_LINE = re.compile(r'|#.*|(msg\S+ +)?"([^"\\]|\\.)*"')
_BUTTON = re.compile(r"\[[^\]]*\]?|\]")


def po_files(firmware: Path = FIRMWARE) -> dict[str, bytes]:
    """By path from the drive's root."""
    found = sorted((firmware / PLACE).glob("[!.]*.po"))
    return {f"{PLACE}/{file.name}": file.read_bytes() for file in found}


def language_codes(firmware: Path = FIRMWARE) -> list[str]:
    """Those that a checkout or a built drive has, English first."""
    files = [*(firmware / PLACE).glob("??.po"), *(firmware / PLACE).glob("??.bin")]
    return [ENGLISH, *sorted({file.stem for file in files} - {ENGLISH})]


def check_language(code: str, firmware: Path = FIRMWARE) -> str:
    """The code as the firmware spells it."""
    codes = language_codes(firmware)
    if code.lower() not in codes:
        raise UserError(f"there is no language '{code}': choose from {', '.join(codes)}")
    return code.lower()


def catalogues(files: Mapping[str, bytes]) -> dict[str, Catalog]:
    """Those among a drive's files, by language. They are shared: change none."""
    paths = [path for path in files if path.startswith(f"{PLACE}/") and path.endswith(".po")]
    return {Path(path).stem: _checked(path, files[path]) for path in sorted(paths)}


def for_the_desktop(code: str) -> gettext.NullTranslations:
    if check_language(code) == ENGLISH:
        return gettext.NullTranslations()
    compiled = io.BytesIO()
    write_mo(compiled, catalogues(po_files())[code.lower()])
    return gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))


def forms(words: object) -> list[str]:
    """Of a message's English or its translation: one, or several if it has a plural."""
    return list(words) if isinstance(words, list | tuple) else [str(words or "")]


def key_of(message: Message) -> str:
    """As lib.languages makes it."""
    return (message.context + CONTEXT_END if message.context else "") + FORM_END.join(forms(message.id))


def is_translated(message: Message) -> bool:
    return all(forms(message.string)) and not message.fuzzy


def read(path: str, content: bytes) -> Catalog:
    code = Path(path).stem
    if code == ENGLISH or not re.fullmatch("[a-z]{2}", code):
        raise UserError(f"{path}: name it by two small letters, as in de.po; English is in the source")
    text = as_typed(content, path)
    lines = [line.strip() for line in text.split("\n")]
    for number, line in enumerate(lines, 1):
        if not _LINE.fullmatch(line):  # where a quote is missing, Babel would drop a letter instead
            raise UserError(
                f'{path}:{number}: write it as msgstr "words", with \\" for a quote inside: {line}'
            )
    try:
        catalogue = read_po(io.StringIO(text), locale=code, abort_invalid=True)
    except PoFileError as error:
        cause = str(error).removesuffix(f" on {error.lineno}")
        raise UserError(
            f"{path}:{error.lineno + 1}: the entry at or above this line is wrong: {cause}"
        ) from None
    except ValueError as error:
        raise UserError(f"{path}: its header cannot be read: {error}") from None
    _refuse_repeats(path, lines, catalogue)
    catalogue.charset = "utf-8"
    return catalogue


def _refuse_repeats(path: str, lines: list[str], catalogue: Catalog) -> None:
    """Babel keeps the first of two entries for one text, and drops the other without a word."""
    starts = [number for number, line in enumerate(lines, 1) if line.startswith("msgid ")]
    kept = {message.lineno for message in catalogue if message.id}
    for number in starts[1:]:  # the first repeats nothing, and may be the header
        if number not in kept:
            raise UserError(
                f"{path}:{number}: an earlier entry has the same English; keep only one: {lines[number - 1]}"
            )


@functools.lru_cache(maxsize=16)
def _checked(path: str, content: bytes) -> Catalog:
    catalogue = read(path, content)
    for message in catalogue:
        if message.id and is_translated(message):
            plain = [in_plain_signs(words) for words in forms(message.string)]
            message.string = tuple(plain) if message.pluralizable else plain[0]
            for words in plain:
                if complaint := _complaint(message, words):
                    raise UserError(f'{path}:{message.lineno}: in "{words}", {complaint}')
    return catalogue


def _complaint(message: Message, words: str) -> str:
    english = forms(message.id)
    wanted = set[str]().union(*map(_placeholders, english))
    needed = set.intersection(*map(_placeholders, english))  # "a card" may do without its count
    if not needed <= _placeholders(words) <= wanted:
        return f"the placeholders must be those of the English: {' '.join(sorted(wanted)) or 'none'}"
    if sorted(_BUTTON.findall(words)) != sorted(buttons := _BUTTON.findall(english[-1])):
        return f"the buttons must be those of the English: {' '.join(buttons) or 'none'}"
    if words.count("|") != english[-1].count("|"):
        return f"there must be {english[-1].count('|')} of the bar |, as in the English"
    return lack_in_fonts(words)


def _placeholders(words: str) -> set[str]:
    try:
        parts = list(Formatter().parse(words))
    except ValueError:
        return {"a brace that is not closed"}
    fields = [(name, how and f"!{how}", spec and f":{spec}") for _, name, spec, how in parts]
    return {f"{{{name}{how or ''}{spec or ''}}}" for name, how, spec in fields if name is not None}
