"""A mark comes from the teacher's copy of the assignment and what the pupil typed, and no more."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import NamedTuple

from ..errors import InvalidInput
from ..exercises.marking import Question
from ..exercises.stored import unanswered
from ..learning import course
from ..learning.activities import retake_key
from ..learning.attempts import Attempt, read_entry
from ..storage.record_lines import Entry
from .assignment import Assignment, sitting_of
from .marks import MISSING, Status, WorkMark

_CHECKS = {course.check_key(lesson): lesson for lesson in course.LESSONS}


class Marked(NamedTuple):
    mark: WorkMark
    questions: tuple[Question, ...] = ()
    attempts: tuple[Attempt, ...] = ()
    """Those that count, in the order of the questions."""


def by_assignment(entries: Iterable[Entry]) -> dict[str, list[Entry]]:
    found: dict[str, list[Entry]] = {}
    for entry in entries:
        if entry.get("mode") == "test" and (sitting := sitting_of(entry.get("sitting"))):
            found.setdefault(sitting[0], []).append(entry)
    return found


def marked(assignment: Assignment, entries: Iterable[Entry], retakes: Sequence[str] = ()) -> Marked:
    """``entries`` are one pupil's answers to this assignment, from all their files."""
    attempts = _latest_round(entries, retakes)
    if not attempts:
        return Marked(MISSING)
    sitting = attempts[0].sitting
    pupil = (sitting_of(sitting) or ("", ""))[1]
    first: dict[int, Attempt] = {}
    for attempt in attempts:
        if attempt.sitting == sitting:
            first.setdefault(attempt.place, attempt)
    # A link carries no allowances, so a pupil who has some may have had every question.
    draws = (a.questions_for(pupil) for a in (assignment, replace(assignment, allowances={})))
    questions = next((draw for draw in draws if all(_asks(draw, a) for a in first.values())), ())
    if not questions:
        return Marked(WorkMark("other", answers=len(first)))
    counted = tuple(_remarked(questions[place], first[place]) for place in sorted(first))
    return Marked(_mark(counted, len(questions), len(attempts)), questions, counted)


def checks_marked(
    entries: Iterable[Entry], retakes: Mapping[str, list[str]]
) -> dict[int, WorkMark]:
    """The mark of each lesson's exit check that a pupil has begun."""
    found: dict[int, list[Entry]] = {}
    for entry in entries:
        if entry.get("mode") == "test" and (
            lesson := _CHECKS.get(retake_key(str(entry.get("sitting"))))
        ):
            found.setdefault(lesson, []).append(entry)
    marks = {}
    for lesson, answers in found.items():
        attempts = _latest_round(answers, retakes.get(course.check_key(lesson), []))
        first = {a.place: a for a in reversed(attempts) if a.place in range(len(course.CHECK))}
        marks[lesson] = _mark(first.values(), len(course.CHECK), len(attempts))
    return marks


def _mark(counted: Collection[Attempt], out_of: int, given: int) -> WorkMark:
    status: Status = "done" if len(counted) == out_of else "unfinished"
    right = sum(attempt.right for attempt in counted)
    return WorkMark("twice" if given > len(counted) else status, right, out_of, len(counted))


def _latest_round(entries: Iterable[Entry], retakes: Sequence[str]) -> list[Attempt]:
    """The answers since the last retake that was taken up, in the order they were given."""
    dated = []
    for entry in entries:
        try:
            attempt, at = read_entry(entry), _instant(entry["at"])
        except (InvalidInput, ValueError):
            continue
        if isinstance(attempt, Attempt):
            dated.append((at, attempt))
    dated.sort(key=lambda pair: pair[0])
    starts = [at for at in map(_instant, retakes) if dated and at <= dated[-1][0]]
    return [attempt for at, attempt in dated if not starts or at >= max(starts)]


def _instant(at: str) -> datetime:
    instant = datetime.fromisoformat(at)
    return instant if instant.tzinfo else instant.replace(tzinfo=UTC)


def _asks(questions: Sequence[Question], attempt: Attempt) -> bool:
    if attempt.place not in range(len(questions)):
        return False
    return unanswered(questions[attempt.place]) == unanswered(attempt.question)


def _remarked(question: Question, attempt: Attempt) -> Attempt:
    """The pupil's file holds a puzzle's answers too, and is not believed."""
    correct, diagnosis = question.mark(attempt.typed)
    return attempt._replace(question=question, right=bool(correct), diagnosis=diagnosis)
