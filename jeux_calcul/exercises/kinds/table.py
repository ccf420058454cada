"""A fact of the tables, and the way back to it from an easier one."""

from collections.abc import Iterator

from ...games.chance import Chance
from ...i18n import Phrase
from ..diagnosis import Rebuilding, rebuilding
from ..marking import number_in
from ..panes import Dots, QuestionHint
from ..tables import FACTORS, Fact, TableQuestion, endless_questions, forms_for
from .contract import Stored, Wanted, require, stored_number
from .number import NumberKind


class TableKind(NumberKind[TableQuestion]):
    name = TableQuestion.kind
    skill = "tables"
    is_quick = True

    def questions(self, wanted: Wanted, chance: Chance) -> Iterator[TableQuestion]:
        return endless_questions(list(wanted.tables), chance)

    def read(self, stored: Stored) -> TableQuestion:
        a, b = stored_number(stored, "a", FACTORS), stored_number(stored, "b", FACTORS)
        require(stored["form"] in forms_for(a))
        return TableQuestion(a, b, stored["form"])

    def fact(self, question: TableQuestion) -> Fact:
        return question.fact

    def asks_product(self, question: TableQuestion) -> bool:
        return question.form == "product"

    def spoken(self, question: TableQuestion) -> Phrase:
        a, b, form = question.a, question.b, question.form
        return Phrase(f"quiz.spoken-{form}", a=a, n=b if form == "product" else a * b)

    def hint(self, question: TableQuestion) -> QuestionHint:
        a, b = question.a, question.b
        if question.form != "product":
            return {"lines": [Phrase("quiz.hint-factor", a=a, product=a * b)], "dots": None}
        return {"lines": self.way(question)[:1], "dots": _dots(rebuilding(a, b), totals=False)}

    def slip(self, question: TableQuestion, typed: object) -> Phrase:
        a, b, given = question.a, question.b, number_in(typed)
        diagnosis = question.mark(typed).diagnosis
        if diagnosis == "neighbour" and isinstance(given, int):
            if question.form != "product":
                return Phrase("quiz.slip-neighbour", a=a, b=given, product=a * given)
            x, y = (a, given // a) if abs(given - a * b) == a else (given // b, b)
            return Phrase("quiz.slip-neighbour", a=x, b=y, product=given)
        if diagnosis == "added":
            other = b if question.form == "product" else a * b - a
            return Phrase("quiz.slip-added", a=a, b=other, total=a + other)
        return super().slip(question, typed)

    def way(self, question: TableQuestion) -> list[Phrase]:
        """The method, then its sum."""
        way, size, rows, known = rebuilding(question.a, question.b)
        values = {"size": size, "rows": rows, "known": known, "rest": rows - known}
        values |= {"product": size * rows, "part": size * known, "other": size * abs(rows - known)}
        lines = [Phrase(f"quiz.way-{way}", **values)]
        if known != rows:
            lines.append(Phrase(f"quiz.sum-{way if known > rows else 'more'}", **values))
        return lines

    def dots(self, question: TableQuestion) -> Dots | None:
        return _dots(rebuilding(question.a, question.b), totals=True)


def _dots(way: Rebuilding, totals: bool) -> Dots | None:
    if not (way.rows and way.size):
        return None
    return {"rows": way.rows, "size": way.size, "known": way.known, "totals": totals}


TABLE = TableKind()
