"""A page of sheets, as a PDF file."""

import io
from functools import partial

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from games.flower_shower.garden import Garden
from lib.languages import ENGLISH
from pocket_garden.sheets.layout import draw_sheet, is_small
from pocket_garden.sheets.pen import Box, Pen
from pocket_garden.translations.catalogue import ON_PAPER, for_the_desktop

PAPERS = {"a4": (297.0, 210.0), "letter": (279.4, 215.9)}
CREATOR = "pocket-garden sheet"
_MARGIN = 6.5  # most printers cannot reach the outer quarter of an inch


def sheets_on_a_page(garden: Garden) -> int:
    return 4 if is_small(garden) else 2


def page_of_sheets(garden: Garden, title: str, paper: str, language: str = ENGLISH) -> bytes:
    """`title` is as from `printable_title`. The same arguments give the same bytes."""
    (width, height), pdf = PAPERS[paper], io.BytesIO()
    canvas = Canvas(pdf, (width * mm, height * mm), invariant=True, lang=language)
    canvas.setTitle(f"Flower Shower: {title}")
    _ = partial(for_the_desktop(language).pgettext, ON_PAPER)
    canvas.setSubject(_("Sheets to print"))
    canvas.setAuthor("Pocket Garden")
    canvas.setCreator(CREATOR)
    pen = Pen(canvas, height, _)
    cuts = [((width / 2, 0.0), (width / 2, height))]
    for left in (0, width / 2):
        for cell in Box(left, 0, width / 2, height).rows([1] * (sheets_on_a_page(garden) // 2)):
            draw_sheet(pen, cell.inset(_MARGIN), garden, title)
            if cell.top:
                cuts.append(((cell.left, cell.top), (cell.right, cell.top)))
    for cut in cuts:
        pen.line(cut, "#999999", 0.15, dash=(1.5, 1.5))
    canvas.save()
    return pdf.getvalue()
