"""A board for one seat of a shared game. The other seats are played from other kernels."""

import json
from typing import Any, ClassVar

from ...errors import IllegalMove
from ...games.sumo.cards import Sumos
from ...i18n import Label, Phrase
from ...play import saving
from ...play.game_tables import GameTable, GameTables
from ...storage.saved_games import SavedGame
from ..awale.board import AwaleBoard
from ..base import View, intent
from ..class_board import ClassBoard
from ..form import Form
from ..learner import Learner
from ..sumo.board import SumoBoard

_AT_ANY_TABLE = {"rematch", "hint", "open-rules", "open-settings", "save-settings", "sign-out"}


class SharedBoard(ClassBoard[Any, Any]):
    _moves: ClassVar[set[str]]
    """The intents of its game that one player may send without asking the others."""

    def __init__(self, tables: GameTables, table: GameTable, seat: int, **settings: Any) -> None:
        self._tables, self.table, self._seat = tables, table, seat
        super().__init__(None, **settings)  # type: ignore[arg-type]
        self.catch_up()

    @property
    def _children(self) -> list[int]:
        return [self._seat]

    @property
    def _learners(self) -> dict[int, Learner]:
        return {self._seat: self._pupil} if self._pupil else {}

    @property
    def _names(self) -> list[Label]:
        return [pupil.name for pupil in self.table.seats]

    @property
    def _is_whole_game(self) -> bool:
        """The table keeps it, not the pupil's own shelf."""
        return False

    @property
    def _thinking(self) -> bool:
        return False

    def _table_view(self) -> View:
        return super()._table_view() | {"shared": True, "waiting": False}

    def _status(self) -> Phrase:
        if self._computer_to_move:
            return Phrase("tablet.their-turn", name=self._names[self._match.state.turn])
        return super()._status()

    def _form(self) -> Form:
        return {"widget.section-display": self._comfort_fields()}

    def catch_up(self) -> None:
        with self._tables.holding(self.table) as game:
            self._follow(game)

    def _follow(self, game: SavedGame) -> None:
        played = json.loads(json.dumps([step.action for step in self._match.steps]))
        if game.start != self._match.start or game.actions[: len(played)] != played:
            self._match.resume(saving.replayed(game, self._kind))
            return
        for action in game.actions[len(played) :]:
            self._match.act(action)

    def _handle(self, message: dict[str, Any]) -> dict[str, object]:
        name = str(message.get("intent"))
        if name in ("knock", "sign-out"):
            return super()._handle(message)
        if name not in _AT_ANY_TABLE | self._moves or (name == "rematch" and not self.outcome):
            raise IllegalMove("tablet.not-at-a-table")
        # Catching up makes stale an intent that was sent before the pupil saw the last move.
        with self._tables.holding(self.table) as game:
            self._follow(game)
            before = self._changes
            reply = super()._handle(message)
            if self._changes != before:
                self._tables.write(self.table, saving.saved(self._match))
        return reply


class SharedSumo(SharedBoard, SumoBoard):
    _moves: ClassVar[set[str]] = {"lay", "draw", "pass", "place", "open-recap"}

    def __init__(self, tables: GameTables, table: GameTable, seat: int, **settings: Any) -> None:
        super().__init__(tables, table, seat, players=len(table.seats), **settings)

    def _view(self) -> View:
        view = super()._view()
        return view | {"placeable": view["placeable"] and not self._computer_to_move}

    @intent
    def _place(self, sumos: Sumos) -> None:
        self._check_child_to_move()
        super()._place(sumos)


class SharedAwale(SharedBoard, AwaleBoard):
    _moves: ClassVar[set[str]] = {"play", "guess", "go-on", "open-review", "review-move"}

    def _steps_to_undo(self) -> int:
        return 0

    def _sow(self, move: Any, guess: str | None) -> None:
        """There is no trying again against a classmate."""
        self._coaching.expect(move, guess, False)
        self._game.play(move.pit)


BOARDS: dict[str, type[SharedBoard]] = {"sumo": SharedSumo, "awale": SharedAwale}
