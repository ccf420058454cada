"""What the coach has to say now, as a queue of cards. The board shows the first."""

from collections import deque
from typing import NamedTuple

from ...errors import IllegalMove
from ...games.awale.state import State
from ...players.awale.coach import Hint, Refutation, hint, refutation
from ...players.awale.counting import Move

HINT_STEPS = 3
_REMEMBERED_MOVES = 200


class Prediction(NamedTuple):
    """The pupil has chosen a pit, and must now say where its last seed will land."""

    move: Move


class Verdict(NamedTuple):
    move: Move
    guess: str

    @property
    def right(self) -> bool:
        return self.guess == self.move.sown.path[-1]


class HintStep(NamedTuple):
    hint: Hint
    step: int


Card = Prediction | Verdict | HintStep | Refutation
SETTINGS = {Prediction: "predict", Verdict: "predict", HintStep: "hints", Refutation: "try_again"}


class Coaching:
    def __init__(self) -> None:
        self.cards: list[Card] = []
        self._coming: list[Card] = []
        self._shown: deque[tuple[object, str]] = deque(maxlen=_REMEMBERED_MOVES)

    @property
    def card(self) -> Card | None:
        return self.cards[0] if self.cards else None

    @property
    def holds(self) -> bool:
        """Whether the game waits until the pupil has seen the card."""
        card = self.card
        return isinstance(card, Refutation) or (isinstance(card, Verdict) and not card.right)

    def follow(self, computer_played: bool) -> None:
        """The game has changed. Praise stays up while the computer replies."""
        praise = isinstance(self.card, Verdict) and self.card.right
        if not (computer_played and praise):
            self.cards, self._coming = self._coming, []

    def expect(self, move: Move, guess: str | None, try_again: bool) -> None:
        """Prepare what there will be to say once this move is played."""
        self._shown.append((move.before.position, move.pit))
        verdict = Verdict(move, guess) if guess else None
        refuted = refutation(move) if try_again else None
        if verdict and (move.after.ending or (refuted and verdict.right)):
            verdict = None
        self._coming = [card for card in (verdict, refuted) if card]

    def next_hint(self, state: State) -> None:
        if self.holds or isinstance(self.card, Prediction) or state.ending:
            raise IllegalMove("coach.not-now")
        step = self.card.step + 1 if isinstance(self.card, HintStep) else 1
        self.cards = [card := HintStep(hint(state), min(step, HINT_STEPS))]
        if card.step == HINT_STEPS:
            self._shown.append((state.position, card.hint.move.pit))

    def has_shown(self, move: Move) -> bool:
        """Whether a hint, or a move that was taken back, has given this one away."""
        return (move.before.position, move.pit) in self._shown

    def keep_only(self, helps: set[str]) -> None:
        self.cards = [card for card in self.cards if SETTINGS[type(card)] in helps]
