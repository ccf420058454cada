"""A game of Awalé."""

from collections.abc import Sequence
from os import PathLike
from typing import Self

from ..errors import speaking
from ..games.awale import state as awale
from ..games.awale.events import Event
from ..games.awale.position import PITS, START, read_position
from ..games.awale.rules import AwaleRules, checked_rules, preset_of
from ..names import checked_names, default_names
from .game import Game
from .match import Match

SEATS = range(2, 3)


class Awale(Game[awale.State, Event]):
    """South, seat 0, owns the pits A to F. North, seat 1, owns a to f.

    >>> game = Awale()
    >>> _ = game.play("F")
    >>> game.position
    '4-4-4-4-4-0-5-5-5-5-4-4-0-0-N'
    """

    _kind = "awale"

    def __init__(
        self,
        rules: str | AwaleRules = "classroom",
        position: str | None = None,
        *,
        players: Sequence[str] | None = None,
    ) -> None:
        start = START if position is None else read_position(position)
        names = default_names(2) if players is None else checked_names(players, SEATS)
        self._match = Match(awale.apply, awale.begin(checked_rules(rules), start), names)

    @classmethod
    def from_ogn(cls, path: str | PathLike[str]) -> Self:
        """Read a game in the notation of the program Aualé."""
        from . import saving

        return cls._of(saving.load(path, cls._kind, saving.read_ogn))

    def to_ogn(self) -> str:
        """The game as the text of an OGN file."""
        from . import saving

        return saving.ogn_text(self._match)

    @property
    def rules(self) -> AwaleRules:
        return self._match.state.rules

    @property
    def position(self) -> str:
        """The pits A to f, the two stores, and ``S`` or ``N`` for the side to move."""
        return str(self._match.state.position)

    @property
    def pits(self) -> dict[str, int]:
        """The seeds in each pit, by its letter."""
        return dict(zip(PITS, self._match.state.position.pits, strict=True))

    @property
    def scores(self) -> tuple[int, ...]:
        """The seeds that each seat has won, with its share of the last ones once the game ends."""
        return self.outcome.scores if self.outcome else self._match.state.position.stores

    @property
    def moves(self) -> list[str]:
        """The pits played so far."""
        return [step.action for step in self._match.steps if step.action != awale.STOP]

    def legal_moves(self) -> list[str]:
        return awale.legal_moves(self._match.state)

    def play(self, move: str) -> list[Event]:
        """Sow a pit, and return what happened."""
        with speaking(self._match.language):
            return self._match.act(awale.checked_letter(move))

    def stop(self) -> list[Event]:
        """End the game now, and share the seeds that are left."""
        return self._match.act(awale.STOP)

    def __repr__(self) -> str:
        return f"Awale(rules={preset_of(self.rules) or self.rules!r}, position={self.position!r})"

    def _repr_svg_(self) -> str:
        from ..pictures.awale import awale_picture

        return awale_picture(self._match.state, self._match.names)
