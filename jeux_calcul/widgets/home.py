"""A pupil's home screen: what they have done, and a way into everything else."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, TypedDict

from ..errors import InvalidInput
from ..exercises import solver
from ..exercises.tables import fact_of
from ..games.sumo.cards import TABLES
from ..games.sumo.state import Rules
from ..i18n import Phrase
from ..learning.mastery import Level
from ..learning.progress import GOAL_MS, MINUTE_MS, Progress
from ..play.game import GameKind
from ..players import sumo
from ..players.awale import levels
from ..station import unfinished
from ..station.learner import today
from ..station.station import News, Station
from ..storage.saved_games import SavedGame
from .awale.board import AwaleBoard
from .base import Widget, keywords
from .door import Door, PupilView
from .intents import intent
from .jupyter import STATIC, Column, Layout
from .quiz.ending import belt
from .quiz.topics import AwaleQuiz, SumoQuiz, TablesQuiz
from .quiz.views import Belt
from .settings import Switch
from .sumo.board import SumoBoard

QuizName = Literal["practice", "fluency", "sumo-quiz", "awale-quiz"]

_LADDERS: dict[GameKind, Sequence[str]] = {"sumo": sumo.LEVELS, "awale": levels.LEVELS}
_BOARDS: dict[GameKind, Callable[..., Widget]] = {"sumo": SumoBoard, "awale": AwaleBoard}
_QUIZZES: dict[str, tuple[Callable[..., Widget], dict[str, object]]] = {
    "practice": (TablesQuiz, {}),
    "fluency": (TablesQuiz, {"mode": "fluency"}),
    "sumo-quiz": (SumoQuiz, {}),
    "awale-quiz": (AwaleQuiz, {}),
}
_SOLVED_FOR_MORE_KINDS = 18


class Rung(TypedDict):
    name: Phrase
    beaten: bool


class GameTile(TypedDict):
    kind: GameKind
    ladder: list[Rung]
    rival: Phrase
    unfinished: bool


class Goal(TypedDict):
    minutes: int
    share: float


class Achievements(TypedDict):
    goal: Goal
    belt: Belt
    facts: list[list[Level]]
    best: int
    solved: int
    games: list[GameTile]


class HomeView(PupilView):
    open: bool
    """Whether an activity is open below."""
    board: Achievements | None


class Home(Widget):
    """A pupil's belt, their grid of facts, and six activities, which open below it.

    With ``guest``, no name is asked and nothing is recorded. Each keyword is also a trait.
    """

    _esm = STATIC / "home.js"
    _css = STATIC / "home.css"
    _redrawn_by = (*Widget._redrawn_by, "recorded")
    _column: Column

    guest = Switch()

    @keywords
    def __init__(
        self,
        *,
        guest: bool = False,
        language: str = "fr",
        sounds: bool = False,
        locked: bool | Sequence[str] = False,
        layout: Layout = None,
        station: Station | None = None,
    ) -> None:
        super().__init__(station)
        self._door = self._hold(Door(self._station, self._settings))
        self._column = Column()

    def _hear(self, news: News) -> None:
        if news == "left":
            self._column.show()
        super()._hear(news)

    def _view(self) -> HomeView:
        learner, is_open = self._door.learner, bool(self._column.below)
        return {
            **super()._view(),
            "station": self._door.view(),
            "open": is_open,
            "board": self._achievements(learner.progress) if learner and not is_open else None,
        }

    def _achievements(self, progress: Progress) -> Achievements:
        done = min(progress.effort[today()], GOAL_MS)
        return {
            "goal": {"minutes": done // MINUTE_MS, "share": done / GOAL_MS},
            "belt": belt(progress),
            "facts": [[progress.mastery.level(fact_of(a, b)) for b in TABLES] for a in TABLES],
            "best": progress.best_minute,
            "solved": progress.solved.total(),
            "games": [self._game_tile(kind, progress) for kind in _LADDERS],
        }

    def _game_tile(self, kind: GameKind, progress: Progress) -> GameTile:
        return {
            "kind": kind,
            "ladder": [
                {"name": Phrase(f"board.level-{level}"), "beaten": (kind, level) in progress.beaten}
                for level in _LADDERS[kind]
            ],
            "rival": Phrase(f"board.level-{_next_rival(kind, progress)}"),
            "unfinished": bool(self._waiting(kind)),
        }

    def _waiting(self, kind: GameKind) -> SavedGame | None:
        pupil = self._door.pupil
        return unfinished.waiting(self._station, pupil.pupil, kind) if pupil else None

    @intent
    def _open(self, what: GameKind | QuizName) -> None:
        if not (learner := self._door.learner):
            raise InvalidInput("widget.bad-intent")
        progress = learner.progress
        if what in _BOARDS:
            game, widget = self._waiting(what), _BOARDS[what]
            own = _as_it_was(game) if game else {"opponent": _next_rival(what, progress)}
        else:
            widget, own = _QUIZZES[what]
        if widget is AwaleQuiz and progress.solved.total() >= _SOLVED_FOR_MORE_KINDS:
            own = {"kinds": list(solver.KINDS)}
        shared = {name: self._settings[name] for name in ("language", "sounds", "guest")}
        self._column.show(widget(**own, **shared, station=self._station))

    @intent.never_stale
    def _go_home(self) -> None:
        self._column.show()


def _next_rival(kind: GameKind, progress: Progress) -> str:
    ladder = _LADDERS[kind]
    beaten = [rung for rung, level in enumerate(ladder) if (kind, level) in progress.beaten]
    return ladder[min(max(beaten, default=-1) + 1, len(ladder) - 1)]


def _as_it_was(game: SavedGame) -> dict[str, Any]:
    """A board with these settings takes the game up by itself."""
    rules = game.start.rules
    own = (
        {"deck": rules.deck, "cut_in": rules.cut_in}
        if isinstance(rules, Rules)
        else {"rules": rules}
    )
    return {"players": game.names, "opponent": game.opponents, **own}
