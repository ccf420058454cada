"""The panel's guard for Sumo, where a change of seats could show or move a hand."""

from ...games.sumo.events import Event
from ...games.sumo.state import State
from ...i18n import Phrase
from ...play.match import Match
from ..boards.local import LocalPlay
from ..settings import Settings, Values
from .referee import SumoReferee
from .screen import Screen


class Reseating:
    def __init__(
        self,
        match: Match[State, Event],
        settings: Settings,
        local: LocalPlay,
        referee: SumoReferee,
        screen: Screen,
    ) -> None:
        self._match, self._settings, self._local = match, settings, local
        self._referee, self._screen = referee, screen

    def warning(self, values: Values) -> Phrase | None:
        return self._local.restarts.warning(values)

    def change(self, values: Values) -> None:
        match, seating, restarts = self._match, self._local.seating, self._local.restarts
        start, reseats = match.start, self._referee.reseats(values)
        with restarts.keeping():
            if match.is_under_way or len(seating.children) > 1:
                seating.hold_pupils_seat()
            # Beforehand, since a robot that takes a seat may play at once.
            self._screen.left_alone |= match.is_under_way and len(seating.children) > 1
            self._settings.change(values)
            if reseats and match.start is start:
                restarts.restart()
