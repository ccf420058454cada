"""Awalé, for the parts that both boards share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...games.awale.position import START
from ...games.awale.state import State, begin
from ...games.chance import Chance
from ...play.awale import SEATS, Awale
from ...play.game import match_of
from ...play.seats import Computer
from ...players.awale.levels import LEVELS, choose
from ..settings import Values
from .coaching import Coaching

if TYPE_CHECKING:
    from .board import AwaleBoard


class AwaleReferee:
    kind = "awale"
    levels: Sequence[str] = LEVELS
    seats = SEATS
    rule_settings: Sequence[str] = ("rules",)

    def __init__(self, board: "AwaleBoard", game: Awale, coaching: Coaching) -> None:
        self._board, self._game, self._match = board, game, match_of(game)
        self._coaching = coaching

    @property
    def is_whole_game(self) -> bool:
        return self._match.start.position in (START, START.swapped())

    @property
    def is_projected(self) -> bool:
        return self._board.guest

    @property
    def is_paused(self) -> bool:
        return self._coaching.holds

    def action_of(self, computer: Computer, chance: Chance) -> str:
        if isinstance(computer, str):
            return choose(self._match.state, computer, chance)
        from ...play.strategy import move_of

        return move_of(computer, self._game)

    def next_start(self, rematch: bool) -> State:
        start = self._match.start
        return begin(start.rules, start.position.swapped()) if rematch else start

    def restarts(self, values: Values) -> bool:
        return "rules" in values
