"""A pupil's game is kept after each move, and comes back with them."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from ...errors import InvalidInput
from ...play.match import Change, Match
from ...station.station import News, Station
from ..intents import Intent
from ..part import Part
from .game_files import GameFiles
from .referee import Referee
from .restarts import Restarts
from .seating import Seating


class Bookmark(Part):
    def __init__(
        self,
        match: Match[Any, Any],
        station: Station,
        seating: Seating,
        referee: Referee,
        restarts: Restarts,
        files: GameFiles,
    ) -> None:
        self._match, self._station, self._seating = match, station, seating
        self._referee, self._restarts, self._files = referee, restarts, files
        self._moved = False
        self._is_kept = False

    def start(self) -> None:
        self._take_up()

    def hear(self, news: News) -> None:
        if news == "came":
            self._take_up()
        elif news == "left" and self._is_kept:
            self._is_kept = False
            self._restarts.restart()

    def follow(self, change: Change) -> None:
        self._moved = change != "restarted"

    @contextmanager
    def around(self, intent: Intent) -> Iterator[None]:
        self._moved = False
        yield
        learners = self._moved and self._referee.is_whole_game and self._seating.learners
        if learners and self._seating.has_begun:
            from ...station import unfinished

            unfinished.keep(self._station, learners, self._match, self._seating.opponents)
            self._is_kept = True

    def _take_up(self) -> None:
        """Only on a board that is set as the game was, and is not in use."""
        pupil, seating, kind = self._station.pupil, self._seating, self._referee.kind
        is_seated = any(learner.pupil == pupil for learner in seating.learners.values())
        if not (pupil and is_seated and self._referee.is_whole_game) or seating.has_begun:
            return
        from ...station import shelf, unfinished

        game = unfinished.waiting(self._station, pupil, kind)
        as_it_is = (self._match.start.rules, seating.opponents)
        if game and (game.start.rules, game.opponents) == as_it_is:
            with suppress(InvalidInput):
                self._files.resume(game, shelf.replayed("", game, kind))
                self._is_kept = True
