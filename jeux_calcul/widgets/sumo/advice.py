"""Help for a Sumo player: a hint in three steps, and what to look at again after the game."""

from collections.abc import Iterator, Sequence

from ...games.sumo import events as told
from ...games.sumo.cards import value
from ...games.sumo.fits import fitting_moves
from ...games.sumo.state import SeatView, State, view_from
from ...i18n import Phrase
from ...narration.sumo import explanation
from ...play.match import Step
from ...players.sumo import best_of
from .views import CardHint, Recap

HINT_STEPS = 3
_COLOURS = ("red", "blue")

Steps = Sequence[Step[State, told.Event]]


def hint(view: SeatView, step: int) -> CardHint:
    moves = fitting_moves(view)
    if step == 1:
        return {"lines": _tables(view), "card": None, "last": False}
    if not moves:
        code = "sumo.hint-pass" if view.drew else "sumo.hint-draw"
        return {"lines": [Phrase(code)], "card": None, "last": True}
    card, (a, b) = best_of(moves, view)
    if step == 2:
        return {"lines": [Phrase("sumo.hint-card", card=value(card))], "card": card, "last": False}
    sumo = int(a == view.sumos[0])
    line = Phrase(f"sumo.hint-{_COLOURS[sumo]}", square=(a, b)[sumo], a=a, b=b, card=a * b)
    return {"lines": [line], "card": card, "last": True}


def recap(steps: Steps, seat: int) -> Recap:
    """Each fact once, so that it does not grow with the game."""
    events = [event for step in steps for event in step.events]
    wrong = [e for e in events if isinstance(e, told.WrongCard) and e.seat == seat]
    missed = dict.fromkeys(_missed(steps, seat))
    return {
        "laid": sum(isinstance(event, told.Laid) and event.seat == seat for event in events),
        "wrong": [explanation(event) for event in dict.fromkeys(wrong)],
        "missed": [Phrase("sumo.missed", a=a, b=b, card=a * b) for a, b in missed],
    }


def _tables(view: SeatView) -> list[Phrase]:
    a, b = view.sumos
    # A sumo on 0 has to be the one that moves.
    tables = sorted({a, b} - {0})
    line = Phrase("sumo.hint-tables", count=len(tables), a=tables[0], b=tables[-1])
    return [line, *([Phrase("sumo.hint-even")] if view.even else [])]


def _missed(steps: Steps, seat: int) -> Iterator[tuple[int, int]]:
    """A draw or a pass with a card that fitted. Keeping a zero is good play, not an oversight."""
    for step in steps:
        if step.action["do"] in ("draw", "pass") and step.action["seat"] == seat:
            moves = fitting_moves(view_from(step.before, seat))
            yield from [sumos for card, sumos in moves if value(card)][:1]
