"""Help, tips and the other words that the board reads from text files, and what its fonts can show."""

import functools
import re
import unicodedata
from collections.abc import Iterator

from pocket_garden.errors import UserError
from pocket_garden.files import decode_text

_LACKING = re.compile("[^ -~¡¿À-ÖØ-öø-ÿŒœ]")
_GARDENS, _HELP = "/gardens.txt", "/help.txt"
_PLAIN = {"\u2026": "..."} | dict.fromkeys("\t\xa0\u202f", " ") | dict.fromkeys("\u2018\u2019\u201a", "'")
_PLAIN |= dict.fromkeys("\u201c\u201d\u201e«»", '"') | dict.fromkeys("\u2013\u2014", "-")


def is_text(path: str) -> bool:
    """`path` is from the drive's root."""
    return bool(re.fullmatch(r"(games|lib)/.*\.txt", path)) and "/art/" not in path


@functools.lru_cache(maxsize=64)
def for_the_board(path: str, content: bytes) -> bytes:
    """In UTF-8, with plain line ends and no byte-order mark. Refuses a character that the fonts lack."""
    text = as_typed(content, path)
    for number, line in enumerate(text.split("\n"), 1):
        is_comment = line.startswith("#") and path.endswith(_GARDENS)
        if not is_comment and (complaint := lack_in_fonts(line)):
            raise UserError(f"{path}:{number}: {complaint}")
    return text.encode()


def as_typed(content: bytes, path: str) -> str:
    """The same, however an editor has saved it: some write a letter and its accent as two characters."""
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", decode_text(content, path)))


def in_plain_signs(text: str) -> str:
    """Without the curly quotes, long dashes and special spaces that editors put in as one types."""
    return text.translate(str.maketrans(_PLAIN))


def lack_in_fonts(line: str) -> str:
    """What is wrong, if anything."""
    if not (found := _LACKING.search(line)):
        return ""
    name = "a tab" if found[0] == "\t" else unicodedata.name(found[0], "a control character").lower()
    instead = repr(_PLAIN[found[0]]) if found[0] in _PLAIN else "a Western European letter or plain ASCII"
    return f"the fonts lack the character in column {found.start() + 1} ({name}): write {instead} instead"


def messages_in(path: str, content: bytes) -> Iterator[tuple[int, str | None, str]]:
    """The line, context and English of all that is translated in a file.

    The context is the file's path on the board. Gardens have none, since results hold their names too.
    """
    for at, line in enumerate(map(str.strip, for_the_board(path, content).decode().split("\n"))):
        if path.endswith(_GARDENS):
            if line and not line.startswith("#"):
                yield from ((at + 1, None, part.strip()) for part in line.split("|")[:2])
        elif path.endswith(_HELP):
            if line and at % 2 == 0:
                yield at + 1, f"/{path}", line if at % 4 else line.partition(" #")[0]
        elif line:
            yield at + 1, f"/{path}", line
