"""All that a record says of a pupil, brought up to date one entry at a time."""

from collections import Counter, defaultdict
from typing import Any

from ..errors import InvalidInput
from ..exercises.kinds.registry import kind_of
from .attempts import Attempt, read_entry
from .mastery import Mastery

MINUTE_MS = 60_000
GOAL_MS = 5 * MINUTE_MS
ANSWER_MS = (5_000, 30_000)
"""Towards the day's goal, an answer counts for at least and at most this long."""
BELTS = {"white": 0, "yellow": 5, "orange": 15, "green": 25, "blue": 35, "brown": 45, "black": 55}


class Progress:
    def __init__(self) -> None:
        self.mastery = Mastery()
        self.sittings: dict[str, dict[int, Attempt]] = {}
        self.effort: defaultdict[int, int] = defaultdict(int)
        self.solved: Counter[tuple[str, int]] = Counter()
        self.beaten: set[tuple[str, str]] = set()
        self.best_minute = 0
        self.most_known = 0
        self.unreadable = 0
        self._minutes: defaultdict[str, int] = defaultdict(int)
        self._rounds: dict[str, int] = {}

    @property
    def belt(self) -> str:
        """A belt that was won is kept."""
        return [belt for belt, facts in BELTS.items() if facts <= self.most_known][-1]

    def last_round(self, activity: str) -> int:
        return self._rounds.get(activity, 0)

    def add(self, entry: dict[str, Any]) -> Attempt | None:
        """The attempt that this entry holds, if it counts."""
        try:
            read = read_entry(entry)
        except InvalidInput:
            self.unreadable += 1
            return None
        if isinstance(read, Attempt):
            if self._seat(read):
                self._learn(read)
                return read
        elif read:
            self.beaten.add((read.game, read.opponent))
        return None

    def _seat(self, attempt: Attempt) -> bool:
        """Two copies of a record may each hold an answer to one test question. The first counts."""
        if not attempt.sitting:
            return True
        sitting = self.sittings.get(attempt.sitting)
        if sitting is None:
            sitting = self.sittings[attempt.sitting] = {}
            activity, _, number = attempt.sitting.rpartition("#")
            if number.isdecimal() and len(number) < 9:
                self._rounds[activity] = max(self.last_round(activity), int(number))
        if attempt.place in sitting:
            return attempt.mode != "test"
        sitting[attempt.place] = attempt
        if attempt.mode == "fluency":
            self._minutes[attempt.sitting] += attempt.right
            self.best_minute = max(self.best_minute, self._minutes[attempt.sitting])
        return True

    def _learn(self, attempt: Attempt) -> None:
        question, mastery = attempt.question, self.mastery
        ms, (least, most) = attempt.ms, ANSWER_MS
        # Not min() and max(), whose calls would show in the time that a class's report takes.
        self.effort[attempt.day] += least if ms < least else most if ms > most else ms
        if attempt.fact:
            mastery.learn(attempt.fact, attempt.right, bool(attempt.helps), attempt.day)
            if mastery.known > self.most_known:
                self.most_known = mastery.known
        elif level := kind_of(question).level(question):
            self.solved[question.kind, level] += attempt.right and not attempt.helps


def was_cut_short(attempt: Attempt) -> bool:
    """The question that the end of the minute cut short. It was not missed."""
    return attempt.mode == "fluency" and attempt.typed is None


def time_left(sitting: list[Attempt]) -> int:
    return MINUTE_MS - sum(attempt.ms for attempt in sitting)
