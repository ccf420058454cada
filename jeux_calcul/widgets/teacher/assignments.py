"""The page on which a teacher sets work."""

from datetime import date

from ...assignments import notebook, stored
from ...assignments.assignment import Allowance, Assignment, SetQuestion
from ...assignments.setting import Choices, set_assignment
from ...errors import InvalidInput
from ...exercises import solver
from ...exercises.tables import USUAL_TABLES, TableQuestion
from ...i18n import Label, Phrase, say
from ...storage.pupils import Pupil, safe_name
from ..base import View, query
from ..form import Form, for_page
from ..quiz.topics import tables_field, time_limits
from .page import (
    TeacherPage,
    answers_in,
    boxes_field,
    choice_field,
    consent_field,
    require_consent,
    text_field,
)
from .uploads import download

_NEIGHBOURS = 2


class AssignmentsPage(TeacherPage):
    def _assignments_view(self) -> View:
        assignments, troubles = stored.kept(self._classroom)
        cards = [{"id": a.id, "title": a.title, "about": _summary(a)} for a in assignments[::-1]]
        return {"assignments": cards, "troubles": troubles}

    def _kept(self, identity: object) -> Assignment:
        for assignment in stored.kept(self._classroom)[0]:
            if assignment.id == identity:
                return assignment
        raise InvalidInput("teacher.no-such-assignment")

    def _assignment_form(self) -> Form:
        title = say(self.language, "assignment.default-title", day=date.today())
        pupils = [(pupil.id, pupil.name) for pupil in self._classroom.listed()]
        kinds = [(kind, Phrase(f"quiz.kind-{kind}")) for kind in solver.KINDS]
        rules = [(name, Phrase(f"teacher.rules-{name}")) for name in ("classroom", "abapa")]
        return {
            "teacher.section-tables": [
                text_field("title", title),
                tables_field(list(USUAL_TABLES)),
                choice_field("questions", 20, [(n, str(n)) for n in (0, 10, 15, 20, 25, 30, 40)]),
                choice_field("seconds", None, time_limits(None)),
            ],
            "teacher.section-puzzles": [
                choice_field("puzzles", 0, [(n, str(n)) for n in (0, 3, 6, 9, 12)]),
                boxes_field("kinds", list(solver.KINDS[:3]), kinds),
                choice_field("rules", "classroom", rules),
            ],
            "teacher.section-allowances": [
                boxes_field(name, [], pupils) for name in Allowance._fields if pupils
            ],
        }

    @query
    def _open_assignment(self) -> object:
        return for_page(self._assignment_form())

    @query
    def _save_assignment(self, values: object) -> None:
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
        path = notebook.hand_out(self._classroom, assignment, self.language)
        self._done(Phrase("teacher.assigned", folder=path.parent.name, name=path.name))

    @query
    def _preview(self, assignment: object) -> list[View]:
        """What two neighbours would be asked."""
        kept = self._kept(assignment)
        unnamed = [
            Pupil(str(n), say(self.language, "teacher.some-pupil", number=n + 1))
            for n in range(_NEIGHBOURS)
        ]
        return [
            {"name": pupil.name, "questions": list(map(_label, kept.questions_for(pupil.id)))}
            for pupil in [*self._classroom.listed(), *unnamed][:_NEIGHBOURS]
        ]

    @query
    def _download_assignment(self, assignment: object) -> View:
        kept = self._kept(assignment)
        text = notebook.notebook_text(kept, self.language)
        return download(f"{safe_name(kept.title)}.ipynb", text.encode())

    @query
    def _open_withdraw(self, assignment: object) -> object:
        sure = Phrase("teacher.withdraw-sure", title=self._kept(assignment).title)
        return for_page({"teacher.withdraw": [consent_field(sure)]})

    @query
    def _save_withdraw(self, assignment: object, values: object) -> None:
        require_consent(values)
        notebook.withdraw(self._classroom, self._kept(assignment))
        self._done()


def _summary(assignment: Assignment) -> list[Label]:
    tables = sum(p.take for p in assignment.pools if isinstance(p.questions[0], TableQuestion))
    counts = {"teacher.questions": tables, "teacher.puzzles": assignment.count - tables}
    said: list[Label] = [Phrase(code, count=count) for code, count in counts.items() if count]
    if assignment.seconds:
        said.append(Phrase("quiz.seconds", n=assignment.seconds))
    return said


def _label(question: SetQuestion) -> Label:
    if isinstance(question, TableQuestion):
        return question.text
    kind = Phrase(f"quiz.kind-{question.kind}")
    return Phrase("teacher.puzzle", kind=kind, level=question.difficulty)
