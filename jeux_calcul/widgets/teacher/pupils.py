"""The page of pupils: the class list, each pupil's settings, and putting slips right."""

from typing import Any

from ...errors import InvalidInput
from ...i18n import Phrase
from ...names import checked_name
from ...storage import class_lists, register
from ...storage.pupils import Pupil
from ...storage.record import record_of
from ..base import View, query
from ..form import Field, for_page
from . import adjustments, sittings
from .page import (
    TeacherPage,
    answers_in,
    boxes_field,
    choice_field,
    consent_field,
    require_consent,
    text_field,
)


class PupilsPage(TeacherPage):
    _lists: tuple[class_lists.ClassList, ...] = ()

    def _pupils_view(self) -> View:
        document = self._classroom.read()
        own, roster = document["adjustments"], document["roster"]
        return {
            "settings": adjustments.summary(document["settings"]),
            "listed": bool(roster),
            "pupils": [
                pupil._asdict()
                | {
                    "settings": adjustments.summary(own.get(pupil.id, {})),
                    "unlisted": bool(roster) and pupil.id not in roster,
                }
                for pupil in self._classroom.pupils()
            ],
        }

    # The list

    @query
    def _add_pupil(self, name: object) -> None:
        register.add(self._classroom, checked_name(name))
        self._done()

    @query
    def _read_list(self) -> View:
        """A file of several classes waits for the teacher to choose."""
        self._lists = tuple(class_lists.classes_in(*self._upload.take()))
        if len(self._lists) == 1:
            self._save_class({"class": 0})
        return {"several": len(self._lists) > 1}

    def _class_field(self) -> Field:
        labels = [
            (number, Phrase("teacher.class-size", name=name, count=len(pupils)))
            for number, (name, pupils) in enumerate(self._lists)
        ]
        return choice_field("class", None, labels)

    @query
    def _open_class(self) -> object:
        return for_page({"teacher.several-classes": [self._class_field()]})

    @query
    def _save_class(self, values: object) -> None:
        number = answers_in(values, self._class_field())["class"]
        if type(number) is not int or number not in range(len(self._lists)):
            raise InvalidInput("teacher.choose-a-class")
        chosen, self._lists = self._lists[number], ()
        register.take_list(self._classroom, *chosen)
        self._done(Phrase("teacher.list-taken", count=len(chosen.pupils)))

    @query
    def _drop_list(self) -> None:
        register.drop_list(self._classroom)
        self._done(Phrase("teacher.list-dropped"))

    # Settings

    @query
    def _open_adjustments(self, pupil: object) -> object:
        shared, own = self._classroom.settings(None if pupil is None else self._known(pupil))
        return for_page(adjustments.form(shared if pupil is None else own, pupil is not None))

    @query
    def _save_adjustments(self, pupil: object, values: object) -> None:
        with self._classroom.changing() as document:
            part: dict[str, Any] = document if pupil is None else document["adjustments"]
            key = "settings" if pupil is None else self._known(pupil).id
            part[key] = adjustments.changed(part.get(key, {}), values)
        self._done()

    # Putting slips right

    def _other_field(self, pupil: Pupil) -> Field:
        others = [(p.id, p.name) for p in self._classroom.pupils() if p != pupil]
        if not others:
            raise InvalidInput("teacher.nobody-else")
        return choice_field("other", None, others)

    def _other(self, pupil: Pupil, identity: object) -> Pupil:
        return self._known(None if identity == pupil.id else identity)

    @query
    def _open_rename(self, pupil: object) -> object:
        return for_page({"teacher.rename": [text_field("name", self._known(pupil).name)]})

    @query
    def _save_rename(self, pupil: object, values: object) -> None:
        known = self._known(pupil)
        name = answers_in(values, text_field("name", known.name))["name"]
        register.rename(self._classroom, known, checked_name(name))
        self._done()

    @query
    def _open_merge(self, pupil: object) -> object:
        return for_page({"teacher.merge": [self._other_field(self._known(pupil))]})

    @query
    def _save_merge(self, pupil: object, values: object) -> None:
        known = self._known(pupil)
        into = self._other(known, answers_in(values, self._other_field(known))["other"])
        register.merge(self._classroom, known, into)
        self._done(Phrase("teacher.merged", name=known.name, other=into.name))

    @query
    def _open_erase(self, pupil: object) -> object:
        sure = Phrase("teacher.erase-sure", name=self._known(pupil).name)
        return for_page({"teacher.erase": [consent_field(sure)]})

    @query
    def _save_erase(self, pupil: object, values: object) -> None:
        known = self._known(pupil)
        require_consent(values)
        register.erase(self._classroom, known)
        self._done(Phrase("teacher.erased", name=known.name))

    def _sittings(self, pupil: Pupil) -> list[sittings.PastSitting]:
        return sittings.latest(self._classroom, record_of(self._classroom, pupil).entries)

    def _give_back_fields(self, pupil: Pupil) -> list[Field]:
        labels = [(visit.ids[0], visit.label) for visit in self._sittings(pupil)]
        if not labels:
            raise InvalidInput("teacher.no-sitting", name=pupil.name)
        return [boxes_field("sittings", [], labels), self._other_field(pupil)]

    @query
    def _open_give_back(self, pupil: object) -> object:
        return for_page({"teacher.give-back": self._give_back_fields(self._known(pupil))})

    @query
    def _save_give_back(self, pupil: object, values: object) -> None:
        wrong = self._known(pupil)
        answers = answers_in(values, *self._give_back_fields(wrong))
        chosen = answers["sittings"] if isinstance(answers["sittings"], list) else []
        ids = {i for visit in self._sittings(wrong) if visit.ids[0] in chosen for i in visit.ids}
        if not ids:
            raise InvalidInput("teacher.choose-a-sitting")
        right = self._other(wrong, answers["other"])
        count = register.give_back(self._classroom, ids, wrong, right)
        self._done(Phrase("teacher.given-back", count=count, name=right.name))

    def _tests(self, pupil: Pupil) -> dict[str, Phrase]:
        tests = {visit.test: visit.label for visit in self._sittings(pupil)[::-1] if visit.test}
        if not tests:
            raise InvalidInput("teacher.no-test", name=pupil.name)
        return tests

    @query
    def _open_retake(self, pupil: object) -> object:
        tests = list(self._tests(self._known(pupil)).items())
        return for_page({"teacher.retake": [choice_field("test", None, tests)]})

    @query
    def _save_retake(self, pupil: object, values: object) -> None:
        known = self._known(pupil)
        test = answers_in(values, choice_field("test", None, []))["test"]
        if not isinstance(test, str) or test not in self._tests(known):
            raise InvalidInput("teacher.choose-a-sitting")
        register.allow_retake(self._classroom, known, test)
        self._done(Phrase("teacher.retake-allowed", name=known.name))
