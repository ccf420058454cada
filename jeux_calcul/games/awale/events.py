"""What a move did. Animation, narration and hints read these; none of them sows again."""

from .. import outcome
from ..frozen import frozen


@frozen
class Sown:
    """``path`` holds one pit for each seed lifted from ``pit``, in order."""

    seat: int
    pit: str
    path: tuple[str, ...]


@frozen
class Captured:
    """``pits`` run backwards from the last seed; ``seeds`` says what each held."""

    seat: int
    pits: tuple[str, ...]
    seeds: tuple[int, ...]


@frozen
class Spared:
    """A8: these pits were all that the opponent had, so they stay."""

    seat: int
    pits: tuple[str, ...]


@frozen
class Ended(outcome.Ended):
    """``shares`` is what each seat got from the board; ``left`` is what nobody got."""

    shares: tuple[int, int]
    left: int


Event = Sown | Captured | Spared | Ended
