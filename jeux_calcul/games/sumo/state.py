"""A game in progress, and the part of it that one player may see."""

from ..chance import Seed
from ..frozen import frozen
from ..outcome import Outcome
from .cards import Card, Sumos
from .deck import Deck

Cards = tuple[Card, ...]


@frozen
class Rules:
    deck: Deck = "standard"
    cut_in: bool = False
    """S9: anyone may lay a zero out of turn."""


@frozen
class State:
    rules: Rules
    seed: Seed
    hands: tuple[Cards, ...]
    pile: Cards
    """The first card is drawn first."""
    laid: Cards
    """The last card is on top."""
    sumos: Sumos
    turn: int = 0
    direction: int = 1
    drew: bool = False
    """S7: the player to move has drawn their one card."""
    even: bool = False
    """S11: the player to move must lay an even card."""
    started: bool = False
    """S4: until someone acts, the dealer may still move the sumos."""
    arranged: bool = False
    """A teacher chose these cards: they were not dealt."""
    refills: int = 0
    outcome: Outcome | None = None

    @property
    def top(self) -> Card:
        return self.laid[-1]

    def seat_after(self, seat: int, steps: int = 1) -> int:
        return (seat + steps * self.direction) % len(self.hands)


@frozen
class SeatView:
    """What a player at a real table knows: no other hand, and not the order of the pile."""

    seat: int
    hand: Cards
    hand_sizes: tuple[int, ...]
    top: Card
    sumos: Sumos
    drew: bool
    even: bool


def view_from(state: State, seat: int) -> SeatView:
    to_move = seat == state.turn
    return SeatView(
        seat=seat,
        hand=state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        top=state.top,
        sumos=state.sumos,
        drew=state.drew and to_move,
        even=state.even and to_move,
    )
