"""A question in a file: whole in a record, and without its answers in an assignment."""

from typing import Any

from ..errors import InvalidInput
from .kinds.contract import Stored
from .kinds.registry import kind_named, kind_of
from .marking import Question

_DAMAGE = (KeyError, TypeError, ValueError)


def question_from(stored: Any) -> Question:
    """From what ``to_json`` gave."""
    try:
        return kind_named(stored["kind"]).read(stored)
    except _DAMAGE:
        raise InvalidInput("file.damaged-field", name="question") from None


def unanswered(question: Question) -> Stored:
    return kind_of(question).unanswered(question)


def question_from_unanswered(stored: Any) -> Question:
    try:
        return kind_named(stored["kind"]).read_unanswered(stored)
    except _DAMAGE:
        raise InvalidInput("file.damaged-field", name="question") from None
