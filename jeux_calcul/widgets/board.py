"""What both boards do: follow a game, seat the computer, and say how the game ended."""

from typing import Any, ClassVar, Generic

from traitlets import Instance, Int, validate

from ..errors import IllegalMove, InvalidInput, quoted
from ..games.chance import Chance, checked_seed
from ..games.outcome import Outcome
from ..i18n import Label, Phrase
from ..play.game import Game, match_of
from ..play.match import Change, Event, State
from . import seats
from .at_desk import DeskWidget
from .base import View, intent
from .form import Field
from .settings import InvalidSetting, Setting


class Board(DeskWidget, Generic[State, Event]):
    _kind: ClassVar[str]
    _rule_settings: ClassVar[tuple[str, ...]]
    _levels: ClassVar[tuple[str, ...]]
    _seats: ClassVar[range]
    _publishes_as_it_changes = True

    players: Setting[list[str]]
    opponent: Setting[seats.Opponents]
    turn = Int(read_only=True)
    outcome = Instance(Outcome, allow_none=True, read_only=True)

    def __init__(self, game: Game[State, Event], **settings: object) -> None:
        self._match = match_of(game)
        self._chance = Chance(checked_seed(None))
        self._change: Change = "restarted"
        self._changes = 0
        self._mirroring = False
        self._trouble: Phrase | None = None
        self._mirror()
        super().__init__(**settings)
        self._mirror()
        self._match.watchers.append(self._game_changed)
        self._match.responders.append(self._respond)
        self._match.let_respond()

    def close(self) -> None:
        if self.comm is not None:
            self._match.watchers.remove(self._game_changed)
            self._match.responders.remove(self._respond)
        super().close()

    # What each board provides

    def _mirrored(self) -> dict[str, object]:
        """The traits that follow the game, with the values that they should have."""
        state = self._match.state
        return {
            "players": list(self._match.names),
            "opponent": self._opponents if isinstance(self.opponent, list) else self.opponent,
            "turn": state.turn,
            "outcome": state.outcome,
        }

    def _computer_action(self, computer: seats.Computer) -> object:
        raise NotImplementedError

    def _next_start(self, rematch: bool) -> State:
        raise NotImplementedError

    # Following the game

    def _game_changed(self, change: Change) -> None:
        with self._lock:
            if change != "renamed":
                self._change = change
                self._changes += 1
                self._trouble = None
            try:
                self._mirror()
            finally:  # a teacher's observer may raise; the move was played all the same
                self._publish()

    def _mirror(self, values: dict[str, object] | None = None) -> None:
        """Set traits without taking it for a change of settings."""
        before, self._mirroring = self._mirroring, True
        try:
            with self.hold_trait_notifications():
                for name, value in (values or self._mirrored()).items():
                    self.set_trait(name, value)
        finally:
            self._mirroring = before

    def _setting_changed(self, change: Any) -> None:
        if not (self._mirroring and change["name"] in self._mirrored()):
            if change["name"] == "opponent":
                self._trouble = None
            super()._setting_changed(change)
            self._match.let_respond()

    # The seats

    @validate("opponent")
    def _one_opponent_a_seat(self, proposal: dict[str, Any]) -> object:
        opponents = proposal["value"]
        if isinstance(opponents, list) and len(opponents) != len(self.players):
            raise InvalidSetting(
                "board.opponents-and-seats", given=len(opponents), seats=len(self.players)
            )
        return opponents

    @property
    def _opponents(self) -> list[seats.Opponent]:
        return seats.by_seat(self.opponent, len(self._match.names))

    @property
    def _children(self) -> list[int]:
        return [seat for seat, opponent in enumerate(self._opponents) if not opponent]

    @property
    def _names(self) -> list[Label]:
        return seats.labels(self._match.names, self._opponents)

    def _seats_field(self) -> Field:
        return seats.seats_field(self._match.names, self._opponents, self._levels, self._seats)

    def _check_child_to_move(self) -> None:
        if self._computer_to_move:
            raise IllegalMove("common.not-your-turn")

    def _check_help(self, name: str) -> None:
        if not getattr(self, name):
            raise IllegalMove("board.help-off")

    # The computer

    @property
    def _computer_to_move(self) -> bool:
        state = self._match.state
        return not state.outcome and state.turn not in self._children

    @property
    def _paused(self) -> bool:
        """Whether nobody may play until a pupil has read something."""
        return False

    @property
    def _thinking(self) -> bool:
        """The computer waits to be asked where no child plays, after an undo or a failure, and
        in a game that has just been opened."""
        opened = self._changes and self._change == "restarted" and self._match.steps
        waits = self._change == "undone" or opened or self._trouble or self._paused
        return self._computer_to_move and bool(self._children) and not waits

    def _respond(self) -> bool:
        with self._lock:
            if not self._thinking:
                return False
            self._computer_plays()
            return True

    def _computer_plays(self) -> None:
        computer = self._opponents[self._match.state.turn]
        if not computer or not self._computer_to_move:
            raise IllegalMove("common.not-your-turn")
        try:
            action = self._computer_action(computer)
        except IllegalMove as failure:
            self._trouble = failure.phrase
        except KeyboardInterrupt:
            self._trouble = Phrase("board.interrupted")
        else:
            self._match.act(action)
        self._publish()

    @intent
    def _step(self) -> None:
        self._computer_plays()

    # Starting again

    @property
    def _is_under_way(self) -> bool:
        return bool(self._match.steps) and not self._match.state.outcome

    def _restarts(self, settings: dict[str, Any]) -> bool:
        return any(name in settings for name in self._rule_settings)

    def _warning_about(self, settings: dict[str, Any]) -> Phrase | None:
        return Phrase("board.erases") if self._is_under_way and self._restarts(settings) else None

    @intent
    def _new_game(self) -> None:
        self._restart(self._next_start(rematch=False))

    @intent
    def _rematch(self) -> None:
        self._restart(self._next_start(rematch=True))

    def _restart(self, start: State) -> None:
        self._match.restart(start, tuple(self.players))
        self._match.let_respond()

    # The view

    def _table_view(self) -> View:
        state, names = self._match.state, self._names
        return {
            "change": {"count": self._changes, "kind": self._change},
            "seats": [
                {"name": name, "computer": bool(opponent)}
                for name, opponent in zip(names, self._opponents, strict=True)
            ],
            "turn": state.turn,
            "status": self._status(),
            "started": bool(self._match.steps),
            "thinking": self._thinking,
            "waiting": self._computer_to_move and not self._thinking and not self._paused,
            "trouble": self._trouble,
        }

    def _status(self) -> Phrase:
        state, names = self._match.state, self._names
        if state.outcome:
            winners = [names[seat] for seat in state.outcome.winners]
            if len(winners) == 1:
                return Phrase("board.wins", name=winners[0])
            return Phrase("board.tie", names=winners)
        if self._paused:
            return Phrase("board.look")
        code = "thinks" if self._thinking else "waits" if self._computer_to_move else "your-turn"
        return Phrase(f"board.{code}", name=names[state.turn])


def check_given_game(game: object, kind: type, settings: dict[str, object], own: list[str]) -> None:
    """A board never restarts the game that it is given: its ``own`` settings come with it."""
    if not isinstance(game, kind):
        raise InvalidInput("board.not-a-game", kind=kind.__name__, value=quoted(game))
    for name in own:
        if name in settings:
            raise InvalidInput("board.game-and-setting", name=name, kind=kind.__name__)
