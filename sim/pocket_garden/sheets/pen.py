"""Drawing on a PDF page in millimetres, from the top left corner."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

INK, WHITE = "#22302b", "#ffffff"
ENCODING = "cp1252"  # all that the standard fonts of PDF have

Path = Sequence[Sequence[float]]
"""A point to start from; then a point for each straight piece, or three points for a curved one."""


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> float:
        return self.left + self.width / 2

    def inset(self, margin: float) -> "Box":
        return Box(self.left + margin, self.top + margin, self.width - 2 * margin, self.height - 2 * margin)

    def rows(self, weights: Sequence[float], gap: float = 0) -> list["Box"]:
        unit = (self.height - gap * (len(weights) - 1)) / sum(weights)
        return [
            self._replace(top=self.top + unit * sum(weights[:at]) + gap * at, height=unit * weight)
            for at, weight in enumerate(weights)
        ]


def text_width(text: str, size: float, bold: bool = False) -> float:
    return stringWidth(text, _font(bold), size)


def _font(bold: bool) -> str:
    return "Helvetica-Bold" if bold else "Helvetica"


class Pen:
    """An empty string for `fill` or `edge` leaves that part out."""

    def __init__(self, canvas: Canvas, page_height: float, translate: Callable[[str], str]) -> None:
        self.translate = translate
        self._canvas = canvas
        self._scale = 1.0
        canvas.transform(mm, 0, 0, -mm, 0, page_height * mm)
        canvas.setLineCap(1)
        canvas.setLineJoin(1)

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        """Draw around this point, enlarged, and turned clockwise by degrees. Lines keep their weight."""
        before = self._scale
        self._scale *= scale
        self._canvas.saveState()
        self._canvas.translate(x, y)
        self._canvas.rotate(turn)
        self._canvas.scale(scale, scale)
        yield
        self._canvas.restoreState()
        self._scale = before

    def shape(self, path: Path, fill: str, edge: str = INK, weight: float = 0.25) -> None:
        self._style(fill, edge, weight)
        self._trace(path, fill, edge)

    def line(self, path: Path, colour: str = INK, weight: float = 0.25, dash: Sequence[float] = ()) -> None:
        self._style("", colour, weight, dash)
        self._trace(path, "", colour)

    def circle(self, x: float, y: float, radius: float, fill: str, edge: str = INK) -> None:
        self._style(fill, edge, 0.25)
        self._canvas.circle(x, y, radius, stroke=bool(edge), fill=bool(fill))

    def box(self, box: Box, fill: str, edge: str = INK, radius: float = 1.2, weight: float = 0.3) -> None:
        self._style(fill, edge, weight)
        self._canvas.roundRect(*box, radius, stroke=bool(edge), fill=bool(fill))

    def text(
        self,
        x: float,
        baseline: float,
        text: str,
        size: float,
        bold: bool = False,
        align: Literal["left", "centre", "right"] = "left",
    ) -> None:
        shift = {"left": 0, "centre": 0.5, "right": 1}[align] * text_width(text, size, bold)
        with self.at(x - shift, baseline):
            self._canvas.scale(1, -1)
            self._canvas.setFillColor(INK)
            self._canvas.setFont(_font(bold), size)
            self._canvas.drawString(0, 0, text)

    def _style(self, fill: str, edge: str, weight: float, dash: Sequence[float] = ()) -> None:
        self._canvas.setFillColor(fill or WHITE)
        self._canvas.setStrokeColor(edge or WHITE)
        self._canvas.setLineWidth(weight / self._scale)
        self._canvas.setDash([length / self._scale for length in dash])

    def _trace(self, path: Path, fill: str, edge: str) -> None:
        traced = self._canvas.beginPath()
        traced.moveTo(*path[0])
        for piece in path[1:]:
            if len(piece) == 2:
                traced.lineTo(*piece)
            else:
                traced.curveTo(*piece)
        if fill:
            traced.close()
        self._canvas.drawPath(traced, stroke=bool(edge), fill=bool(fill))
