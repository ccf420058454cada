"""The keys to a sheet for each pupil, several pupils to a page."""

from collections.abc import Sequence
from math import ceil

from ...drawing.pdf.paper import ACROSS, LEFT, RIGHT
from ...drawing.pen import Font
from ..order import Order
from ..titles import title_of
from ..worksheets import Worksheet
from .layouts import layout_of
from .page_parts import LOWEST, foot, head, numbered
from .pencil import BLACK, PALE, Pencil

_LINE = 19
_NAME_ROOM = 30


def draw_class_key(pencil: Pencil, order: Order, sheets: Sequence[Worksheet], seed: str) -> None:
    awale = order.kind == "counting"
    columns = 4 if awale else 10
    height = _NAME_ROOM + _LINE * ceil(len(sheets[0].questions) / columns)
    title, note = title_of(order).words(pencil.language), pencil.say("paper.key-note")
    waiting = list(sheets)
    while waiting:
        y = head(pencil, title, note, awale=awale, badge=pencil.say("paper.key"))
        while waiting and y + height <= LOWEST:
            _answers(pencil, waiting.pop(0), y, columns)
            y += height
        foot(pencil, pencil.say("paper.draw", seed=seed))


def _answers(pencil: Pencil, sheet: Worksheet, top: float, columns: int) -> None:
    pencil.line([(LEFT, top + 3), (RIGHT, top + 3)], PALE, 0.7)
    pencil.fitted(LEFT, top + 15, sheet.name, Font(11, BLACK, bold=True), ACROSS)
    width = ACROSS / columns
    for place, question in enumerate(each for part in sheet.parts for each in part.printed):
        row, column = divmod(place, columns)
        x, y = LEFT + width * column, top + _NAME_ROOM + 5 + _LINE * row
        numbered(pencil, x, y, place + 1)
        answer = layout_of(question).key_text(pencil, question)
        pencil.fitted(x + 20, y, answer, Font(11, BLACK), width - 22)
