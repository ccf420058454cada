"""What the printed pages have in common."""

from collections.abc import Sequence
from typing import NamedTuple

from ...drawing.pdf.fonts import wrapped
from ...drawing.pdf.paper import ACROSS, BOTTOM, LEADING, LEFT, RIGHT, TOP
from ...drawing.pen import Font
from .pencil import BLACK, GREY, PALE, Pencil, centred

TEXT = Font(11.5, BLACK)
NOTE = Font(8, GREY)
LOWEST = BOTTOM - 10
"""The foot of the page is below this."""

_PICTURE_ROOM = 56
_BADGE_ROOM = 110


class Room(NamedTuple):
    """What a question takes up."""

    columns: int
    """How many like it fit across the page."""
    height: float


def height_of(text: str, width: float) -> float:
    """Of a paragraph in ``TEXT``."""
    return len(wrapped(text, TEXT, width)) * TEXT.size * LEADING


def head(pencil: Pencil, title: str, subtitle: str, *, awale: bool, badge: str = "") -> float:
    """Begin a page, and give the height at which it is free."""
    if awale:
        _bowl(pencil, LEFT + 22, TOP + 20)
    else:
        pencil.sumo(0, LEFT + 22, TOP + 19, 42)
    x, room = LEFT + _PICTURE_ROOM, ACROSS - _PICTURE_ROOM - _BADGE_ROOM * bool(badge)
    pencil.fitted(x, TOP + 11, title, Font(19, BLACK, bold=True), room)
    pencil.fitted(x, TOP + 33, subtitle, Font(10.5, GREY), room)
    if badge:
        width = _BADGE_ROOM - 10
        pencil.outline((RIGHT - width / 2, TOP + 20), (width, 28), 14, 1.6)
        pencil.fitted(RIGHT - width / 2, TOP + 20, badge, centred(12), width - 12)
    return TOP + 50


def foot(pencil: Pencil, note: str = "") -> None:
    """End a page."""
    pencil.text(LEFT, BOTTOM + 2, "jeux-calcul", NOTE)
    pencil.fitted(RIGHT, BOTTOM + 2, note, NOTE._replace(align="right"), ACROSS - 60)
    pencil.end_page()


def blank(pencil: Pencil, x: float, y: float, width: float, answer: object = None) -> None:
    """A box to write in, from ``x`` on. A key has it filled."""
    pencil.outline((x + width / 2, y), (width, 27), 6, 0.9, GREY)
    if answer is not None:
        pencil.text(x + width / 2, y, str(answer), centred(16))


def numbered(pencil: Pencil, x: float, y: float, number: int) -> None:
    """Small and ringed, so that it is not read as part of the sum."""
    pencil.ring((x + 8, y), 8, 0.6, PALE)
    pencil.text(x + 8, y, str(number), centred(7.5, bold=False, colour=GREY))


def rule(
    pencil: Pencil, x: float, y: float, title: str, lines: Sequence[str], font: Font, width: float
) -> float:
    """A heading and its sentences, from ``y`` down. It gives the height at which they end."""
    y = pencil.paragraph(x, y, title, font._replace(size=1.15 * font.size, bold=True), width)
    for line in lines:
        y = pencil.paragraph(x, y + font.size / 6, line, font, width)
    return y + 0.7 * font.size


def bean(pencil: Pencil, x: float, y: float, turn: float, length: float) -> None:
    with pencil.at(x, y, turn, length / 10):
        pencil.outline((0, 0), (10, 7), 3.5, 0.8, fill=PALE)
        pencil.line([(-2, 0.8), (2, 0.8)], BLACK, 0.6)


def _bowl(pencil: Pencil, x: float, y: float) -> None:
    pencil.ring((x, y), 21, 1.6)
    pencil.ring((x, y), 18, 0.5)
    for dx, dy, turn in ((-6, -7, -30), (7, -5, 50), (-7, 6, 60), (5, 8, -15)):
        bean(pencil, x + dx, y + dy, turn, 11)
