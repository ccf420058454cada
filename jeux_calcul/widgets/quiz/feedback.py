"""What follows an answer: never blame, always a way to get there."""

from typing import TypedDict, cast

from ...exercises.kinds.registry import kind_of
from ...exercises.kinds.table import way_lines as way_lines
from ...exercises.marking import Question
from ...exercises.panes import (
    AwaleExplanation,
    ChoiceExplanation,
    NumberExplanation,
    SumoExplanation,
)
from ...i18n import Phrase
from ...learning.attempts import Attempt

_PRAISES = 4


class Flash(TypedDict):
    right: bool
    text: Phrase


class Verdict(TypedDict):
    right: bool
    verdict: Phrase


class NumberFeedback(Verdict, NumberExplanation): ...


class ChoiceFeedback(Verdict, ChoiceExplanation): ...


class AwaleFeedback(Verdict, AwaleExplanation): ...


class SumoFeedback(Verdict, SumoExplanation): ...


Feedback = NumberFeedback | ChoiceFeedback | AwaleFeedback | SumoFeedback


def flash(attempt: Attempt) -> Flash:
    """A word beside the next question, where stopping would break the pupil's stride."""
    code = f"quiz.flash-{attempt.place % _PRAISES}" if attempt.right else "quiz.flash-wrong"
    return {"right": attempt.right, "text": Phrase(code, fact=solved(attempt.question))}


def solved(question: Question) -> str:
    return kind_of(question).solved(question)


def explained(attempt: Attempt) -> Feedback:
    code = f"quiz.praise-{attempt.place % _PRAISES}" if attempt.right else "quiz.look"
    verdict: Verdict = {"right": attempt.right, "verdict": Phrase(code)}
    explanation = kind_of(attempt.question).explained(attempt.question, attempt.typed)
    # mypy cannot see that a verdict and any pane's explanation make that pane's feedback.
    return cast(Feedback, {**verdict, **explanation})
