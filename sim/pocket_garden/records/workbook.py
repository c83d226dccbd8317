"""Tables as one workbook, which opens alike whatever a computer's language."""

import datetime
import io
from collections.abc import Mapping

import xlsxwriter

from pocket_garden.records.spreadsheet import Table

_MADE = datetime.datetime(2000, 1, 1)  # so that the same tables give the same file
_MARGIN = 4  # letters


def to_workbook(tables: Mapping[str, Table]) -> bytes:
    """A sheet for each, under its name. A string is always text, even "=1+1" or "007"."""
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as book:
        book.set_properties({"author": "Pocket Garden", "created": _MADE})
        for name, table in tables.items():
            sheet, rows = book.add_worksheet(name), list(table)
            sheet.freeze_panes(1, 0)
            sheet.fit_to_pages(1, 0)  # on paper, no row is parted
            for column, cells in enumerate(zip(*rows, strict=True)):
                # A heading stands over its figures, and so does a remark among them.
                align = "right" if column and any(isinstance(cell, int) for cell in cells) else "left"
                sheet.set_column(column, column, max(len(str(cell)) for cell in cells) + _MARGIN)
                looks = [
                    book.add_format({"align": align, "indent": 1, "bold": bold}) for bold in (False, True)
                ]
                for row, cell in enumerate(cells):
                    if isinstance(cell, int):
                        sheet.write_number(row, column, cell, looks[row == 0])
                    elif cell:
                        sheet.write_string(row, column, cell, looks[row == 0])
    return out.getvalue()
