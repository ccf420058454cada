"""A Sumo action, in words and as the scene that the page plays. No hidden card is ever named."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, TypedDict

from ..games.outcome import Outcome
from ..games.sumo import events as told
from ..games.sumo.cards import Card, Sumos, value
from ..games.sumo.events import Event
from ..i18n import Label, Phrase
from .ending import Ending


class CardBeat(TypedDict):
    kind: Literal["laid", "wrong"]
    seat: int
    card: Card
    sumos: Sumos


class DrawBeat(TypedDict):
    kind: Literal["drew"]
    seat: int


class EffectBeat(TypedDict):
    kind: Literal["reversed", "even"]


Beat = CardBeat | DrawBeat | EffectBeat


def sentences(events: Sequence[Event], names: Sequence[Label]) -> list[Phrase]:
    said = []
    for forced, group in groupby(events, key=_is_forced_draw):
        if forced:
            drawers = [names[event.seat] for event in group if isinstance(event, told.Drew)]
            said.append(Phrase("sumo.others-draw", names=drawers, count=len(drawers)))
        else:
            said += filter(None, (_sentence(event, names) for event in group))
    return said


def _is_forced_draw(event: Event) -> bool:
    return isinstance(event, told.Drew) and event.reason == "zero-draw" and event.card is not None


def _sentence(event: Event, names: Sequence[Label]) -> Phrase | None:
    if isinstance(event, told.Ended):
        return None
    if isinstance(event, told.Refilled):
        return Phrase("sumo.refilled")
    if isinstance(event, told.Placed):
        a, b = event.sumos
        return Phrase("sumo.placed", a=a, b=b, product=a * b)
    name = names[event.seat]
    if isinstance(event, told.Laid):
        a, b = event.sumos
        return Phrase(
            "sumo.cut-in" if event.cut_in else "sumo.laid", name=name, a=a, b=b, card=a * b
        )
    return Phrase(f"sumo.{_deed(event)}", name=name)


def _deed(event: Event) -> str:
    match event:
        case told.Drew(card=None):
            return "nothing-to-draw"
        case told.Drew():
            return "drew"
        case told.WrongCard():
            return "takes-back"
        case told.EvenRequired():
            return "even-required"
        case told.Reversed(plays_again=again):
            return "plays-again" if again else "reversed"
    return "passed"


def explanation(wrong: told.WrongCard) -> Phrase:
    a, b = wrong.sumos
    return Phrase(f"sumo.wrong-{wrong.reason}", a=a, b=b, product=a * b, card=value(wrong.card))


def scene(events: Sequence[Event]) -> list[Beat]:
    beats: list[Beat] = []
    for event in events:
        match event:
            case told.Laid(seat, card, sumos):
                beats.append({"kind": "laid", "seat": seat, "card": card, "sumos": sumos})
            case told.WrongCard(seat, card, sumos):
                beats.append({"kind": "wrong", "seat": seat, "card": card, "sumos": sumos})
            case told.Drew(seat, card) if card is not None:
                beats.append({"kind": "drew", "seat": seat})
            case told.Reversed():
                beats.append({"kind": "reversed"})
            case told.EvenRequired():
                beats.append({"kind": "even"})
    return beats


def ending(outcome: Outcome, names: Sequence[Label], time_is_up: bool) -> Ending:
    reason = "time" if time_is_up and outcome.reason == "stopped" else outcome.reason
    return {
        "winners": outcome.winners,
        "why": [Phrase(f"sumo.end-{reason}", name=names[outcome.winners[0]])],
        "scores": [Phrase("sumo.cards-left", count=score) for score in outcome.scores],
    }
