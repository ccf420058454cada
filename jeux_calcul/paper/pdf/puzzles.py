"""An Awalé position in small, and the puzzle that is asked of it."""

from collections.abc import Collection, Sequence
from math import cos, pi, sin, tau

from ...drawing.pen import Font, Point
from ...exercises.printed import PrintedAwale
from ...games.awale.position import PITS, ROW
from .page_parts import Room, blank, numbered
from .pencil import BLACK, GREY, TINT, Pencil, centred

WIDTH, HEIGHT = 250, 114
"""Of the board, with its letters."""

_PITCH = 37.5
_PIT = 17
_PROMPT = Font(11, BLACK)
_PROMPT_ROOM = 48
_SEEDS_IN_A_RING = 16


def room(pencil: Pencil, puzzle: PrintedAwale) -> Room:
    return Room(2, 180)


def key_text(pencil: Pencil, puzzle: PrintedAwale) -> str:
    joint = " + " if puzzle.input == "pits" else f" {pencil.say('paper.either')} "
    return joint.join(map(str, puzzle.answers))


def draw(pencil: Pencil, puzzle: PrintedAwale, number: int, key: bool) -> None:
    prompt, counted = pencil.words(puzzle.prompt), puzzle.input == "number"
    numbered(pencil, 0, 9, number)
    end = pencil.paragraph(22, 2, prompt, _PROMPT, WIDTH - 18 - 50 * counted)
    if counted:
        blank(pencil, WIDTH - 38, 18, 38, puzzle.answers[0] if key else None)
    with pencil.at(0, max(end + 1, _PROMPT_ROOM)):
        board(pencil, puzzle.pits, [puzzle.move] if puzzle.move else [])
        for pit in puzzle.answers if key and not counted else []:
            pencil.ring(_letter(PITS.index(str(pit))), 9, 2)


def board(pencil: Pencil, pits: Sequence[int], stressed: Collection[str] = ()) -> None:
    """As on screen: A to F below, from the left, and a to f above, from the right."""
    pencil.outline((WIDTH / 2, HEIGHT / 2), (WIDTH, 78), 22, 1.1)
    for index, (name, seeds) in enumerate(zip(PITS, pits, strict=True)):
        x, y = _centre(index)
        if name in stressed:
            pencil.ring((x, y), _PIT, 2.2, fill=TINT)
        else:
            pencil.ring((x, y), _PIT, 0.7)
        pencil.text(x, y, str(seeds), centred(13 if seeds < 10 else 11.5))
        for seed in range(seeds):
            angle = tau * seed / max(seeds, _SEEDS_IN_A_RING)
            pencil.dot(x + 12.6 * sin(angle), y - 12.6 * cos(angle), 1.8, GREY)
        pencil.text(*_letter(index), name, centred(11, bold=False))
    for turn, x in ((0, WIDTH - 17), (180, 17)):
        with pencil.at(x, HEIGHT / 2, turn):
            pencil.arrow(bend(10, 14), 0.9)


def bend(width: float, half_height: float) -> list[Point]:
    """The way that seeds go round the right-hand end of the board."""
    angles = (pi * (0.14 + 0.66 * step / 12) for step in range(13))
    return [(width * sin(angle), half_height * cos(angle)) for angle in angles]


def place_of(index: int) -> tuple[float, int]:
    """A pit's column, counted from the middle, and its side: 1 below, -1 above."""
    side = 1 if index < ROW else -1
    return side * (index % ROW - (ROW - 1) / 2), side


def _centre(index: int) -> Point:
    column, side = place_of(index)
    return WIDTH / 2 + _PITCH * column, HEIGHT / 2 + side * _PITCH / 2


def _letter(index: int) -> Point:
    return _centre(index)[0], HEIGHT / 2 + place_of(index)[1] * 49
