"""The Awalé board."""

from functools import partial

from ...errors import IllegalMove
from ...games.awale.events import Event
from ...games.awale.position import NORTH, SOUTH, START, read_position
from ...games.awale.rules import AwaleRules, checked_rules
from ...games.awale.state import State, begin, checked_letter, legal_moves
from ...i18n import Phrase
from ...names import checked_names
from ...narration import awale as narration
from ...narration.counting import threats_view
from ...play.awale import SEATS, Awale
from ...play.awale_player import AwalePlayer
from ...play.match import Change
from ...play.strategy import move_of
from ...players.awale.counting import Move, played, threats
from ...players.awale.levels import DEFAULT_SECONDS, LEVELS, choose
from ..base import STATIC, View, intent, query
from ..board import check_given_game
from ..class_board import ClassBoard
from ..form import Form, choice, switch
from ..seats import Computer, Opponents, checked_opponents
from ..settings import Choice, Setting, Switch
from . import advice
from . import review as looking_back
from .coaching import Coaching, Prediction
from .panel import named_if_preset, rules_field

SPEEDS = ("slow", "normal", "fast", "instant")
HELPS = ("predict", "hints", "show_threats", "try_again", "review")


class AwaleBoard(ClassBoard[State, Event]):
    """``AwaleBoard()`` seats two children; ``AwaleBoard(opponent="easy")`` seats the computer.

    Every trait below is also a keyword. Setting ``rules`` or ``position`` starts a new game.
    """

    _esm = STATIC / "awale.js"
    _css = STATIC / "awale.css"
    _kind = "awale"
    _rule_settings = ("rules",)
    _levels = LEVELS
    _seats = SEATS

    players = Setting[list[str]]([], lambda names: list(checked_names(names, SEATS)))
    opponent = Setting[Opponents](None, partial(checked_opponents, levels=LEVELS, functions=True))
    rules = Setting[str | AwaleRules]("classroom", named_if_preset)
    position = Setting(str(START), lambda text: str(read_position(text)))
    speed = Choice("normal", SPEEDS)
    show_counts = Switch(True)
    show_letters = Switch(True)
    predict = Switch()
    hints = Switch()
    show_threats = Switch()
    try_again = Switch()
    review = Switch()

    def __init__(self, game: Awale | None = None, **settings: object) -> None:
        if game is not None:
            check_given_game(game, Awale, settings, ["rules", "position"])
        self._game = game or Awale()
        self._coaching = Coaching()
        super().__init__(self._game, **settings)

    @property
    def game(self) -> Awale:
        """The game on the board. It stays the same object from one rematch to the next."""
        return self._game

    def _mirrored(self) -> dict[str, object]:
        return super()._mirrored() | {"rules": self._game.rules, "position": self._game.position}

    def _apply_settings(self) -> None:
        match, rules, names = self._match, checked_rules(self.rules), tuple(self.players)
        if self.position != self._game.position:
            match.restart(begin(rules, read_position(self.position)), names)
        elif rules != match.state.rules:
            match.restart(begin(rules, match.start.position), names)
        elif names != match.names:
            match.rename(names)
        self._coaching.keep_only({name for name in HELPS if getattr(self, name)})

    def _game_changed(self, change: Change) -> None:
        if change != "renamed":
            steps = self._match.steps
            self._coaching.follow(
                change == "played" and steps[-1].before.turn not in self._children
            )
        super()._game_changed(change)

    @property
    def _is_whole_game(self) -> bool:
        return self._match.start.position in (START, START.swapped())

    @property
    def _paused(self) -> bool:
        return self._coaching.holds

    def _computer_action(self, computer: Computer) -> str:
        if isinstance(computer, str):
            return choose(self._match.state, computer, self._chance)
        return move_of(computer, self._game)

    def _next_start(self, rematch: bool) -> State:
        start = self._match.start
        return begin(start.rules, start.position.swapped()) if rematch else start

    def _steps_to_undo(self) -> int:
        """Back to a child's last turn, past the computer's replies."""
        seats = self._children or [SOUTH, NORTH]
        backwards = enumerate(reversed(self._match.steps), start=1)
        return next((count for count, step in backwards if step.before.turn in seats), 0)

    def _view(self) -> View:
        state, names = self._match.state, self._names
        last = self._match.steps[-1] if self._match.steps else None
        card = self._coaching.card
        to_play = not (self._computer_to_move or self._paused or state.ending)
        timed = [player.seconds for player in self._opponents if isinstance(player, AwalePlayer)]
        return self._table_view() | {
            "pits": state.position.pits,
            "stores": state.position.stores,
            "playable": legal_moves(state) if to_play else [],
            "near": NORTH if self._children == [NORTH] else SOUTH,
            "last": last and narration.scene(last.before.position, last.events),
            "said": narration.sentences(last.events, names) if last else [],
            "ending": state.ending and narration.ending(state, state.ending, names),
            "shares": state.ending and state.ending.shares,
            "undoable": bool(self._steps_to_undo()),
            "speed": self.speed,
            "counts": self.show_counts,
            "letters": self.show_letters,
            "patience": max([DEFAULT_SECONDS, *timed]),
            "paused": self._paused,
            "card": card and advice.card_view(card, names),
            "threats": threats_view(threats(state)) if self.show_threats and to_play else None,
            "hints": self.hints,
            "review": self.review,
        }

    def _form(self) -> Form:
        speeds = [(speed, Phrase(f"awale.speed-{speed}")) for speed in SPEEDS]
        return {
            "board.section-players": [self._seats_field()],
            "board.section-rules": [rules_field(self._game.rules)],
            "board.section-helps": [switch(self, name, "coach") for name in HELPS],
            "widget.section-display": [
                choice(self, "speed", "awale", speeds),
                switch(self, "show_counts", "awale"),
                switch(self, "show_letters", "awale"),
                *self._comfort_fields(),
            ],
        }

    @intent
    def _play(self, pit: str) -> None:
        self._check_child_to_move()
        if self._paused:
            raise IllegalMove("coach.not-now")
        move = played(self._match.state, checked_letter(pit))
        if self.predict:
            self._coaching.cards = [Prediction(move)]
        else:
            self._sow(move, guess=None)

    def _sow(self, move: Move, guess: str | None) -> None:
        self._coaching.expect(move, guess, self.try_again)
        self._game.play(move.pit)

    @intent
    def _undo(self) -> None:
        if not (steps := self._steps_to_undo()):
            raise IllegalMove("common.nothing-to-undo")
        self._match.undo(steps)

    @intent
    def _stop(self) -> None:
        self._game.stop()

    @query
    def _open_rules(self) -> list[View]:
        from .rule_book import rule_book

        return rule_book(self._game.rules)

    @query
    def _export_game(self) -> View:
        return {"name": "awale.ogn", "text": self._game.to_ogn()}

    # The coach

    @intent
    def _guess(self, pit: str, ms: object = 0, either_row: object = False) -> None:
        """A letter typed without Shift names a pit in ``either_row``."""
        card = self._coaching.card
        if not isinstance(card, Prediction):
            raise IllegalMove("coach.not-now")
        move, guess = card.move, checked_letter(pit)
        if either_row and guess.swapcase() == move.sown.path[-1]:
            guess = guess.swapcase()
        if move.before.turn in self._learners:
            from ...exercises.puzzles import prediction

            helps = ["seen"] if self._coaching.has_shown(move) else []
            self._record(move.before.turn, prediction(move), guess, ms, helps)
        self._sow(move, guess)

    @intent
    def _hint(self) -> None:
        self._check_help("hints")
        self._check_child_to_move()
        self._coaching.next_hint(self._match.state)

    @intent
    def _go_on(self) -> None:
        del self._coaching.cards[:1]
        self._publish()
        self._match.let_respond()

    @intent
    def _open_review(self) -> View:
        self._check_reviewing()
        return looking_back.overview(self._match, self._children or [SOUTH, NORTH], self._names)

    @intent
    def _review_move(self, index: object) -> View:
        self._check_reviewing()
        return looking_back.frame(
            self._match, looking_back.checked_index(index, self._match), self._names
        )

    @intent
    def _play_from(self, index: object) -> None:
        self._check_reviewing()
        self._match.undo(len(self._match.steps) - looking_back.checked_index(index, self._match))

    def _check_reviewing(self) -> None:
        self._check_help("review")
        if not self._game.outcome:
            raise IllegalMove("coach.not-now")
