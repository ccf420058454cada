"""Who sits where at one screen, and whose answers are recorded."""

from typing import TYPE_CHECKING, Any

from ...errors import IllegalMove
from ...i18n import Label
from ...names import find, is_default
from ...play import seats
from ...play.match import Match
from ...station.station import News, Station
from ..door import Door
from ..part import Part
from ..settings import Settings
from .referee import Referee

if TYPE_CHECKING:
    from ...station.learner import Learner


class Seating(Part):
    def __init__(self, match: Match[Any, Any], settings: Settings, door: Door) -> None:
        self._match, self._settings, self._door = match, settings, door

    @property
    def opponents(self) -> list[seats.Opponent]:
        return seats.by_seat(self._settings["opponent"], len(self._match.names))

    @property
    def children(self) -> list[int]:
        """The seats that are played from this screen."""
        raise NotImplementedError

    @property
    def learners(self) -> "dict[int, Learner]":
        """The seats whose answers are recorded."""
        raise NotImplementedError

    @property
    def names(self) -> list[Label]:
        raise NotImplementedError

    @property
    def other_to_move(self) -> bool:
        """The computer, or a child at another screen."""
        state = self._match.state
        return not state.outcome and state.turn not in self.children

    @property
    def has_begun(self) -> bool:
        """Whether a child has played."""
        children = self.children
        return any(step.before.turn in children for step in self._match.steps)

    def check_child_to_move(self) -> None:
        if self.other_to_move:
            raise IllegalMove("common.not-your-turn")


class LocalSeating(Seating):
    def __init__(
        self,
        match: Match[Any, Any],
        settings: Settings,
        door: Door,
        station: Station,
        referee: Referee,
    ) -> None:
        super().__init__(match, settings, door)
        self._station, self._referee = station, referee
        self.held_seat: int | None = None
        self._named: tuple[list[str | None], dict[int, Learner]] = [], {}

    @property
    def _seated(self) -> "dict[int, Learner]":
        """Those that the setting ``pupils`` names, looked up once."""
        if (pupils := self._settings["pupils"]) != self._named[0]:
            self._named = list(pupils), learners_named(pupils, self._station)
        return self._named[1]

    @property
    def children(self) -> list[int]:
        return [seat for seat, opponent in enumerate(self.opponents) if not opponent]

    @property
    def learners(self) -> "dict[int, Learner]":
        """Whoever gave their name takes the seat that bears it, or the first that bears none."""
        pupil, named = self._door.pupil, self._seated
        if self._referee.is_projected or not (named or pupil):
            return {}
        seated = {seat: named[seat] for seat in self.children if seat in named}
        if pupil and pupil not in seated.values():
            names, free = self._match.names, [seat for seat in self.children if seat not in seated]
            theirs = [seat for seat in find(pupil.pupil.name, names) if seat in free]
            blank = [seat for seat in free if is_default(names[seat], seat)]
            if choice := theirs + [seat for seat in blank if self.held_seat in (None, seat)]:
                seated[choice[0]] = pupil
        return seated

    @property
    def names(self) -> list[Label]:
        names = seats.labels(self._match.names, self.opponents)
        for seat, learner in self.learners.items():
            names[seat] = learner.pupil.name
        return names

    def hold_pupils_seat(self) -> None:
        """For the rest of this game, whoever gave their name takes no other nameless seat."""
        own = (seat for seat, learner in self.learners.items() if learner is self._door.pupil)
        self.held_seat = next(own, self.held_seat)

    def hear(self, news: News) -> None:
        if news == "left":
            self.held_seat = None
            self._settings.change({"pupils": []})


def learners_named(pupils: list[str | None], station: Station) -> "dict[int, Learner]":
    if any(pupils):
        station.refuse_if_served()
    named = {seat: station.classroom.pupil_named(name) for seat, name in enumerate(pupils) if name}
    return {seat: station.learner_of(pupil) for seat, pupil in named.items()}
