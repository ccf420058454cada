"""Right answers in a minute, over time."""

from datetime import date
from functools import partial
from math import ceil

from ...drawing.pen import GREEN, NOTE, PALE_GREEN, RULE, WIDTH, Drawing, Font, Pen, Point, message
from ...i18n import say
from .. import words
from ..figures import PupilFigures
from ..totals import Pace, Pupils, daily_paces, weekly_paces

_LEFT, _RIGHT, _TOP, _BOTTOM = 34, WIDTH - 4, 36, 206
_INSET = 30
_MOST_RULES = 5
_DATES_APART = 74


def class_fluency(pupils: Pupils, language: str) -> Drawing:
    return _fluency(weekly_paces(pupils), pupils, "class", language)


def pupil_fluency(figures: PupilFigures, language: str) -> Drawing:
    return _fluency(daily_paces(figures), [figures], "pupil", language)


def _fluency(paces: list[Pace], pupils: Pupils, whose: str, language: str) -> Drawing:
    if not paces:
        return message(say(language, "report.no-minutes"))
    basis = words.resting_on(sum(m.answers for each in pupils for m in each.minutes), language)
    first, last = (words.number(pace.middle, language) for pace in (paces[0], paces[-1]))
    finding = say(language, f"report.{whose}-fluency-alt", count=len(paces), first=first, last=last)
    notes = [say(language, f"report.{whose}-fluency-key"), basis]
    return Drawing(f"{finding} {basis}", _BOTTOM + 72, partial(_draw, paces, notes, language))


def _draw(paces: list[Pace], notes: list[str], language: str, pen: Pen) -> None:
    highest = max(pace.high for pace in paces) + 1
    step = 5 * ceil(highest / (5 * _MOST_RULES))
    ceiling = step * max(2, ceil(highest / step))
    start, days = paces[0].day, paces[-1].day - paces[0].day

    def height(right: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * right / ceiling

    def at(pace: Pace, right: float) -> Point:
        share = (pace.day - start) / days if days else 0.5
        return _LEFT + _INSET + share * (_RIGHT - _LEFT - 2 * _INSET), height(right)

    pen.text(4, 12, say(language, "report.per-minute"), Font(13))
    pen.area([at(p, p.high) for p in paces] + [at(p, p.low) for p in paces[::-1]], PALE_GREEN)
    for right in range(0, ceiling + 1, step):
        pen.line([(_LEFT, height(right)), (_RIGHT, height(right))], RULE, 1)
        pen.text(_LEFT - 6, height(right), str(right), NOTE._replace(align="right"))
    points = [at(pace, pace.middle) for pace in paces]
    pen.line(points, GREEN, 3)
    dated = float("-inf")
    for pace, (x, y) in zip(paces, points, strict=True):
        pen.dot(x, y, 4.5, GREEN)
        is_last = pace is paces[-1]
        if is_last or min(x - dated, points[-1][0] - x) >= _DATES_APART:
            dated = x
            day = words.short_date(date.fromordinal(pace.day), language)
            pen.text(x, _BOTTOM + 15, day, NOTE._replace(align="center"))
        if is_last or pace is paces[0]:
            value = words.number(pace.middle, language)
            pen.text(x, y - 16, value, Font(bold=True, align="center"))
    for row, note in enumerate(notes):
        pen.text(4, _BOTTOM + 42 + 18 * row, note, NOTE)
