"""How a pupil's strategy did: a bar for each level that it met."""

from collections.abc import Mapping, Sequence

from ..drawing.pen import GOLD, GREEN, RULE, WHITE, WIDTH, Drawing, Font, Paint, Pen, legend
from ..i18n import say
from ..names import LONGEST_NAME

_RESULTS = {"won": Paint(GREEN, WHITE), "tied": Paint(GOLD), "lost": Paint(RULE)}
_LEFT, _RIGHT, _TOP = 116, WIDTH - 4, 32
_BAR, _DOWN = 34, 44
_TITLE_SIZE = 15


def tournament_chart(name: str, tallies: Mapping[str, Sequence[int]], language: str) -> Drawing:
    """A level's tally is the games won, tied and lost."""
    shown = name if len(name) <= LONGEST_NAME else f"{name[:LONGEST_NAME]}…"
    title = say(language, "hands.tournament", name=shown)
    bottom = _TOP + _DOWN * len(tallies)

    def draw(pen: Pen) -> None:
        size = min(_TITLE_SIZE, WIDTH / _ems(title))
        pen.text(WIDTH / 2, 12, title, Font(size, align="center"))
        for row, (level, tally) in enumerate(tallies.items()):
            _bar(pen, _TOP + _DOWN * row, say(language, f"board.level-{level}"), tally)
        keys = [(paint, say(language, f"hands.games-{end}")) for end, paint in _RESULTS.items()]
        legend(pen, bottom + 12, keys)

    return Drawing(title, bottom + 24, draw)


def _bar(pen: Pen, top: float, label: str, tally: Sequence[int]) -> None:
    middle, game = top + _BAR / 2, (_RIGHT - _LEFT) / sum(tally)
    pen.text(_LEFT - 8, middle, label, Font(13, align="right"))
    parts = [
        (_LEFT + game * sum(tally[:place]), count, paint)
        for place, (count, paint) in enumerate(zip(tally, _RESULTS.values(), strict=True))
        if count
    ]
    for left, count, paint in parts:
        pen.box(left, top, game * count, _BAR, paint)
    # Last, or the next part would cover the number of a thin one.
    for left, count, paint in parts:
        pen.text(left + game * count / 2, middle, str(count), Font(13, paint.text, align="center"))


def _ems(text: str) -> float:
    """No less than its width at size 1. A screen's font cannot be measured from here."""
    wide = sum(not letter.isascii() or letter.isupper() or letter in "mw" for letter in text)
    return wide + 0.65 * (len(text) - wide)
