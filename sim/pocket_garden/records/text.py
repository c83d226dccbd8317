"""From a file, however it was saved, to numbered lines of lower-case words."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NoReturn

from pocket_garden.errors import UserError, quoted
from pocket_garden.files import LINE_END, decode_text

MAX_BYTES = 1 << 20

_PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")  # hyphens, dashes and the minus sign
    | dict.fromkeys(",;", " ")
    | dict.fromkeys("\xad\u200b\u200e\u200f\u2060\ufeff\x1a", "")  # invisible, and DOS's end of file
    | {"\xd7": "x"}
)
# The spaces in "2 x 14", "2 . 1" and "+ 1", which are one word each.
_LOOSE_SIGN = re.compile(r"(?<=\d) ?([x.]) ?(?=\d)|([+-]) (?=\d)")


class RecordError(UserError):
    """What is wrong with a record or a garden file, and where. Line 0 means that no line is at fault."""

    def __init__(self, cause: str, line: int = 0) -> None:
        super().__init__(cause, line)
        self.cause, self.line, self.file = cause, line, ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class MissingLine(RecordError):
    """A line that the header needs is not there."""


@dataclass(frozen=True)
class Line:
    """A keyword and the words after it. Whatever fails here is blamed on this line."""

    number: int
    keyword: str
    words: list[str]

    def fail(self, cause: str) -> NoReturn:
        raise RecordError(cause, self.number)

    def take(self, count: int, form: str) -> list[str]:
        """The words, of which there must be `count`. `form` describes them."""
        if len(self.words) != count:
            self.fail(f"'{self.keyword}' takes {form}")
        return self.words

    def choice(self, word: str, names: Sequence[str], what: str) -> int:
        """Where `word` stands in `names`."""
        if word not in names:
            self.fail(f"{what} must be {either(names)}, not {quoted(word)}")
        return names.index(word)

    def integer(self, word: str, least: int, most: int, what: str) -> int:
        if not re.fullmatch("[0-9]{1,9}", word) or not least <= int(word) <= most:
            self.fail(f"{what} must be a number from {least} to {most}, not {quoted(word)}")
        return int(word)


def either(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    too_large = RecordError("the file is larger than 1 MiB, which no record or garden is")
    if os.path.isdir(path):
        raise RecordError("this is a folder, not a file")
    try:
        if os.path.getsize(path) > MAX_BYTES:
            raise too_large
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)  # a pipe has no size to ask for
    except OSError as error:
        raise RecordError(f"cannot read the file: {(error.strerror or str(error)).lower()}") from None
    if len(data) > MAX_BYTES:
        raise too_large
    return data


def lines_of(data: bytes) -> Iterator[Line]:
    """The lines that hold more than a comment."""
    for number, raw in enumerate(LINE_END.split(_plain_text(data)), 1):
        text = " ".join(raw.partition("#")[0].translate(_PLAIN).lower().split())
        if text:
            keyword, *words = _LOOSE_SIGN.sub(r"\1\2", text).split()
            yield Line(number, keyword, words)


def _plain_text(data: bytes) -> str:
    try:
        text = decode_text(data, "the file")
    except UserError as error:
        raise RecordError(str(error)) from None
    if "\0" in text or text.startswith("{\\rtf"):
        sign = "holds NUL bytes" if "\0" in text else "is rich text"
        raise RecordError(f"the file {sign}: save it as plain text, in UTF-8")
    return text
