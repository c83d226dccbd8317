"""Tables as CSV that a spreadsheet opens as they are meant."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

Table = Iterable[Sequence[str | int]]

# A spreadsheet takes other text for a formula, a number, a date or a truth value.
_PLAIN = re.compile(
    r"(?!(true|false)$|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d)[^\W\d_]|$", re.I
)


def as_text(text: str) -> str:
    return text if _PLAIN.match(text) else "'" + text


def to_csv(table: Table) -> bytes:
    """Numbers stay numbers, and strings stay text. Excel takes it for UTF-8 only by its byte-order mark."""
    out = io.StringIO()
    csv.writer(out).writerows(
        [as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in table
    )
    return out.getvalue().encode("utf-8-sig")
