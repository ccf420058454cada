"""A question as the page may see it, with no answer in it."""

from ...exercises.diagnosis import Rebuilding
from ...exercises.kinds.registry import kind_of
from ...exercises.kinds.table import _dots
from ...exercises.marking import Question
from ...exercises.panes import Dots, Posed, QuestionHint


def posed(question: Question) -> Posed:
    return kind_of(question).posed(question)


def hint(question: Question) -> QuestionHint:
    return kind_of(question).hint(question)


def dots(way: Rebuilding, totals: bool) -> Dots | None:
    return _dots(way, totals)
