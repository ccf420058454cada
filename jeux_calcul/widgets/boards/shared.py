"""One seat of a game whose other players are at other tablets."""

from contextlib import AbstractContextManager

from ...errors import IllegalMove
from ...i18n import Label
from ...play.sharing import SharedSeat
from ...station.learner import Learner
from ..door import Door
from ..intents import Intent, intent
from ..part import Part
from ..settings import Settings
from .referee import Referee
from .seating import Seating
from .status import status
from .views import PlayView


class SharedSeating(Seating):
    def __init__(self, shared: SharedSeat, settings: Settings, door: Door) -> None:
        super().__init__(shared.match, settings, door)
        self._shared = shared

    @property
    def children(self) -> list[int]:
        return [self._shared.seat]

    @property
    def learners(self) -> dict[int, Learner]:
        return {self._shared.seat: pupil} if (pupil := self._door.pupil) else {}

    @property
    def names(self) -> list[Label]:
        return [pupil.name for pupil in self._shared.table.seats]


class SharedPlay(Part):
    def __init__(
        self, shared: SharedSeat, settings: Settings, door: Door, referee: Referee
    ) -> None:
        self._shared, self._door, self._referee = shared, door, referee
        self.seating = SharedSeating(shared, settings, door)
        self.parts: list[Part] = [self]

    def around(self, intent: Intent) -> AbstractContextManager[None]:
        """Catching up makes stale an intent that was sent before the pupil saw the last move.

        Leaving works even if the table is gone, and what it sets off may need the table's lock.
        """
        if intent.handler in (Door.knock, Door.sign_out):
            return super().around(intent)
        if intent.owner is self._door:  # the seat is one pupil's
            raise IllegalMove("tablet.not-at-a-table")
        return self._shared.holding()

    @intent
    def rematch(self) -> None:
        match = self._shared.match
        if not match.state.outcome:
            raise IllegalMove("tablet.not-at-a-table")
        match.restart(self._referee.next_start(rematch=True), match.names)

    def view(self) -> PlayView:
        to_move = "tablet.their-turn" if self.seating.other_to_move else "board.your-turn"
        return {
            "status": status(self._shared.match, self.seating, self._referee, to_move),
            "thinking": False,
            "waiting": False,
            "trouble": None,
            "erased": False,
            "shared": True,
        }
