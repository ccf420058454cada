"""What a teacher asks to have printed."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from ..assignments.setting import PUZZLES, QUESTIONS
from ..checks import checked_kind, checked_number
from ..errors import InvalidInput
from ..exercises import solver
from ..exercises.tables import USUAL_TABLES, checked_tables
from ..games.awale.rules import PRESETS
from ..games.sumo.cards import TABLES
from ..games.sumo.deck import Deck, checked_deck

OPTIONS = {
    "tables": ("tables", "questions", "each_pupil"),
    "counting": ("puzzles", "kinds", "rules", "each_pupil"),
    "lesson": ("lesson",),
    "sumo-kit": ("deck",),
    "awale-board": ("rules",),
}
"""The fields of an order that each kind reads."""
KINDS = tuple(OPTIONS)
LESSONS = range(1, 11)


@dataclass(frozen=True)
class Order:
    kind: str
    tables: tuple[int, ...] = USUAL_TABLES
    questions: int = 30
    puzzles: int = 6
    kinds: tuple[str, ...] = solver.KINDS[:3]
    rules: str = "classroom"
    lesson: int = 1
    deck: Deck = "standard"
    each_pupil: bool = False


def checked_order(kind: object, chosen: Mapping[str, Any]) -> Order:
    """What was not chosen keeps its default."""
    asked = Order(checked_kind(kind, KINDS, "KIND"), **chosen)
    if not isinstance(asked.kinds, list | tuple) or not asked.kinds:
        raise InvalidInput("paper.no-kinds")
    kinds = {checked_kind(each, solver.KINDS, "kinds") for each in asked.kinds}
    return Order(
        asked.kind,
        tuple(checked_tables(asked.tables, TABLES)),
        checked_number("questions", asked.questions, QUESTIONS[1:]),
        checked_number("puzzles", asked.puzzles, PUZZLES[1:]),
        tuple(each for each in solver.KINDS if each in kinds),
        checked_kind(asked.rules, tuple(PRESETS), "rules"),
        checked_number("lesson", asked.lesson, LESSONS),
        checked_deck(asked.deck),
        asked.each_pupil is True,
    )
