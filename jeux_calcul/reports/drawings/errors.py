"""The commonest errors: by what they suggest, then the very numbers that come back."""

from ...drawing.pen import CREAM, NOTE, RULE, RUST, WIDTH, Drawing, Font, Paint, Pen, message
from ...i18n import Phrase, say
from .. import words
from ..totals import Pupils, slips, wrong_products

_BAR_LEFT, _LONGEST_BAR, _DOWN = 226, 200, 30
_CARDS, _CARD_HEIGHT = 4, 68
_UNDIAGNOSED = ("other", "blank")


def errors(pupils: Pupils, language: str) -> Drawing:
    answers = sum(each.fact_answers for each in pupils)
    basis = words.resting_on(answers, language)
    found = slips(pupils)
    if not found:
        return message(
            f"{say(language, 'report.no-errors')} {basis}"
            if answers
            else say(language, "report.no-facts")
        )
    kinds = sorted(found, key=lambda kind: (kind in _UNDIAGNOSED, -found[kind], kind))
    repeated = [(key, n) for key, n in wrong_products(pupils).most_common(_CARDS) if n > 1]
    bars_end = 4 + _DOWN * len(kinds)
    bottom = bars_end + (_CARD_HEIGHT + 40 if repeated else 0)
    count = say(language, "report.error-count", count=found.total(), answers=words.answers(answers))

    def draw(pen: Pen) -> None:
        for row, kind in enumerate(kinds):
            y, width = 4 + _DOWN * row, max(2, _LONGEST_BAR * found[kind] / max(found.values()))
            pen.text(4, y + 11, say(language, f"report.slip-{kind}"), Font())
            pen.box(_BAR_LEFT, y, width, 22, Paint(RULE if kind in _UNDIAGNOSED else RUST))
            pen.text(_BAR_LEFT + width + 6, y + 11, str(found[kind]), Font(bold=True))
        if repeated:
            pen.text(4, bars_end + 16, say(language, "report.repeated"), NOTE._replace(bold=True))
        across = (WIDTH - 2) / _CARDS
        for column, ((fact, given), times) in enumerate(repeated):
            x, y = 1 + across * (column + 0.5), bars_end + 32
            pen.box(x - across / 2 + 3, y, across - 6, _CARD_HEIGHT, Paint(CREAM, edge=RULE))
            # The true product is what stays in sight: this may be on the projector.
            truth = words.equality(fact)
            pen.text(x, y + 17, truth, Font(13, bold=True, align="center"))
            pen.text(x, y + 36, say(language, "report.not", given=given), Font(align="center"))
            often = say(language, "report.times", count=times)
            pen.text(x, y + 54, often, NOTE._replace(align="center"))
        pen.text(4, bottom + 14, count, NOTE)

    commonest = max(kinds, key=found.__getitem__)
    slip = Phrase(f"report.slip-{commonest}")
    finding = say(
        language, "report.errors-alt", slip=slip, share=found[commonest], all=found.total()
    )
    return Drawing(f"{finding} {basis}", bottom + 26, draw)
