"""What the page knows of an Awalé board."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from ...i18n import Phrase
from ...narration.awale import Seeds, Sowing
from ...narration.counting import Act, PitMark, Threat
from ..boards.views import BoardView

Speed = Literal["slow", "normal", "fast", "instant"]
CardButton = Literal["other-pit", "go-on", "show-again", "keep", "try-again"]


class CoachCard(TypedDict):
    kind: Literal["question", "praise", "count", "hint", "refutation"]
    step: NotRequired[int]
    lines: list[Phrase]
    marks: list[PitMark]
    scenes: list[Act]
    seeds: Seeds | None
    """The seeds to show in place of the game's."""
    buttons: Sequence[CardButton]


class AwaleView(BoardView, Seeds):
    playable: list[str]
    near: int
    """The seat whose row is at the bottom."""
    last: Sowing | None
    shares: Sequence[int] | None
    undoable: bool
    speed: Speed
    counts: bool
    letters: bool
    patience: float
    """The seconds that the computer may think."""
    paused: bool
    """Nobody may play until the card has been seen."""
    card: CoachCard | None
    threats: list[Threat] | None
    """``None`` where they are not shown."""
    hints: bool
    review: bool


class Score(TypedDict):
    index: int
    stores: Sequence[int]


class KeyMoment(TypedDict):
    index: int
    kind: str
    title: Phrase
    lines: list[Phrase]
    played: list[Act]
    better: list[Act]


class Overview(TypedDict):
    length: int
    scores: list[Score]
    moments: list[KeyMoment]
