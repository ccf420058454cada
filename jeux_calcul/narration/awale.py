"""An Awalé move, in words and as the scene that the page plays."""

from collections.abc import Sequence
from typing import TypedDict

from ..games.awale.events import Captured, Ended, Event, Sown, Spared
from ..games.awale.position import Position
from ..games.awale.state import State
from ..i18n import Label, Phrase
from .ending import Ending


class Seeds(TypedDict):
    pits: Sequence[int]
    stores: Sequence[int]


class Sowing(TypedDict):
    """A move as Python played it. The page never sows by itself."""

    before: Seeds
    seat: int
    pit: str
    path: Sequence[str]
    taken: Sequence[str]


def sentences(events: Sequence[Event], names: Sequence[Label]) -> list[Phrase]:
    said = []
    for event in events:
        match event:
            case Sown(seat, pit, path):
                name, count = names[seat], len(path)
                said.append(Phrase("awale.sown", name=name, count=count, pit=pit, last=path[-1]))
            case Captured(seat, pits, seeds):
                code = "awale.captured" if len(pits) == 1 else "awale.captured-run"
                terms = "\u00a0+\u00a0".join(map(str, seeds))
                said.append(
                    Phrase(code, name=names[seat], seeds=sum(seeds), pits=list(pits), terms=terms)
                )
            case Spared(seat):
                said.append(Phrase("awale.spared", name=names[1 - seat]))
    return said


def seeds(position: Position) -> Seeds:
    return {"pits": position.pits, "stores": position.stores}


def scene(before: Position, events: Sequence[Event]) -> Sowing | None:
    """All that the page needs to play a move out, or ``None`` if nothing was sown."""
    match events:
        case [Sown(seat, pit, path), *rest]:
            taken = next((event.pits for event in rest if isinstance(event, Captured)), ())
            return {"before": seeds(before), "seat": seat, "pit": pit, "path": path, "taken": taken}
    return None


def ending(state: State, ended: Ended, names: Sequence[Label]) -> Ending:
    stuck = names[state.turn]
    why = [Phrase(f"awale.end-{ended.outcome.reason}", name=stuck, other=names[1 - state.turn])]
    if ended.outcome.reason != "majority" and any(state.position.pits):
        why.append(Phrase("awale.own-rows" if state.rules.keep_own_row else "awale.shared"))
        if ended.left:
            why.append(Phrase("awale.odd-seed"))
    scores = [
        Phrase("awale.score-sum", store=store, share=share, count=score)
        if share
        else Phrase("awale.score", count=score)
        for store, share, score in zip(
            state.position.stores, ended.shares, ended.outcome.scores, strict=True
        )
    ]
    return {"winners": ended.outcome.winners, "why": why, "scores": scores}
