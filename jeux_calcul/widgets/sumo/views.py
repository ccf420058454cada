"""What the page knows of a Sumo board: never another hand, the pile or the seed."""

from typing import TypedDict

from ...games.sumo.cards import Card, Sumos
from ...i18n import Phrase
from ...narration.sumo import Beat
from ..boards.views import BoardView


class CardHint(TypedDict):
    lines: list[Phrase]
    card: Card | None
    last: bool


class HandView(TypedDict):
    seat: int
    cards: list[Card]
    fitting: list[bool] | None
    """Which cards fit, if the teacher has turned that help on."""
    drawn: Card | None
    hint: CardHint | None


class ClockView(TypedDict):
    """In milliseconds, as of the last move."""

    left: int
    whole: int
    running: bool


class SumoView(BoardView):
    top: Card
    sumos: Sumos
    pile: int
    sizes: list[int]
    open: list[list[Card]] | None
    """Every hand, with open hands only."""
    hand: HandView | None
    """``None`` while the cover is down."""
    coverable: bool
    """Whether the cover was lifted, and can be put back."""
    clock: ClockView | None
    direction: int
    drew: bool
    even: bool
    placeable: bool
    callers: list[int]
    """The seats that may call a zero out of turn."""
    cutting_in: bool
    scene: list[Beat]
    mistake: Phrase | None
    product: bool
    dots: Sumos | None
    """The factors of a wrong card, if it may be shown in dots."""
    hints: bool


class Recap(TypedDict):
    laid: int
    wrong: list[Phrase]
    missed: list[Phrase]
