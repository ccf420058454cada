"""A finished game, looked at again. The page asks for one move at a time."""

from collections.abc import Collection, Sequence

from ...errors import InvalidInput
from ...games.awale.events import Event
from ...games.awale.state import STOP, State
from ...i18n import Label, Phrase
from ...narration import awale as narration
from ...narration.counting import Act, acted, refutation_lines
from ...play.match import Match
from ...players.awale.coach import Moment, moments
from ...players.awale.counting import played
from .views import KeyMoment, Overview


def length(match: Match[State, Event]) -> int:
    return sum(step.action != STOP for step in match.steps)


def checked_index(index: int, match: Match[State, Event]) -> int:
    """A number of moves played."""
    if not 0 <= index <= length(match):
        raise InvalidInput("widget.bad-intent")
    return index


def overview(
    match: Match[State, Event], pupils: Collection[int], names: Sequence[Label]
) -> Overview:
    """The scores change only at a capture, so this does not grow with the game."""
    moves = [played(step.before, step.action) for step in match.steps[: length(match)]]
    captures = [(n, move.after) for n, move in enumerate(moves, start=1) if move.taken]
    return {
        "length": len(moves),
        "scores": [
            {"index": index, "stores": state.position.stores}
            for index, state in [(0, match.start), *captures]
        ],
        "moments": [_moment(moment, names) for moment in moments(moves, pupils)],
    }


def frame(match: Match[State, Event], index: int, names: Sequence[Label]) -> Act:
    if not index:
        start = narration.seeds(match.start.position)
        return {"scene": None, "said": [Phrase("coach.start")], "after": start}
    step = match.steps[index - 1]
    return acted([played(step.before, step.action)], names)[0]


def _moment(moment: Moment, names: Sequence[Label]) -> KeyMoment:
    move = moment.line[0]
    values = {"name": names[move.before.turn], "pit": move.pit, "count": moment.seeds}
    better = moment.better[0].pit if moment.better else None
    if moment.kind == "lost":
        lines = refutation_lines(moment.line, moment.seeds, names, reviewing=True)
    else:
        at_once = len(moment.better) == 1
        code = "capture" if not better else "missed-now" if at_once else "missed"
        lines = [Phrase(f"coach.told-{code}", better=better, **values)]
    return {
        "index": moment.number,
        "kind": moment.kind,
        "title": Phrase(f"coach.moment-{moment.kind}", **values),
        "lines": lines,
        "played": acted(moment.line, names),
        "better": acted(moment.better, names),
    }
