"""Counting ahead: each kind of Awalé puzzle, by how far it looks and by difficulty."""

from functools import partial

from ...drawing.pen import (
    CREAM,
    NOTE,
    RULE,
    SOFT_INK,
    UNSEEN,
    WIDTH,
    Drawing,
    Font,
    Paint,
    Pen,
    message,
)
from ...exercises.puzzles import DIFFICULTIES
from ...i18n import Phrase, say
from .. import words
from ..figures import Score, total
from ..totals import Pupils, counting_scores
from .shares import paint_of, shares_legend

DEPTHS = {1: ("last-pit", "how-many", "best-capture"), 2: ("danger", "defend"), 3: ("two-ahead",)}
"""The pupil's own move; the other's reply; the move after that."""
FEWEST_FOR_A_SHARE = 5

_LEFT, _TOP = 172, 4
_ACROSS, _DOWN, _HEADING = 102, 34, 26
_BOTTOM = _TOP + 20 + sum(_HEADING + _DOWN * len(kinds) for kinds in DEPTHS.values())
_TOO_FEW = Paint(CREAM, SOFT_INK)

Scores = dict[tuple[str, int], Score]


def counting(pupils: Pupils, language: str) -> Drawing:
    scores = counting_scores(pupils)
    if not scores:
        return message(say(language, "report.no-puzzles"))
    basis = words.resting_on(total(scores.values()).out_of, language)
    depths = [
        Phrase(f"report.depth-{depth}-share", value=score.percent)
        for depth, kinds in DEPTHS.items()
        if (score := total(s for (kind, _), s in scores.items() if kind in kinds)).out_of
    ]
    finding = say(language, "report.counting-alt", depths=depths)
    return Drawing(f"{finding} {basis}", _BOTTOM + 72, partial(_draw, scores, basis, language))


def _draw(scores: Scores, basis: str, language: str, pen: Pen) -> None:
    for level in DIFFICULTIES:
        heading = say(language, f"quiz.difficulty-{level}")
        pen.text(_LEFT + (level - 0.5) * _ACROSS, 12, heading, Font(bold=True, align="center"))
    y = _TOP + 20
    for depth, kinds in DEPTHS.items():
        pen.line([(4, y + 2), (WIDTH - 4, y + 2)], RULE, 1)
        pen.text(4, y + 15, say(language, f"report.depth-{depth}"), NOTE._replace(bold=True))
        y += _HEADING
        for kind in kinds:
            pen.text(4, y + _DOWN / 2 - 2, say(language, f"quiz.kind-{kind}"), Font())
            for level in DIFFICULTIES:
                _cell(pen, _LEFT + (level - 1) * _ACROSS, y, scores.get((kind, level)), language)
            y += _DOWN
    shares_legend(pen, _BOTTOM + 16, language)
    pen.text(4, _BOTTOM + 42, say(language, "report.counting-key"), NOTE)
    pen.text(4, _BOTTOM + 60, basis, NOTE)


def _cell(pen: Pen, x: float, y: float, score: Score | None, language: str) -> None:
    box, middle = (x + 2, y, _ACROSS - 4, _DOWN - 4), y + _DOWN / 2 - 2
    if not score:
        pen.box(*box, UNSEEN)
    elif score.out_of < FEWEST_FOR_A_SHARE:
        pen.box(*box, _TOO_FEW)
        text = say(language, "report.out-of", points=score.right, out_of=score.out_of)
        pen.text(x + _ACROSS / 2, middle, text, NOTE._replace(align="center"))
    else:
        paint = paint_of(score.percent)
        pen.box(*box, paint)
        share = words.percent(score.percent, language)
        pen.text(x + 55, middle, share, Font(14, paint.text, True, "right"))
        pen.text(x + 59, middle, f"({score.out_of})", Font(11, paint.text))
