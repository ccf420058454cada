"""The coach's cards, in counted seeds: sentences, marks on the pits, and moves to act out."""

from collections.abc import Sequence

from ...i18n import Label, Phrase
from ...narration.awale import seeds
from ...narration.counting import (
    acted,
    capture_lines,
    counting_lines,
    counting_marks,
    pit_mark,
    refutation_lines,
)
from ...players.awale.coach import Hint, Refutation
from ...players.awale.counting import moves_from
from .coaching import Card, HintStep, Prediction, Verdict
from .views import CoachCard

_BLANK: CoachCard = {
    "kind": "hint",
    "lines": [],
    "marks": [],
    "scenes": [],
    "seeds": None,
    "buttons": [],
}


def card_view(card: Card, names: Sequence[Label]) -> CoachCard:
    match card:
        case Prediction(move):
            return {
                **_BLANK,
                "kind": "question",
                "lines": [Phrase("coach.where", pit=move.pit)],
                "marks": [pit_mark(move.pit, "chosen", "?")],
                "buttons": ["other-pit"],
            }
        case Verdict(move, guess) if card.right:
            return {**_BLANK, "kind": "praise", "lines": [Phrase("coach.well-counted", pit=guess)]}
        case Verdict(move, guess):
            return {
                **_BLANK,
                "kind": "count",
                "lines": [Phrase("coach.you-said", pit=guess), *counting_lines(move)],
                "marks": counting_marks(move),
                "seeds": seeds(move.before.position),
                "buttons": ["go-on"],
            }
        case HintStep(hint, step):
            return {**_hint(hint, step, names), "step": step}
    return _refutation(card, names)


def _refutation(refuted: Refutation, names: Sequence[Label]) -> CoachCard:
    return {
        **_BLANK,
        "kind": "refutation",
        "lines": [Phrase("coach.look"), *refutation_lines(refuted.line, refuted.lost, names)],
        "scenes": acted(refuted.line[1:], names),
        "buttons": ["show-again", "keep", "try-again"],
    }


def _hint(hint: Hint, step: int, names: Sequence[Label]) -> CoachCard:
    move, other = hint.move, names[hint.move.after.turn]
    if step == 1:
        capturing = sum(bool(option.taken) for option in moves_from(move.before))
        return {**_BLANK, "lines": [Phrase(f"coach.ask-{hint.kind}", count=capturing, name=other)]}
    if step == 2:
        lines = [Phrase("coach.try", pit=move.pit)]
        return {**_BLANK, "lines": lines, "marks": [pit_mark(move.pit, "chosen", "!")]}
    why = Phrase(f"coach.so-{hint.kind}", count=hint.seeds, name=other)
    lines = [*counting_lines(move), *capture_lines(move), why]
    return {**_BLANK, "lines": lines, "marks": counting_marks(move)}
