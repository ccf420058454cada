"""What an action did. ``Drew`` names a hidden card, so events are not for every player's eyes."""

from dataclasses import dataclass
from typing import Literal

from ..outcome import Ended as Ended
from .cards import Card, Sumos

DrawReason = Literal["choice", "wrong-card", "zero-draw"]


@dataclass(frozen=True, slots=True)
class Placed:
    """S4: the dealer set the sumos."""

    sumos: Sumos


@dataclass(frozen=True, slots=True)
class Laid:
    seat: int
    card: Card
    sumos: Sumos
    cut_in: bool = False


@dataclass(frozen=True, slots=True)
class WrongCard:
    """S12. The reason ``odd`` means that the product was right, and only S11 refused it."""

    seat: int
    card: Card
    sumos: Sumos
    reason: Literal["not-product", "odd"]


@dataclass(frozen=True, slots=True)
class Drew:
    """``card`` is ``None`` when nothing was left to draw (S15)."""

    seat: int
    card: Card | None
    reason: DrawReason


@dataclass(frozen=True, slots=True)
class Refilled:
    cards: int


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int


@dataclass(frozen=True, slots=True)
class EvenRequired:
    seat: int


@dataclass(frozen=True, slots=True)
class Reversed:
    seat: int
    plays_again: bool


Event = Placed | Laid | WrongCard | Drew | Refilled | Passed | EvenRequired | Reversed | Ended
