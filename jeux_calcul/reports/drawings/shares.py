"""How a percentage is painted, wherever it is."""

from bisect import bisect_right

from ...drawing.pen import SCALE, UNSEEN, Paint, Pen, legend
from ...i18n import say

_STEPS = (50, 70, 90)


def paint_of(percent: int) -> Paint:
    return SCALE[bisect_right(_STEPS, percent)]


def shares_legend(pen: Pen, y: float, language: str) -> None:
    low, middle, high = _STEPS
    ranges = (f"<\u00a0{low}", f"{low}–{middle - 1}", f"{middle}–{high - 1}", f"≥\u00a0{high}")
    labels = [say(language, "report.percent", value=text) for text in ranges]
    legend(
        pen, y, [*zip(SCALE, labels, strict=True), (UNSEEN, say(language, "report.fact-unseen"))]
    )
