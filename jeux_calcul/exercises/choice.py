"""A question that is answered by picking among options."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from .marking import UNREADABLE, Mark


class ChoiceQuestion(ABC):
    """It wants every right option, and no other."""

    kind: ClassVar[str]

    @property
    @abstractmethod
    def options(self) -> Sequence[str]:
        """As a record keeps them, whatever the language."""

    @property
    @abstractmethod
    def answers(self) -> Sequence[str]: ...

    @abstractmethod
    def to_json(self) -> dict[str, Any]: ...

    def mark(self, answer: object, /) -> Mark:
        picked = picked_from(self.options, answer)
        return Mark(set(picked) == set(self.answers)) if picked else UNREADABLE


def picked_from(options: Sequence[str], answer: object) -> list[str]:
    """Nothing, unless all of it was on offer."""
    picked = [answer] if isinstance(answer, str) else answer
    if isinstance(picked, list | tuple) and all(each in options for each in picked):
        return list(picked)
    return []
