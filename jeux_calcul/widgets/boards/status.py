"""The line above a board."""

from typing import Any

from ...i18n import Phrase
from ...play.match import Match
from .referee import Referee
from .seating import Seating


def status(match: Match[Any, Any], seating: Seating, referee: Referee, to_move: str) -> Phrase:
    """``to_move`` is the code of what is said of the next player, while the game goes on."""
    state, names = match.state, seating.names
    if not state.outcome:
        return Phrase("board.look" if referee.is_paused else to_move, name=names[state.turn])
    winners = [names[seat] for seat in state.outcome.winners]
    if len(winners) == 1:
        return Phrase("board.wins", name=winners[0])
    return Phrase("board.tie", names=winners)
