"""A multiplication with a box for its gap."""

from ...drawing.pdf.fonts import width_of
from ...drawing.pen import Font
from ...exercises.tables import GAP, TableQuestion
from .page_parts import blank, numbered
from .pencil import BLACK, Pencil

_SUM = Font(16.5, BLACK)
_BOX = 40


def draw(pencil: Pencil, question: TableQuestion, number: int, key: bool) -> None:
    before, after = question.text.split(GAP)
    x, y = 22.0, 19
    numbered(pencil, 0, y, number)
    pencil.text(x, y, before, _SUM)
    x += width_of(before, _SUM)
    blank(pencil, x, y, _BOX, question.answer if key else None)
    pencil.text(x + _BOX, y, after, _SUM)
