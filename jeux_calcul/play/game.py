"""What the public Awale and Sumo have in common."""

from copy import copy
from os import PathLike
from typing import Any, ClassVar, Generic, Literal, Self, TypeVar

from ..errors import speaking
from ..games.outcome import Outcome
from .match import Event, Match, State

GameKind = Literal["sumo", "awale"]


class Game(Generic[State, Event]):
    _kind: ClassVar[str]
    _match: Match[State, Event]

    @classmethod
    def _of(cls, match: Match[State, Event]) -> Self:
        game = cls.__new__(cls)
        game._match = match
        return game

    @property
    def players(self) -> list[str]:
        """The names, in seat order."""
        return list(self._match.names)

    @property
    def turn(self) -> int:
        """The seat that is to play. Seats count from 0."""
        return self._match.state.turn

    @property
    def outcome(self) -> Outcome | None:
        """``None`` until the game ends, then its ``winner``, ``scores`` and ``reason``."""
        return self._match.state.outcome

    def undo(self) -> None:
        """Take back the last action."""
        self._match.undo()

    def copy(self) -> Self:
        """The same game, to try moves on. No board follows it."""
        return self._of(copy(self._match))

    __copy__ = copy

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game to a file. It replaces a saved game, but no other kind of file."""
        from . import saving

        with speaking(self._match.language):
            saving.save(saving.saved(self._match), path)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Self:
        """The game that ``save`` or a board wrote, with all its moves."""
        from . import saving

        return cls._of(saving.load(path, cls._kind, saving.read_any))


AnyGame = TypeVar("AnyGame", bound=Game[Any, Any])


def match_of(game: Game[State, Event]) -> Match[State, Event]:
    """The inside of a game, for the rooms of this package."""
    return game._match


def game_of(kind: type[AnyGame], match: Match[Any, Any]) -> AnyGame:
    return kind._of(match)
