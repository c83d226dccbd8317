"""Game records and garden files: the plain-text forms of a match and of a garden (docs/records.md)."""

from pocket_garden.records.gardens import read_garden
from pocket_garden.records.reader import Record, parse_record, read_record
from pocket_garden.records.text import RecordError
from pocket_garden.records.writer import to_record

__all__ = ["Record", "RecordError", "parse_record", "read_garden", "read_record", "to_record"]
