"""What an action did. ``Drew`` names a hidden card, so events are not for every player's eyes."""

from typing import Literal

from ..frozen import frozen
from ..outcome import Ended as Ended
from .cards import Card, Sumos

DrawReason = Literal["choice", "wrong-card", "zero-draw"]


@frozen
class Placed:
    """S4: the dealer set the sumos."""

    sumos: Sumos


@frozen
class Laid:
    seat: int
    card: Card
    sumos: Sumos
    cut_in: bool = False


@frozen
class WrongCard:
    """S12. The reason ``odd`` means that the product was right, and only S11 refused it."""

    seat: int
    card: Card
    sumos: Sumos
    reason: Literal["not-product", "odd"]


@frozen
class Drew:
    """``card`` is ``None`` when nothing was left to draw (S15)."""

    seat: int
    card: Card | None
    reason: DrawReason


@frozen
class Refilled:
    cards: int


@frozen
class Passed:
    seat: int


@frozen
class EvenRequired:
    seat: int


@frozen
class Reversed:
    seat: int
    plays_again: bool


Event = Placed | Laid | WrongCard | Drew | Refilled | Passed | EvenRequired | Reversed | Ended
