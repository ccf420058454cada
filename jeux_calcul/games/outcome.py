"""How a game ended."""

from .frozen import frozen


@frozen
class Outcome:
    """``scores`` are in seat order: seeds taken in Awalé, cards left in Sumo."""

    winners: tuple[int, ...]
    scores: tuple[int, ...]
    reason: str

    @property
    def winner(self) -> int | None:
        """The seat that won, or ``None`` for a tie."""
        return self.winners[0] if len(self.winners) == 1 else None


@frozen
class Ended:
    """The last event of either game."""

    outcome: Outcome


def outcome_of(scores: tuple[int, ...], best: int, reason: str) -> Outcome:
    winners = tuple(seat for seat, score in enumerate(scores) if score == best)
    return Outcome(winners, scores, reason)
