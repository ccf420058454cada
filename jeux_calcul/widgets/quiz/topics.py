"""The three quizzes, and the settings that say what each asks."""

from functools import partial

from ...errors import InvalidInput, quoted
from ...exercises import solver, sumo
from ...exercises.marking import checked_kind
from ...exercises.puzzles import DIFFICULTIES
from ...exercises.tables import USUAL_TABLES, TableQuestion, checked_tables
from ...games.awale.rules import AwaleRules, checked_rules
from ...games.sumo.cards import TABLES
from ...i18n import Label, Phrase
from ...learning.activities import MODES, MOST_QUESTIONS, Activity
from ...names import checked_name
from ..awale.panel import named_if_preset, rules_field
from ..form import Field, choice, choices
from ..settings import Choice, Number, Setting
from .quiz import Quiz

SECONDS = (3, 6, 12)
_COUNTS = range(1, MOST_QUESTIONS + 1)
_UNTIMED_MODES = ("practice", "test")


def _checked_kinds(kinds: object, known: tuple[str, ...]) -> list[str]:
    chosen = [kinds] if isinstance(kinds, str) else kinds
    if not isinstance(chosen, list | tuple | set) or not chosen:
        raise InvalidInput("widget.bad-choice", name="kinds", value=quoted(kinds), choices=[*known])
    checked = {checked_kind(kind, known, "kinds") for kind in chosen}
    return [kind for kind in known if kind in checked]


def _tables() -> Setting[list[int]]:
    return Setting[list[int]](list(USUAL_TABLES), partial(checked_tables, allowed=TABLES))


def _title() -> Setting[str]:
    return Setting[str]("", lambda title: "" if title == "" else checked_name(title))


def tables_field(value: object, *first: tuple[object, Label]) -> Field:
    presets = [*first, (list(USUAL_TABLES), Phrase("quiz.all-tables"))]
    boxes = choices((table, f"×\u00a0{table}") for table in TABLES)
    details = {"presets": choices(presets), "choices": boxes}
    return Field("tables", "options", Phrase("quiz.setting-tables"), value, details)


def time_limits(chosen: int | None) -> list[tuple[object, Label]]:
    limits = sorted({*SECONDS, chosen or SECONDS[0]})
    return [(None, Phrase("quiz.no-limit")), *((n, Phrase("quiz.seconds", n=n)) for n in limits)]


class _Topic(Quiz):
    mode: Choice
    count: Number
    title = _title()
    """A heading. Two tests with different titles are two tests."""

    def _mode_fields(self, *counts: int) -> list[Field]:
        modes = [(mode, Phrase(f"quiz.mode-{mode}")) for mode in type(self).mode.choices]
        sizes = [(size, str(size)) for size in sorted({*counts, self.count or counts[0]})]
        return [choice(self, "mode", "quiz", modes), choice(self, "count", "quiz", sizes)]

    def _kinds_field(self, chosen: list[str], known: tuple[str, ...]) -> Field:
        details = {
            "presets": choices([(list(known), Phrase("quiz.all-kinds"))]),
            "choices": choices((kind, Phrase(f"quiz.kind-{kind}")) for kind in known),
        }
        return Field("kinds", "options", Phrase("quiz.setting-kinds"), chosen, details)


class TablesQuiz(_Topic):
    """The multiplication tables: ``TablesQuiz(tables=[6, 7], mode="fluency")``."""

    _topic = "tables"

    mode = Choice("practice", MODES)
    count = Number(20, _COUNTS)
    tables = _tables()
    seconds = Number(None, range(1, 121))

    @property
    def _seconds(self) -> int | None:
        return self.seconds

    def _activity(self) -> Activity:
        kinds = (TableQuestion.kind,)
        return Activity(kinds, self.mode, self.count or 1, tuple(self.tables), title=self.title)

    def _content_fields(self) -> list[Field]:
        limits = choice(self, "seconds", "quiz", time_limits(self.seconds))
        return [tables_field(self.tables), *self._mode_fields(10, 20, 25, 30), limits]


class SumoQuiz(_Topic):
    """Questions on a Sumo position: ``SumoQuiz(kinds=["all-pairs"])``."""

    _topic = "sumo"

    mode = Choice("practice", _UNTIMED_MODES)
    count = Number(9, _COUNTS)
    tables = _tables()
    kinds = Setting[list[str]](list(sumo.KINDS[:3]), partial(_checked_kinds, known=sumo.KINDS))

    def _activity(self) -> Activity:
        kinds, tables = tuple(self.kinds), tuple(self.tables)
        return Activity(kinds, self.mode, self.count or 1, tables, title=self.title)

    def _content_fields(self) -> list[Field]:
        kinds = self._kinds_field(self.kinds, sumo.KINDS)
        return [tables_field(self.tables), kinds, *self._mode_fields(3, 6, 9, 12)]


class AwaleQuiz(_Topic):
    """Counting puzzles on the Awalé board: ``AwaleQuiz(kinds=["danger", "defend"])``."""

    _topic = "awale"

    mode = Choice("practice", _UNTIMED_MODES)
    count = Number(6, _COUNTS)
    kinds = Setting[list[str]](list(solver.KINDS[:3]), partial(_checked_kinds, known=solver.KINDS))
    rules = Setting[str | AwaleRules]("classroom", named_if_preset)
    difficulty = Number(None, range(DIFFICULTIES[0], DIFFICULTIES[-1] + 1))

    def _activity(self) -> Activity:
        kinds, rules = tuple(self.kinds), checked_rules(self.rules)
        return Activity(kinds, self.mode, self.count or 1, (), rules, self.difficulty, self.title)

    def _content_fields(self) -> list[Field]:
        levels = [
            (level, Phrase(f"quiz.difficulty-{level or 'any'}")) for level in (None, *DIFFICULTIES)
        ]
        return [
            self._kinds_field(self.kinds, solver.KINDS),
            choice(self, "difficulty", "quiz", levels),
            *self._mode_fields(3, 6, 12),
            rules_field(checked_rules(self.rules), restarts=False),
        ]
