"""The page on which a teacher sets work."""

from datetime import date
from typing import TypedDict

from ...assignments import notebook, stored
from ...assignments.assignment import Allowance, Assignment
from ...assignments.setting import Choices, set_assignment
from ...errors import InvalidInput
from ...exercises import solver
from ...exercises.kinds.registry import kind_of
from ...exercises.tables import USUAL_TABLES
from ...i18n import Label, Phrase, say
from ...storage.pupils import Pupil, safe_name
from ..fields import tables_field, time_limits
from ..form import Form, Section, for_page
from ..intents import intent
from ..settings import Values
from .fields import answers_in, ask_consent, ask_one, ask_several, ask_text, require_consent
from .page import DeskPage
from .uploads import Download, download
from .views import (
    AssignmentCard,
    AssignmentsContent,
)

_NEIGHBOURS = 2


class Preview(TypedDict):
    name: str
    questions: list[Label]


class AssignmentsPage(DeskPage):
    def content(self) -> AssignmentsContent:
        assignments, troubles = stored.kept(self._classroom)
        cards: list[AssignmentCard] = [
            {"id": a.id, "title": a.title, "about": _summary(a)} for a in assignments[::-1]
        ]
        return {"assignments": cards, "troubles": troubles}

    def _kept(self, identity: object) -> Assignment:
        for assignment in stored.kept(self._classroom)[0]:
            if assignment.id == identity:
                return assignment
        raise InvalidInput("teacher.no-such-assignment")

    def _assignment_form(self) -> Form:
        title = say(self._language, "assignment.default-title", day=date.today())
        pupils = [(pupil.id, pupil.name) for pupil in self._classroom.listed()]
        kinds = [(kind, Phrase(f"quiz.kind-{kind}")) for kind in solver.KINDS]
        rules = [(name, Phrase(f"teacher.rules-{name}")) for name in ("classroom", "abapa")]
        return {
            "teacher.section-tables": [
                ask_text("title", title),
                tables_field(list(USUAL_TABLES)),
                ask_one("questions", 20, [(n, str(n)) for n in (0, 10, 15, 20, 25, 30, 40)]),
                ask_one("seconds", None, time_limits(None)),
            ],
            "teacher.section-puzzles": [
                ask_one("puzzles", 0, [(n, str(n)) for n in (0, 3, 6, 9, 12)]),
                ask_several("kinds", list(solver.KINDS[:3]), kinds),
                ask_one("rules", "classroom", rules),
            ],
            "teacher.section-allowances": [
                ask_several(name, [], pupils) for name in Allowance._fields if pupils
            ],
        }

    @intent.never_stale
    def open_assignment(self) -> list[Section]:
        return for_page(self._assignment_form())

    @intent.never_stale
    def save_assignment(self, values: Values) -> None:
        fields = [field for section in self._assignment_form().values() for field in section]
        answers = answers_in(values, *fields)
        granted = [answers.pop(name, []) for name in Allowance._fields]
        if not all(isinstance(chosen, list) for chosen in (*granted, answers["kinds"])):
            raise InvalidInput("widget.bad-intent")
        allowances = {
            pupil: allowance
            for pupil in self._classroom.listed()
            if any(allowance := Allowance(*(pupil.id in chosen for chosen in granted)))
        }
        assignment = set_assignment(Choices(**answers), allowances)
        path = notebook.hand_out(self._classroom, assignment, self._language)
        self._desktop.done(Phrase("teacher.assigned", folder=path.parent.name, name=path.name))

    @intent.never_stale
    def preview(self, assignment: str) -> list[Preview]:
        """What two neighbours would be asked."""
        kept = self._kept(assignment)
        unnamed = [
            Pupil(str(n), say(self._language, "teacher.some-pupil", number=n + 1))
            for n in range(_NEIGHBOURS)
        ]
        return [
            {"name": pupil.name, "questions": _labels(kept, pupil)}
            for pupil in [*self._classroom.listed(), *unnamed][:_NEIGHBOURS]
        ]

    @intent.never_stale
    def download_assignment(self, assignment: str) -> Download:
        kept = self._kept(assignment)
        text = notebook.notebook_text(kept, self._language)
        return download(f"{safe_name(kept.title)}.ipynb", text.encode())

    @intent.never_stale
    def open_withdraw(self, assignment: str) -> list[Section]:
        sure = Phrase("teacher.withdraw-sure", title=self._kept(assignment).title)
        return for_page({"teacher.withdraw": [ask_consent(sure)]})

    @intent.never_stale
    def save_withdraw(self, assignment: str, values: Values) -> None:
        require_consent(values)
        notebook.withdraw(self._classroom, self._kept(assignment))
        self._desktop.done()


def _summary(assignment: Assignment) -> list[Label]:
    puzzles = sum(p.take for p in assignment.pools if kind_of(p.questions[0]).skill == "counting")
    counts = {"teacher.questions": assignment.count - puzzles, "teacher.puzzles": puzzles}
    said: list[Label] = [Phrase(code, count=count) for code, count in counts.items() if count]
    if assignment.seconds:
        said.append(Phrase("quiz.seconds", n=assignment.seconds))
    return said


def _labels(assignment: Assignment, pupil: Pupil) -> list[Label]:
    return [kind_of(question).label(question) for question in assignment.questions_for(pupil.id)]
