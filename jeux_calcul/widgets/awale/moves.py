"""What a child does at an Awalé board. Reviews and rules are imported at first use."""

from typing import TYPE_CHECKING

from ...errors import IllegalMove
from ...games.awale.position import NORTH, SOUTH
from ...games.awale.state import checked_letter
from ...narration.counting import Act
from ...play.game import match_of
from ...players.awale.counting import Move, played
from ..boards.recorder import Recorder
from ..boards.seating import Seating
from ..boards.views import RulePage
from ..door import TextFile
from ..intents import intent
from ..part import Part
from .coaching import Coaching, Prediction
from .views import Overview

if TYPE_CHECKING:
    from .board import AwaleBoard


class AwaleMoves(Part):
    """What one player may do without asking the other."""

    def __init__(
        self, board: "AwaleBoard", seating: Seating, coaching: Coaching, recorder: Recorder
    ) -> None:
        self._board, self._match = board, match_of(board.game)
        self._seating, self._coaching, self._recorder = seating, coaching, recorder

    @intent
    def play(self, pit: str) -> None:
        self._seating.check_child_to_move()
        if self._coaching.holds:
            raise IllegalMove("coach.not-now")
        move = played(self._match.state, checked_letter(pit))
        if self._board.predict:
            self._coaching.cards = [Prediction(move)]
        else:
            self._sow(move, guess=None)

    @intent
    def guess(self, pit: str, ms: int = 0, either_row: bool = False) -> None:
        """A letter typed without Shift names a pit in ``either_row``."""
        card = self._coaching.card
        if not isinstance(card, Prediction):
            raise IllegalMove("coach.not-now")
        move, guess = card.move, checked_letter(pit)
        if either_row and guess.swapcase() == move.sown.path[-1]:
            guess = guess.swapcase()
        if self._recorder.follows(move.before.turn):
            from ...exercises.puzzles import prediction

            helps = ["seen"] if self._coaching.has_shown(move) else []
            self._recorder.record(move.before.turn, prediction(move), guess, ms, helps)
        self._sow(move, guess)

    def _sow(self, move: Move, guess: str | None) -> None:
        """There is no trying again against a classmate at another tablet."""
        self._coaching.expect(move, guess, self._board.try_again and not self._match.shared)
        self._match.act(move.pit)

    @intent
    def hint(self) -> None:
        if not self._board.hints:
            raise IllegalMove("board.help-off")
        self._seating.check_child_to_move()
        self._coaching.next_hint(self._match.state)

    @intent
    def go_on(self) -> None:
        del self._coaching.cards[:1]
        self._match.let_respond()

    @intent.never_stale
    def open_rules(self) -> list[RulePage]:
        from .rule_book import rule_book

        return rule_book(self._match.state.rules)

    @intent
    def open_review(self) -> Overview:
        from . import review

        _check_reviewing(self._board)
        return review.overview(self._match, _pupils(self._seating), self._seating.names)

    @intent
    def review_move(self, index: int) -> Act:
        from . import review

        _check_reviewing(self._board)
        index = review.checked_index(index, self._match)
        return review.frame(self._match, index, self._seating.names)


class AwaleAtOneScreen(Part):
    """What both players must agree to."""

    def __init__(self, board: "AwaleBoard", seating: Seating) -> None:
        self._board, self._match, self._seating = board, match_of(board.game), seating

    @property
    def steps_to_undo(self) -> int:
        """Back to a child's last turn, past the computer's replies."""
        seats, backwards = _pupils(self._seating), enumerate(reversed(self._match.steps), start=1)
        return next((count for count, step in backwards if step.before.turn in seats), 0)

    @intent
    def undo(self) -> None:
        if not (steps := self.steps_to_undo):
            raise IllegalMove("common.nothing-to-undo")
        self._match.undo(steps)

    @intent
    def play_from(self, index: int) -> None:
        from .review import checked_index

        _check_reviewing(self._board)
        self._match.undo(len(self._match.steps) - checked_index(index, self._match))

    @intent
    def stop(self) -> None:
        self._board.game.stop()

    @intent.never_stale
    def export_game(self) -> TextFile:
        return {"name": "awale.ogn", "text": self._board.game.to_ogn()}


def _pupils(seating: Seating) -> list[int]:
    """Where only the computer plays, both sides are watched."""
    return seating.children or [SOUTH, NORTH]


def _check_reviewing(board: "AwaleBoard") -> None:
    if not board.review:
        raise IllegalMove("board.help-off")
    if not board.outcome:
        raise IllegalMove("coach.not-now")
