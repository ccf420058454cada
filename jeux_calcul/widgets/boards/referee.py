"""What the parts of a board need to know of its game."""

from collections.abc import Sequence
from typing import Any, Protocol

from ...games.chance import Chance
from ...play.seats import Computer
from ..settings import Values


class Referee(Protocol):
    kind: str
    levels: Sequence[str]
    seats: range
    rule_settings: Sequence[str]

    @property
    def is_whole_game(self) -> bool:
        """Whether it began as a game does, and not from a teacher's position."""

    @property
    def is_projected(self) -> bool:
        """Whether the whole class is watching, so that nothing is recorded."""

    @property
    def is_paused(self) -> bool:
        """Whether nobody may play until a pupil has read something."""

    def action_of(self, computer: Computer, chance: Chance) -> object: ...

    def next_start(self, rematch: bool) -> Any: ...

    def restarts(self, values: Values) -> bool:
        """Whether these settings would start another game."""
