"""The time that a timed game has used. It is kept in the game's tags, and so is saved with it."""

from ...games.sumo.events import Event
from ...games.sumo.state import State
from ...play.match import Match

_TAG = "Milliseconds"
_MOST_DIGITS = 9


class Clock:
    """It runs from one move to the next, so a resumed game loses no time until someone plays."""

    def __init__(self, match: Match[State, Event]) -> None:
        self._match = match
        self._since: float | None = None

    @property
    def is_running(self) -> bool:
        return self._since is not None

    @property
    def used_ms(self) -> int:
        """As of the last move."""
        kept = self._match.tags.get(_TAG, "")
        return int(kept) if kept.isdecimal() and len(kept) <= _MOST_DIGITS else 0

    def note_move(self, now: float) -> None:
        if self._since is not None:
            used = self.used_ms + round(1000 * (now - self._since))
            self._match.tags = self._match.tags | {_TAG: str(used)}
        self._since = None if self._match.state.outcome else now

    def stop(self) -> None:
        self._since = None
