"""How a game ended."""

from collections.abc import Sequence
from typing import TypedDict

from ..i18n import Phrase


class Ending(TypedDict):
    winners: Sequence[int]
    why: list[Phrase]
    scores: list[Phrase]
