"""The multiplication tables, asked in three forms."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count as rounds
from itertools import islice
from typing import ClassVar

from ..errors import InvalidInput, quoted
from ..games.chance import Chance, Seed, checked_seed
from .diagnosis import diagnosis
from .marking import checked_count
from .number import NumberQuestion

FACTORS = range(11)
USUAL_TABLES = tuple(range(2, 11))
FORMS = {"product": "{a} × {b} = …", "factor": "{a} × … = {p}", "reversed": "{p} = {a} × …"}

Fact = tuple[int, int]
"""Two factors, the smaller first."""


def fact_of(a: int, b: int) -> Fact:
    return (a, b) if a <= b else (b, a)


def forms_for(shown: int) -> list[str]:
    """``0 × … = 0`` would have any number for an answer."""
    return list(FORMS) if shown else ["product"]


@dataclass(frozen=True, slots=True)
class TableQuestion(NumberQuestion):
    """``a × b``, with a gap for the product or for ``b``.

    >>> question = TableQuestion(6, 7, "factor")
    >>> question.text, question.answer, question.mark(" 07 ").correct
    ('6 × … = 42', 7, True)
    """

    kind: ClassVar[str] = "table"
    a: int
    b: int
    form: str = "product"

    @property
    def fact(self) -> Fact:
        return fact_of(self.a, self.b)

    @property
    def text(self) -> str:
        return FORMS[self.form].format(a=self.a, b=self.b, p=self.a * self.b)

    @property
    def answer(self) -> int:
        return self.a * self.b if self.form == "product" else self.b

    def _diagnosis(self, given: float) -> str | None:
        return diagnosis(self.a, self.b, self.form == "product", given)


def checked_tables(tables: object, allowed: range = FACTORS) -> list[int]:
    if not isinstance(tables, list | tuple | set | frozenset | range) or not tables:
        raise InvalidInput("exercise.bad-tables", value=quoted(tables))
    for table in tables:
        if type(table) is not int or table not in allowed:
            raise InvalidInput("exercise.bad-table", value=quoted(table), least=allowed[0])
    return sorted(set(tables))


def table_questions(
    tables: Iterable[int] = USUAL_TABLES, count: int = 20, seed: Seed | None = None
) -> list[TableQuestion]:
    """No fact comes twice while another has not come, and no question while another has not."""
    chance = Chance(checked_seed(seed), "tables")
    return list(islice(endless_questions(checked_tables(tables), chance), checked_count(count)))


def endless_questions(
    tables: list[int], chance: Chance, factors: range = FACTORS
) -> Iterator[TableQuestion]:
    for _ in rounds():
        ways: dict[Fact, list[TableQuestion]] = {}
        every = [
            TableQuestion(a, b, form) for a in tables for b in factors for form in forms_for(a)
        ]
        for question in chance.shuffled(every):
            ways.setdefault(question.fact, []).append(question)
        while ways:
            yield from (ways[fact].pop() for fact in chance.shuffled(list(ways)))
            ways = {fact: left for fact, left in ways.items() if left}
