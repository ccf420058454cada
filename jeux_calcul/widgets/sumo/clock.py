"""A timed game's clock. It is noted in the game's tags, and so is saved with it."""

from ...games.sumo.events import Event
from ...games.sumo.state import State
from ...play.match import Match
from .views import ClockView

_LIMIT, _USED = "Minutes", "Milliseconds"
_MOST_DIGITS = 9


class Clock:
    """It runs from one move to the next, so a resumed game loses no time until someone plays."""

    def __init__(self, match: Match[State, Event], minutes: int) -> None:
        """Time that the game used under another limit does not count against this one."""
        self.minutes = minutes
        self._match = match
        self._since: float | None = None
        used = match.tags.get(_USED, "") if match.tags.get(_LIMIT) == str(minutes) else ""
        self._used_ms = int(used) if used.isdecimal() and len(used) <= _MOST_DIGITS else 0

    @property
    def is_up(self) -> bool:
        return self._used_ms >= self._whole_ms

    @property
    def _whole_ms(self) -> int:
        return 60_000 * self.minutes

    def note_move(self, now: float) -> None:
        if self._since is not None:
            self._used_ms += round(1000 * (now - self._since))
        self._since = None if self._match.state.outcome else now
        self._match.tags = self._match.tags | {_LIMIT: str(self.minutes), _USED: str(self._used_ms)}

    def view(self) -> ClockView:
        """As of the last move."""
        left = max(0, self._whole_ms - self._used_ms)
        return {"left": left, "whole": self._whole_ms, "running": self._since is not None}
