"""Help, tips and the other words that the board reads from text files. Its fonts have only ASCII."""

import codecs
import re
import unicodedata

from pocket_garden.errors import UserError

_HAS_COMMENTS = "/gardens.txt"
_PLAIN = {"\t": " ", "\xa0": " ", "\u2026": "..."} | dict.fromkeys("\u2018\u2019", "'")
_PLAIN |= dict.fromkeys("\u201c\u201d", '"') | dict.fromkeys("\u2013\u2014", "-")


def for_the_board(path: str, content: bytes) -> bytes:
    """Without a byte-order mark, and with plain line ends. Refuses a character that the fonts lack."""
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise UserError(f"{path}:1: the file is in UTF-16, which the board cannot read: save it as UTF-8")
    lines = content.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    lines = [re.sub(rb"\r\n?", b"\n", line) for line in lines]
    for number, line in enumerate(lines, 1):
        is_comment = line.startswith(b"#") and path.endswith(_HAS_COMMENTS)
        if not is_comment and (found := re.search(r"[^ -~\n]", line.decode(errors="replace"))):
            raise UserError(f"{path}:{number}: {_complaint(found[0], found.start() + 1)}")
    return b"".join(lines)


def _complaint(character: str, column: int) -> str:
    name = unicodedata.name(character, "a control character").lower()
    name = {"\t": "a tab", "\ufffd": "a byte that is not ASCII"}.get(character, name)
    instead = repr(_PLAIN[character]) if character in _PLAIN else "plain ASCII"
    return f"the board's font lacks the character in column {column} ({name}): write {instead} instead"
